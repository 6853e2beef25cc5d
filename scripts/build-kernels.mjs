// Compiles the solver's inner loops from AssemblyScript to the WebAssembly that the source imports as `#kernels`.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const SOURCES = 'src/games/magic-square/solver/kernels';
const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noExportMemory', '--noAssert'];
/** It warns of vectors that might be passed to JavaScript, and none is. */
const QUIET = ['--disableWarning', '112'];
const SHARED = ['--enable', 'threads', '--sharedMemory', '--maximumMemory', '65536'];

async function compile(name, ...options) {
  let binary;
  const writeFile = (_, bytes) => (binary = bytes);
  const { error } = await asc.main([`${SOURCES}/${name}.ts`, '-o', 'kernel.wasm', ...OPTIONS, ...QUIET, ...options], {
    writeFile,
    stderr: process.stderr,
  });
  if (error) throw error;
  return Buffer.from(binary).toString('base64');
}

export async function buildKernels() {
  const kernels = { beam: await compile('beam') };
  // A module runs on shared memory or on the other kind, never on both.
  for (const name of ['fifteen', 'patterns']) {
    kernels[name] = await compile(name);
    kernels[`${name}-shared`] = await compile(name, ...SHARED);
  }
  mkdirSync('dist/tools', { recursive: true });
  writeFileSync('dist/tools/kernels.json', JSON.stringify(kernels));
}
