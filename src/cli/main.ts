// The `puzzles` command. Each command's file adds it to the program, and sets `process.exitCode`: 0 for success, 1 for
// a result that is not the one hoped for, and 2 for a bad call or bad input. The work itself is the engine's.
import { Command, CommanderError } from 'commander';
import { noop } from 'es-toolkit';
import { version } from '../../package.json';
import { messageOf } from '../base/words';
import { addCheckCommand } from './check';
import { addCompareCommand } from './compare';
import { addGenerateCommand } from './generate';
import { addJudgeCommand } from './judge';
import { UsageError } from './options';
import { endOutput, remark, stopWriting } from './output';
import { addPlayCommand } from './play';
import { addSolveCommand } from './solve';

const HELP_HINT = 'Add --help to see the flags and some examples.';

const program = new Command('puzzles')
  .description('Solve, check, generate and play puzzles.')
  .version(version, '--version')
  .enablePositionalOptions()
  .exitOverride()
  .showHelpAfterError(HELP_HINT)
  .configureOutput({
    writeErr: (text) =>
      text
        .replace(/^error/, 'puzzles')
        .trimEnd()
        .split('\n')
        .forEach(remark),
  });

addSolveCommand(program);
addCheckCommand(program);
addJudgeCommand(program);
addGenerateCommand(program);
addCompareCommand(program);
addPlayCommand(program);

function exitCodeAfter(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  remark(`puzzles: ${messageOf(error)}`);
  if (error instanceof UsageError) remark(HELP_HINT);
  return 2;
}

process.stdout.on('error', stopWriting);
// The answers are still wanted when nobody reads the remarks.
process.stderr.on('error', noop);
program
  .parseAsync()
  .catch((error) => (process.exitCode = exitCodeAfter(error)))
  .finally(endOutput);
