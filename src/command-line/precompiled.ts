import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

export const bytecodePathOf = (bundle: string): string => `${bundle}.bytecode`;

export const scriptOf = (bundle: string, cachedData?: Buffer): Script =>
  new Script(`(function (require, __dirname) {${readFileSync(bundle, 'utf8')}\n})`, { filename: bundle, cachedData });

/** Compiling is a tenth of a short run, so the build does it. Another version of Node ignores that and compiles anew. */
export function runPrecompiled(bundle: string): void {
  const path = bytecodePathOf(bundle);
  const script = scriptOf(bundle, existsSync(path) ? readFileSync(path) : undefined);
  (script.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, dirname(bundle));
}
