// npm test [-- PART...]   runs the parts named, or all: unit, package, host, ui
// npm test -- ui-oldest   runs every UI test in the oldest VS Code too
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { runInHost } from './support/host-suite';
import { CODE_SERVER_VERSIONS, findVsCode, packageExtension, ROOT, type VsCode } from './support/programs';

const startMocha = (args: string[], options: SpawnOptions) =>
  spawn(process.execPath, [require.resolve('mocha/bin/mocha.js'), '--fail-zero', ...args], { cwd: ROOT, ...options });

const passes = async (child: ChildProcess) => (await once(child, 'close'))[0] === 0;

function mocha(args: string[], vscode?: VsCode): Promise<boolean> {
  return passes(
    startMocha(args, { env: { ...process.env, PUZZLES_VSCODE: JSON.stringify(vscode) }, stdio: 'inherit' }),
  );
}

/** Uses only what the other parts leave of the processor, and reports in one piece. */
async function mochaInBackground(args: string[]): Promise<boolean> {
  const child = startMocha(args, { stdio: ['ignore', 'pipe', 'inherit'] });
  setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [passed, report] = await Promise.all([passes(child), text(child.stdout)]);
  console.log(report);
  return passed;
}

function ui(vscode: VsCode, ...args: string[]): Promise<boolean> {
  console.log(`Through the UI of ${vscode.name}`);
  return mocha(['test/e2e', '--timeout', '180000', '--exit', ...args], vscode);
}

async function inEach(all: VsCode[], run: (vscode: VsCode, index: number) => Promise<boolean>): Promise<boolean> {
  let passed = true;
  for (const [index, vscode] of all.entries()) passed = (await run(vscode, index)) && passed;
  return passed;
}

const vscodes = () => findVsCode(CODE_SERVER_VERSIONS);

const PARTS = {
  unit: () => mocha(['test/unit']),
  package: () => mochaInBackground(['test/package', '--timeout', '480000']),
  host: async () =>
    inEach(await vscodes(), (vscode, older) => runInHost(vscode, 'test/integration/index.ts', { isNewest: !older })),
  ui: async () => inEach(await vscodes(), (vscode, older) => (older ? ui(vscode, '--fgrep', '(core)') : ui(vscode))),
  'ui-oldest': async () => ui((await vscodes()).at(-1)),
};

/** Lanes run side by side, and a lane's parts in turn. Installing a VS Code holds this process, so it starts last. */
const LANES = [['package'], ['unit'], ['host', 'ui', 'ui-oldest']];

async function main() {
  const asked = process.argv.slice(2);
  const names = asked.length > 0 ? asked : Object.keys(PARTS).filter((name) => name !== 'ui-oldest');
  if (!names.every((name) => name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);

  packageExtension();
  const failed = [];
  const runLane = async (lane: string[]) => {
    for (const name of lane) if (names.includes(name) && !(await PARTS[name]())) failed.push(name);
  };
  await Promise.all(LANES.map(runLane));
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}`);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
