#!/usr/bin/env node
import { version } from '../package.json';
import { UsageError } from './command-line/environment';
import { generateCommand } from './command-line/generate';
import { solveCommand } from './command-line/solve';
import { messageOf, printable } from './puzzles/words';

const USAGE = `Usage:
  puzzles solve [--json] [--time SECONDS] FILE...
  puzzles play [FILE]
  puzzles generate --game jumpin --moves N [--seed S]
  puzzles generate --game magic-square --size N [--seed S]
  puzzles generate --id GAME_ID`;

function print(text: string): number {
  console.log(text);
  return 0;
}

async function main([command, ...args]: string[]): Promise<number> {
  if (command === 'help' || [command, ...args].some((arg) => arg === '--help' || arg === '-h')) return print(USAGE);
  switch (command) {
    case 'solve':
      return solveCommand(args);
    case 'generate':
      return generateCommand(args);
    case 'play':
      // Loaded on demand: line editing and worker threads would slow every other command's start.
      return (await import('./command-line/play')).playCommand(args);
    case '--version':
      return print(version);
    default:
      throw new UsageError(command ? `There is no command "${command}".` : 'Name a command.');
  }
}

// A reader such as `head` may stop listening.
process.stdout.on('error', () => process.exit());

main(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: NodeJS.ErrnoException) => {
    const badCall = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
    console.error(`puzzles: ${printable(messageOf(error))}${badCall ? `\n\n${USAGE}` : ''}`);
    process.exitCode = 2;
  },
);
