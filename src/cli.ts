#!/usr/bin/env node
// Compiling is a third of a short run, so the build does it, for the Node that it runs on.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytecodePathOf, scriptOf } from './cli/precompiled';

const bundle = join(__dirname, 'cli-main.js');
const bytecode = bytecodePathOf(bundle);
const script = scriptOf(bundle, existsSync(bytecode) ? readFileSync(bytecode) : undefined);
(script.runInThisContext() as (...scope: unknown[]) => void)(require, bundle, __dirname);
