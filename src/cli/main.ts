import { version } from '../../package.json';
import { messageOf, printable } from '../base/words';
import { checkCommand } from './check';
import { generateCommand } from './generate';
import { UsageError } from './input';
import { print, stopWriting } from './output';
import { playCommand } from './play';
import { solveCommand } from './solve';

const USAGE = `Usage:
  puzzles solve [--json] [--strict] [--time SECONDS] [--goal NAME] [--notation NAME] FILE_OR_FOLDER...
  puzzles check [--json] [--goal NAME] FILE MOVES
  puzzles play [FILE]
  puzzles generate --game jumpin --moves N [--rabbits R] [--seed S] [--count K --out FOLDER]
  puzzles generate --game magic-square --size N|COLUMNSxROWS [--moves N] [--seed S] [--count K --out FOLDER]
  puzzles generate --id GAME_ID`;

async function answer(text: string): Promise<number> {
  await print(text);
  return 0;
}

async function main([command, ...args]: string[]): Promise<number> {
  if (command === 'help' || [command, ...args].some((arg) => arg === '--help' || arg === '-h')) return answer(USAGE);
  switch (command) {
    case 'solve':
      return solveCommand(args);
    case 'check':
      return checkCommand(args);
    case 'generate':
      return generateCommand(args);
    case 'play':
      return playCommand(args);
    case '--version':
      return answer(version);
    default:
      throw new UsageError(command ? `There is no command "${command}".` : 'Name a command.');
  }
}

process.stdout.on('error', stopWriting);
main(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: NodeJS.ErrnoException) => {
    const badCall = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
    console.error(`puzzles: ${printable(messageOf(error))}${badCall ? `\n\n${USAGE}` : ''}`);
    process.exitCode = 2;
  },
);
