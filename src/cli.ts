#!/usr/bin/env node
import { join } from 'node:path';
import { runPrecompiled } from './command-line/precompiled';

runPrecompiled(join(__dirname, 'command-line.js'));
