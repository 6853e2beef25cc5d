import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { bytecodePathOf, scriptOf } from '../src/cli/precompiled';

const bundle = process.argv[2];

// V8 compiles a function only when it is first called, and accepts bytecode only under the flags that it was saved with.
setFlagsFromString('--no-lazy');
const script = scriptOf(bundle);
setFlagsFromString('--lazy');
writeFileSync(bytecodePathOf(bundle), script.createCachedData());
