import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE } from '../support/profile';
import { WORK } from '../support/programs';
import { Workbench } from '../support/workbench';
import { resetProgress } from './helpers';

/** Starting VS Code takes as long as several tests, so all share one. It stays in Restricted Mode until the last. */
let shared: Workbench | undefined;
after(() => shared?.close());

async function launch(): Promise<Workbench> {
  const workbench = await Workbench.launch({ restricted: true });
  await workbench.watchesFiles();
  return workbench;
}

async function startAfresh(workbench: Workbench): Promise<void> {
  // A game is saved once more after its tab has gone. A reset waits for that, which deleting the folder would not.
  await resetProgress(workbench);
  await workbench.closeEditors();
  const { workspace, storage } = workbench.profile;
  const kept = ['.vscode', ...readdirSync(SAMPLE)];
  const added = readdirSync(workspace).filter((name) => !kept.includes(name));
  for (const path of [storage, ...added.map((name) => join(workspace, name))])
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  cpSync(SAMPLE, workspace, { recursive: true });
  workbench.configure({});
}

/** A `describe` starts with the sample workspace and no stored data, and a test with no editor open unless `keepEditors`. */
export function useWorkbench(ready: (workbench: Workbench) => void, { keepEditors = false } = {}): void {
  before(async () => ready((shared ??= await launch())));
  afterEach(async function () {
    if (this.currentTest.state === 'failed') {
      const name = this.currentTest.title.replace(/\W+/g, '-').slice(0, 60);
      for (const [index, page] of shared.page.context().pages().entries())
        await page.screenshot({ path: join(WORK, 'failures', `${name}-${index + 1}.png`) });
    }
    if (!keepEditors) await shared.closeEditors();
  });
  after(async () => {
    if (keepEditors) await shared?.closeEditors();
    if (shared) await startAfresh(shared);
  });
}
