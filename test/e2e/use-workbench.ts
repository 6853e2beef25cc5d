import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORK } from '../support/programs';
import { Workbench } from '../support/workbench';

function commitAndChange({ workspace }) {
  writeFileSync(join(workspace, 'tracked.puzzle.json'), readFileSync(join(workspace, 'make-way.puzzle.json')));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd: workspace });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Levels');
  const tracked = join(workspace, 'tracked.puzzle.json');
  writeFileSync(tracked, readFileSync(tracked, 'utf8').replace('Make way', 'Changed'));
}

async function launch(options): Promise<Workbench> {
  const workbench = await Workbench.launch(options);
  await workbench.watchesFiles();
  return workbench;
}

/** Starting VS Code takes as long as several tests, so those that need nothing special share one. */
let shared: Workbench | undefined;
after(() => shared?.close());

/** A VS Code for the tests of a `describe`. Each test starts with no editor open; a failed one leaves a screenshot. */
export function useWorkbench(ready: (workbench: Workbench) => void, options?): void {
  let workbench: Workbench;
  let filesAtStart: string[];
  before(async () => {
    workbench = options ? await launch(options) : (shared ??= await launch({ prepare: commitAndChange }));
    filesAtStart = readdirSync(workbench.profile.workspace);
    ready(workbench);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') {
      const name = this.currentTest.title.replace(/\W+/g, '-').slice(0, 60);
      for (const [index, page] of workbench.page.context().pages().entries())
        await page.screenshot({ path: join(WORK, 'failures', `${name}-${index + 1}.png`) });
    }
    await workbench.closeEditors();
  });
  after(async () => {
    if (options || !workbench) return workbench?.close();
    const { workspace, storage } = workbench.profile;
    rmSync(storage, { recursive: true, force: true, maxRetries: 5 });
    for (const name of readdirSync(workspace))
      if (!filesAtStart.includes(name)) rmSync(join(workspace, name), { recursive: true });
    workbench.configure({});
  });
}
