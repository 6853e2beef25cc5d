import { createReadStream } from 'node:fs';
import type { Command, Option } from 'commander';
import { ok, refuse, type Result } from '../base/result';
import { printable } from '../base/words';
import { DIRECTION_READINGS, type Directions } from '../core/solution';
import type { CheckResult } from '../engine/api';
import { checkReading } from '../engine/check';
import { MAX_OUTPUT_BYTES, TOO_LARGE } from '../engine/check/limits';
import { readingKeys } from '../engine/reading-keys';
import { placeOfBoard, type FiledBoard } from '../level-files/collection';
import { nodePool } from '../platform/node/workers';
import { decode } from '../syntax/decode';
import { kindOf, readBoardsAt, readLevelAt } from './input';
import { choiceOption, examples, goalOption, jsonOption, timeOption, UsageError, type GoalChoice } from './options';
import { jsonText, printSoon, raiseExitCode, remark, remarkOnProblems } from './output';

interface Flags {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly time: number;
  readonly goal?: GoalChoice;
  readonly directions?: Directions;
}

type Output = Result<string | readonly unknown[]>;

export const directionsOption = (): Option =>
  choiceOption('--directions <what>', 'what a direction moves', DIRECTION_READINGS);

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description("judge a solution, such as a program's whole output")
    .argument('<file>', 'a level file, or records that each have "moves" or "answer"')
    .argument('[moves...]', 'the moves, a file that holds them, or - for standard input')
    .addOption(jsonOption())
    .option('--strict', 'also fail on a solution that is longer than the shortest known')
    .addOption(timeOption('the time limit for finding the shortest solution'))
    .addOption(goalOption())
    .addOption(directionsOption())
    .addHelpText(
      'after',
      examples('check board.txt "2 5 8"', 'check --strict board.txt output.txt', 'check --json answers.jsonl'),
    )
    .action((file: string, moves: string[], flags: Flags) =>
      check(file, moves.length > 0 ? moves.join(' ') : undefined, flags),
    );
}

/** It ends in an extension, or is a path with a name in it. `D/D/R` is neither. */
const FILE_NAME = /^.*[^\s.]\.[a-z][a-z\d]{0,4}$|^(?=.*[a-z]{2})(?=.*[\\/])[\p{L}\d_.:~\\/-]+$/u;

/** The moves themselves, a file that holds them, or `-`. */
async function readOutput(argument: string): Promise<Output> {
  if (argument !== '-' && kindOf(argument) !== 'file')
    return FILE_NAME.test(argument) ? refuse(`There is no such file: ${argument}`) : ok(argument);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of argument === '-' ? process.stdin : createReadStream(argument)) {
    bytes += (chunk as Buffer).length;
    if (bytes > MAX_OUTPUT_BYTES) return refuse(TOO_LARGE);
    chunks.push(chunk as Buffer);
  }
  const decoded = decode(Buffer.concat(chunks));
  return decoded.ok ? ok(decoded.value.text) : decoded;
}

async function* readCases(
  file: string,
  moves: string | undefined,
  { goal }: Flags,
): AsyncIterable<[FiledBoard, Output]> {
  if (moves !== undefined) {
    yield [{ file, reading: await readLevelAt(file, goal) }, await readOutput(moves)];
    return;
  }
  for await (const board of readBoardsAt([file], { goal })) {
    const { answer, answerFault, level, id } = board.reading;
    if (level && answer === undefined && !answerFault && !board.number && id === undefined)
      throw new UsageError('check takes a level file and its moves, or records that each have "moves" or "answer".');
    yield [
      board,
      answer === undefined ? refuse(answerFault ?? 'This record has neither "moves" nor "answer".') : ok(answer),
    ];
  }
}

function exitCodeFor(result: CheckResult, { strict }: Flags): number {
  if (result.status === 'invalid') return 2;
  const { status, moves, shortestKnown = moves } = result;
  return status !== 'solves' || (strict && moves > shortestKnown) ? 1 : 0;
}

async function check(file: string, moves: string | undefined, flags: Flags): Promise<void> {
  if (file === '-' && moves === '-') throw new UsageError('The board and the moves cannot both be standard input.');
  const pool = nodePool();
  const options = { solve: pool.solve, seconds: flags.time, directions: flags.directions };
  for await (const [board, output] of readCases(file, moves, flags)) {
    const { reading } = board;
    const result: CheckResult =
      output.ok || !reading.level
        ? await checkReading(reading, output.ok ? output.value : '', options)
        : { status: 'invalid', message: output.reason, ...readingKeys(reading) };
    raiseExitCode(exitCodeFor(result, flags));
    if (flags.json) await printSoon(jsonText({ file: board.file, board: board.number, ...result }));
    else await tell(board, result);
  }
}

async function tell(board: FiledBoard, { status, message }: CheckResult): Promise<void> {
  remarkOnProblems(board.file, board.reading);
  if (!board.reading.level) return;
  const line = `${placeOfBoard(board)}: ${message}`;
  // In a list, each record gets its line.
  if (status === 'invalid' && !board.number) remark(line);
  else await printSoon(printable(line));
}
