// Each feature as a user meets it, in VS Code on Node and on the web: from the last key or click until the result shows.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { squareShape } from '../../src/base/grid';
import { seededSquare } from '../../src/games/magic-square/rules';
import { writeLevel } from '../../src/level-files/write';
import { exportProgress } from '../../src/storage/export-import';
import { packageExtension } from '../support/programs';
import { until } from '../support/until';
import { shows, Workbench } from '../support/workbench';
import { status } from '../ui/helpers';
import { filled, storeOn } from './storage';

const PATIENCE_MILLISECONDS = 120_000;
const LAST_FILE = 'written.txt';

const squares = (count: number, size: number) => range(count).map((seed) => seededSquare(squareShape(size), `${seed}`));
const list = (count: number, size: number) =>
  squares(count, size)
    .map(({ tiles }) => tiles.join(' '))
    .join('\n');
const folder = (name: string, count: number) =>
  Object.fromEntries(squares(count, 3).map((level, at) => [`${name}/${at}.puzzle.json`, writeLevel(level, 'json')]));

async function makeFiles(): Promise<Record<string, string>> {
  const storage = await filled(10_000, 0);
  const progress = await exportProgress(storeOn(storage));
  rmSync(storage, { recursive: true });
  return {
    'easy.txt': '1 0 3\n4 2 6\n7 5 8\n',
    'one-3x3.txt': list(1, 3),
    'one-4x4.txt': list(1, 4),
    'ten.txt': list(10, 3),
    'many-3x3.txt': list(20_000, 3),
    'many-4x4.txt': list(200, 4),
    'progress.json': progress,
    ...folder('six', 6),
    ...folder('five-hundred', 500),
    ...folder('thousand', 999),
    'thousand/0 again.puzzle.json': writeLevel(squares(999, 3)[998], 'json'),
    [LAST_FILE]: '',
  };
}

const row = ({ page }: Workbench, name: string) =>
  page.locator('.explorer-folders-view').getByRole('treeitem', { name, exact: true }).first();

/** The test helpers would give up sooner. */
const comes = (wait: () => Promise<unknown>) => until(() => wait().then(() => true), PATIENCE_MILLISECONDS);
const showsIn = (code: Workbench, screen: string, selector: string, text: RegExp) =>
  comes(async () => shows((await code.webview(screen)).locator(selector), text));

async function openText(code: Workbench, name: string) {
  await code.clickRow(row(code, name));
  await shows(code.activeTab, new RegExp(name));
}

const solve = (name: string) => async (code: Workbench) => {
  await code.menu(row(code, name), 'Solve Level');
  await showsIn(code, '.play', '.log', /proven shortest/);
};

const report = (name: string) => async (code: Workbench) => {
  await code.menu(row(code, name), 'Solve Level');
  await comes(async () => shows(status(await code.webview('.report')), /^[\d,]+ solvable$/));
};

const check = (moves: string) => async (code: Workbench) => {
  await openText(code, 'easy.txt');
  await code.copy(moves);
  await code.command('Puzzles: Check My Moves…');
  await code.pick('The clipboard');
  await showsIn(code, '.play', 'main', /reaches the natural goal/);
};

const generate = (count: number) => async (code: Workbench) => {
  await code.command("Puzzles: New JumpIN' Game");
  for (const choice of ['Generate a new level…', 'Expert']) await code.pick(choice);
  await shows(code.quickInput, /Play it/);
  if (count === 1) return;
  await code.pick('Save several like it in a folder…');
  await code.answer('How many levels', `${count}`);
  await code.answer('Folder for the levels', 'generated');
  await comes(() => shows(code.notifications, /Saved \d+ levels/));
};

const compare = (name: string) => async (code: Workbench) => {
  await openText(code, name);
  await code.command('Puzzles: Compare Searches');
  await showsIn(code, '.compare', 'tbody tr:last-child', /\d+ moves/);
};

const cards = (name: string) => async (code: Workbench) => {
  await code.menu(row(code, name), 'Print Cards…');
  if (code.profile) await comes(() => shows(code.quickInput, /Save As/));
  else await until(() => code.page.evaluate('window.savedAt > lastInput'), PATIENCE_MILLISECONDS);
};

async function statistics(code: Workbench) {
  await code.command('Puzzles: Show Statistics');
  await code.webview('.statistics h2');
}

async function importProgress(code: Workbench) {
  await code.command('Puzzles: Import Progress…');
  if (code.profile) {
    await code.quickInput.getByText('progress.json').waitFor();
    await code.answer('Import Progress', join(code.profile.workspace, 'progress.json'));
  }
  await comes(() => shows(code.notifications, /Imported/));
}

const edit = (folderName: string, name: string, text: RegExp) => async (code: Workbench) => {
  if ((await row(code, folderName).getAttribute('aria-expanded')) !== 'true')
    await code.clickRow(row(code, folderName));
  await code.clickRow(row(code, name));
  await showsIn(code, '.editor', 'main', text);
};

async function judge(code: Workbench) {
  await code.configure({ 'puzzles.judge.command': ['echo', 'R'] });
  await code.command('Puzzles: Test My Solver…');
  await code.pick('Run');
  await comes(() => shows(code.notifications, /boards failed/));
}

const WORK = {
  'The first solve, of a 3×3 board': solve('one-3x3.txt'),
  'Solve a 3×3 board': solve('one-3x3.txt'),
  'The first solve of a 4×4 board': solve('one-4x4.txt'),
  'Report on 10 boards': report('ten.txt'),
  'Report on 20,000 3×3 boards': report('many-3x3.txt'),
  'Report on 200 4×4 boards': report('many-4x4.txt'),
  'Report on 1,000 files': report('thousand'),
  'Check 3 moves': check('DDR'),
  'Check 100,003 moves': check(`${'LR'.repeat(50_000)}DDR`),
  'Compare on a 3-move board': compare('easy.txt'),
  'Compare on a random 3×3 board': compare('one-3x3.txt'),
  'Cards of 6 files': cards('six'),
  'Cards of 500 files': cards('five-hundred'),
  'Statistics of no win': statistics,
  'Import 10,000 wins': importProgress,
  'Statistics of 10,000 wins': statistics,
  'Generate an Expert level': generate(1),
  'Generate 100 of them, as files': generate(100),
  'Test My Solver on its ladder, with a program that only prints (node)': judge,
  'Edit a level among 6': edit('six', '5.puzzle.json', /Fewest moves/),
  'Edit a level among 1,000': edit('thousand', '0.puzzle.json', /Fewest moves/),
  'Learn that it repeats another': edit('thousand', '0 again.puzzle.json', /the same as 998/),
};

/** On the web these dialogs are the browser's own, which nothing can click. One is cancelled, and the other opens the text. */
const standInForDialogs = (text: string) => `
  showSaveFilePicker = () => Promise.reject((window.savedAt = Date.now()));
  showOpenFilePicker = async () => {
    const file = await (await navigator.storage.getDirectory()).getFileHandle('progress.json', { create: true });
    await new Blob([${JSON.stringify(text)}]).stream().pipeTo(await file.createWritable());
    return [file];
  };
  undefined`;

async function timeAll(code: Workbench, names: string[]): Promise<Record<string, number>> {
  await row(code, LAST_FILE).waitFor({ timeout: PATIENCE_MILLISECONDS });
  await code.page.evaluate(`for (const type of ['keydown', 'mouseup'])
    addEventListener(type, () => (window.lastInput = Date.now()), true)`);
  const times = {};
  for (const name of names) {
    await WORK[name](code);
    times[name] = Date.now() - (await code.page.evaluate<number>('lastInput'));
    await code.press('Escape');
    for (const command of ['View: Close All Editors', 'Notifications: Clear All Notifications', 'View: Show Explorer'])
      await code.command(command);
  }
  await code.close();
  return times;
}

export async function run(): Promise<void> {
  packageExtension();
  const [files, names] = [await makeFiles(), Object.keys(WORK)];
  const onNode = await Workbench.launch();
  for (const [name, text] of Object.entries(files)) onNode.write(name, text);
  const node = await timeAll(onNode, names);
  const { workbench: onWeb } = await Workbench.launchWeb(files);
  await onWeb.page.evaluate(standInForDialogs(files['progress.json']));
  const web = await timeAll(
    onWeb,
    names.filter((name) => !name.endsWith('(node)')),
  );
  console.table(Object.fromEntries(names.map((name) => [name, { 'Node, ms': node[name], 'Web, ms': web[name] }])));
}
