#!/usr/bin/env node
import Module from 'node:module';

// From release 22, Node can keep compiled code between runs, which shortens the next start.
(Module as { enableCompileCache?: () => void }).enableCompileCache?.();
void import('./cli/main');
