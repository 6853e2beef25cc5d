import { readFileSync, statSync } from 'node:fs';
import { Script } from 'node:vm';

/** V8 takes the bytecode of another Node, even of a patch release, and may crash on it. So the name says whose it is. */
export const bytecodePathOf = (bundle: string): string =>
  `${bundle}.node-${process.version}-${statSync(process.execPath).size}.bytecode`;

export const scriptOf = (bundle: string, cachedData?: Buffer): Script =>
  new Script(`(function (require, __filename, __dirname) {${readFileSync(bundle, 'utf8')}\n})`, {
    filename: bundle,
    cachedData,
  });
