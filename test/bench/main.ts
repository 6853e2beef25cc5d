// npm run bench [-- PART...]
import { cpus } from 'node:os';
import { runInHost } from '../support/host-suite';
import { findVsCode } from '../support/find-vscode';
import { run as cores } from './cores';
import { run as interfaces } from './interfaces';
import { run as jumpin } from './jumpin';
import { run as magicSquare } from './magic-square';
import { run as reading } from './reading';
import { run as screens } from './screens';
import { run as searches } from './searches';
import { run as storage } from './storage';
import { run as worker } from './worker';

const PARTS = {
  'magic-square': magicSquare,
  jumpin,
  cores,
  worker,
  interfaces,
  reading,
  searches,
  storage,
  screens,
  host: async () => {
    const { passed, report } = await runInHost(await findVsCode(), 'test/bench/in-host.ts');
    console.log(report);
    if (!passed) process.exitCode = 1;
  },
};

async function main() {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    console.log(`\n# ${name}`);
    await PARTS[name]();
  }
}

void main();
