import { Option, type Command } from 'commander';
import { printable, quoted, wholeNumberIn } from '../base/words';
import type { Level } from '../core/game';
import { invalidResult, readingKeys } from '../engine/reading-keys';
import { goalNote, placeOfBoard, type FiledBoard } from '../level-files/collection';
import type { Reading } from '../level-files/read';
import { nodePool } from '../platform/node/workers';
import { gameOf, goalPhrase } from '../registry/games';
import {
  DEFAULT_ORDER,
  ofMover,
  ORDERS,
  orderText,
  parseSearches,
  searchesFor,
  searchNamed,
} from '../searches/catalogue';
import { DEFAULT_LIMIT, type Count, type LimitedTrial } from '../searches/count';
import { COLUMNS, fewestAmong, rowCells, type Counts } from '../searches/table';
import type { SolverPool } from '../solver-pool/client/solver-pool';
import { readBoardsAt } from './input';
import { examples, goalOption, jsonOption, UsageError, type GoalChoice } from './options';
import { print, printJson, raiseExitCode, remark, remarkOnProblems, showProgress } from './output';

interface Flags {
  readonly json?: boolean;
  readonly goal?: GoalChoice;
  readonly order: string;
  readonly searches?: string[];
  readonly limit: number;
}

function orderFlag(typed: string): string {
  const order = typed.toUpperCase().replace(/[\s,]/g, '');
  if (!ORDERS.includes(order))
    throw new UsageError(`--order takes the letters U, D, L and R, once each, not ${quoted(typed)}.`);
  return order;
}

function searchesFlag(typed: string): string[] {
  const names = parseSearches(typed);
  if (!names.ok) throw new UsageError(names.reason);
  return names.value;
}

function limitFlag(typed: string): number {
  const limit = wholeNumberIn(typed.replace(/[,_](?=\d{3})/g, ''), 1, Number.MAX_SAFE_INTEGER);
  if (!limit) throw new UsageError(`--limit takes a whole number of nodes above 0, not ${quoted(typed)}.`);
  return limit;
}

export function addCompareCommand(program: Command): void {
  const searches = 'bfs, dfs, ids, or greedy, astar or idastar with a heuristic, as in astar:manhattan (default: all)';
  program
    .command('compare')
    .description('count the nodes that the textbook searches expand')
    .argument('<boards...>', 'level files, lists, folders or wildcards, or - for standard input')
    .addOption(jsonOption())
    .addOption(goalOption())
    .addOption(
      new Option('--order <letters>', "the order of the gap's moves").default(DEFAULT_ORDER).argParser(orderFlag),
    )
    .addOption(new Option('--searches <list>', searches).argParser(searchesFlag))
    .addOption(
      new Option('--limit <nodes>', 'the most that a search expands').default(DEFAULT_LIMIT).argParser(limitFlag),
    )
    .addHelpText(
      'after',
      examples('compare board.txt', 'compare --json --goal gap-first --searches bfs,astar:manhattan boards.csv'),
    )
    .action(async (args: string[], flags: Flags) => {
      const pool = nodePool();
      for await (const board of readBoardsAt(args, { goal: flags.goal }))
        raiseExitCode(await compareOn(pool, board, flags));
    });
}

async function runSearch(pool: SolverPool, trial: LimitedTrial, place: string): Promise<Count> {
  showProgress(() => `${place}: ${trial.search}`);
  const result = await pool.run('countSearch', trial, { seconds: Infinity });
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

function countKeys(count: Count): object {
  const { status, expanded, generated, largestFrontier } = count;
  return {
    status,
    ...(count.status === 'solved' && { moves: count.moves }),
    ...(count.status === 'gave-up' && { limit: count.limit }),
    expanded,
    generated,
    largestFrontier,
  };
}

function tableText({ game }: Level, counts: Counts): string {
  const fewest = fewestAmong(game, counts);
  const rows = Object.entries(counts).map(([name, count]) => [
    name,
    ...rowCells(searchNamed(game, name)!, count!, fewest),
  ]);
  const lines = [['Search', ...COLUMNS], ...rows];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell: string, column: number): string =>
    column < 3 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return lines.map((cells) => `  ${cells.map(pad).join('  ')}`).join('\n');
}

function heading(place: string, { level, goalSource }: Reading & { level: Level }, order: string): string {
  const goal = goalNote({ level, goalSource }) ?? (gameOf(level).goals && `To ${goalPhrase(level)}.`);
  return `${place}: Moves${ofMover(level)} in the order ${orderText(level, order)}.${goal ? ` ${goal}` : ''}`;
}

/** Gives the exit status. */
async function compareOn(
  pool: SolverPool,
  board: FiledBoard,
  { json, order, limit, searches }: Flags,
): Promise<number> {
  const { file, number, reading } = board;
  const { level } = reading;
  const place = printable(placeOfBoard(board));
  const printLine = (keys: object): Promise<void> => printJson({ file, board: number, ...keys });
  if (!json) remarkOnProblems(file, reading);
  if (!level) {
    if (json) await printLine(invalidResult(reading));
    return 2;
  }
  const names = searches ?? searchesFor(level.game).map(({ name }) => name);
  const counts: Counts = {};
  for (const name of names) {
    if (searchNamed(level.game, name)) {
      const count = await runSearch(pool, { level, search: name, order, limit }, place);
      counts[name] = count;
      if (json) await printLine({ search: name, ...countKeys(count), ...readingKeys(reading) });
    } else {
      const message = `${gameOf(level).name} has no heuristic for ${name}.`;
      if (json) await printLine({ search: name, status: 'invalid', message });
      else remark(`${place}: ${message}`);
    }
  }
  const counted = Object.values(counts);
  if (!json && counted.length > 0)
    await print(`${heading(place, { ...reading, level }, order)}\n${tableText(level, counts)}`);
  if (counted.length < names.length) return 2;
  return counted.every((count) => count?.status === 'solved') ? 0 : 1;
}
