import type { Command } from 'commander';
import { uniq } from 'es-toolkit';
import { count, listed, printable } from '../base/words';
import { DEFAULT_STYLE, type Level, type Move } from '../core/game';
import { provenLength } from '../core/verdict';
import type { Skipped } from '../engine/board-files';
import { solveBoards, solveResult, verdictLine, type Outcome } from '../engine/solve';
import { placeOfBoard, type FiledBoard } from '../level-files/collection';
import { RepeatFinder } from '../level-files/repeats';
import { nodePool } from '../platform/node/workers';
import { positionsAlong } from '../play/move-history';
import { gameOf, GAMES } from '../registry/games';
import { readRunsAt, STANDARD_INPUT } from './input';
import { choiceOption, examples, goalOption, jsonOption, timeOption, type GoalChoice } from './options';
import { asciiJson, print, printSoon, raiseExitCode, remark, remarkOnProblems, showProgress } from './output';

const BOARDS_NOTATION = 'boards';
const NAMED_SKIPS = 3;

interface Flags {
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly time: number;
  readonly goal?: GoalChoice;
  readonly notation?: string;
}

export function addSolveCommand(program: Command): void {
  const notations = uniq(Object.values(GAMES).flatMap((game) => game.notations.map(({ name }) => name)));
  program
    .command('solve')
    .description('find the shortest solution of each board')
    .argument('<boards...>', 'level files, lists, folders or wildcards, or - for standard input')
    .addOption(jsonOption())
    .option('--strict', 'also fail on a warning, a repeat, a level that starts solved, or a file left unread')
    .addOption(timeOption())
    .addOption(goalOption())
    .addOption(choiceOption('--notation <name>', 'how moves are written', [...notations, BOARDS_NOTATION]))
    .addHelpText(
      'after',
      examples('solve board.puzzle.json', 'solve --json --goal gap-first boards.csv', 'solve --strict levels'),
    )
    .action(solve);
}

async function solve(args: string[], { json, strict, time, goal, notation }: Flags): Promise<void> {
  const pool = nodePool();
  const repeats = new RepeatFinder({ searchesLists: strict });
  const skipped: Skipped[] = [];
  let answered = 0;
  const isTyping = args.includes(STANDARD_INPUT) && process.stdin.isTTY;
  if (!isTyping) showProgress(() => `Solving board ${answered + 1}… ${Math.round(process.uptime())} s`);

  for await (const run of readRunsAt(args, { goal, onSkip: (file) => skipped.push(file) })) {
    for await (const outcomes of solveBoards(pool, run.map(repeats.note), { seconds: time })) {
      for (const outcome of outcomes) raiseExitCode(exitCodeFor(outcome, strict));
      await (json ? print(asciiJson(outcomes.map(jsonLine).join('\n'))) : printInWords(outcomes, notation));
      answered += outcomes.length;
    }
  }
  remarkOnSkipped(skipped);
  if (strict && skipped.some(({ problem }) => problem)) raiseExitCode(1);
}

const jsonLine = ({ board: { file, number, reading }, verdict }: Outcome<FiledBoard>): string =>
  JSON.stringify({ file, board: number, ...solveResult(reading, verdict) });

async function printInWords(outcomes: readonly Outcome<FiledBoard>[], notation?: string): Promise<void> {
  for (const { board, verdict } of outcomes) {
    const { file, reading } = board;
    remarkOnProblems(file, reading);
    if (!reading.level || !verdict) continue;
    const line = `${printable(placeOfBoard(board))}: ${verdictLine(reading.level, reading, verdict)}`;
    const moves = verdict.status === 'solved' && writeMoves(reading.level, verdict.moves, notation);
    await printSoon(moves ? `${line}\n${moves.replace(/^(?=.)/gm, '  ')}` : line);
  }
}

function writeMoves(level: Level, moves: readonly Move[], notation: string | undefined): string {
  if (notation === BOARDS_NOTATION) return writeBoards(level, moves);
  const { notations } = gameOf(level);
  return (notations.find(({ name }) => name === notation) ?? notations[0]).write(level, moves);
}

function writeBoards(level: Level, moves: readonly Move[]): string {
  const { goals, files, text, notation } = gameOf(level);
  // The verdict has named the goal, and a level with the first goal is drawn without one.
  const positions = positionsAlong(goals?.withGoal(level, goals.names[0]) ?? level, moves);
  return positions
    .map((position, index) => {
      const board = (files.toText(position) ?? text.draw(position, DEFAULT_STYLE)).trimEnd();
      // A numeral above a board would look like its size, but a piece's move explains the drawing.
      const isCaptioned = index > 0 && typeof moves[index - 1] !== 'number';
      return isCaptioned ? `${notation(positions[index - 1], moves[index - 1])}\n${board}` : board;
    })
    .join('\n\n');
}

function exitCodeFor({ board, verdict }: Outcome<FiledBoard>, isStrict = false): number {
  if (!verdict) return 2;
  const isFlawed = board.reading.problems.length > 0 || provenLength(verdict) === 0;
  return verdict.status !== 'solved' || (isStrict && isFlawed) ? 1 : 0;
}

function remarkOnSkipped(skipped: readonly Skipped[]): void {
  for (const { file, problem } of skipped) if (problem) remark(`${file}: Skipped. ${problem}`);
  const files = skipped.filter(({ problem }) => !problem).map(({ file }) => file);
  const more = files.length > NAMED_SKIPS ? [`${files.length - NAMED_SKIPS} more`] : [];
  const names = listed([...files.slice(0, NAMED_SKIPS), ...more], 'and');
  if (files.length > 0) remark(`Skipped ${count(files.length, 'file')} with no level: ${names}.`);
}
