import { existsSync } from 'node:fs';
import * as esbuild from 'esbuild';

const common = { bundle: true, minify: true, sourcemap: 'linked', outdir: 'dist', logLevel: 'warning' };

await esbuild.build({
  ...common,
  entryPoints: Object.fromEntries(
    Object.entries({ cli: 'src/cli.ts' }).filter(([, source]) => existsSync(source)),
  ),
  platform: 'node',
  target: 'node20',
  // jsonc-parser's main file loads its parts in a way that no bundler can follow.
  mainFields: ['module', 'main'],
  external: ['vscode'],
});
