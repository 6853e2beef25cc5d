// npm test [-- PART...]   runs the parts named, or all: unit, package, host, ui
// npm test -- ui-oldest   runs every UI test in the oldest VS Code too
import { spawnSync } from 'node:child_process';
import { runInHost } from './support/host-suite';
import { CODE_SERVER_VERSIONS, findVsCode, packageExtension, ROOT, type VsCode } from './support/programs';

function mocha(args: string[], vscode?: VsCode): boolean {
  const env = { ...process.env, PUZZLES_VSCODE: JSON.stringify(vscode) };
  const program = require.resolve('mocha/bin/mocha.js');
  return (
    spawnSync(process.execPath, [program, '--fail-zero', ...args], { cwd: ROOT, env, stdio: 'inherit' }).status === 0
  );
}

function ui(vscode: VsCode, ...args: string[]): boolean {
  console.log(`Through the UI of ${vscode.name}`);
  return mocha(['test/e2e', '--timeout', '180000', '--exit', ...args], vscode);
}

async function main() {
  const asked = process.argv.slice(2);
  const vscodes = () => findVsCode(CODE_SERVER_VERSIONS);
  const parts = {
    unit: async () => mocha(['test/unit']),
    package: async () => mocha(['test/package', '--timeout', '300000']),
    async host() {
      const results = [];
      for (const vscode of await vscodes()) results.push(await runInHost(vscode, 'test/integration/index.ts'));
      return results.every(Boolean);
    },
    async ui() {
      const [newest, ...older] = await vscodes();
      return [ui(newest), ...older.map((vscode) => ui(vscode, '--fgrep', '(core)'))].every(Boolean);
    },
    'ui-oldest': async () => ui((await vscodes()).at(-1)),
  };
  const names = asked.length > 0 ? asked : ['unit', 'package', 'host', 'ui'];
  if (!names.every((name) => name in parts)) throw new Error(`The parts are ${Object.keys(parts).join(', ')}.`);

  packageExtension();
  const failed = [];
  for (const name of names) if (!(await parts[name]())) failed.push(name);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}`);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
