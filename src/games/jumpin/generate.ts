// Version 1 of the generator. Game IDs depend on it, so the index, the numbering of positions and the order of the
// rolls never change: a different generator is a new version beside this one.
import { memoize, range, sumBy } from 'es-toolkit';
import index from '../../../media/challenges/jumpin-index-v1.json';
import { dice, type Dice } from '../../base/random';
import { ok, refuse, type Result } from '../../base/result';
import { count } from '../../base/words';
import type { Work } from '../../core/search';
import { diagramOf, levelOf } from './census/diagram';
import { SYMMETRIES } from './census/masks';
import { Space } from './census/space';
import { stocksOf, type Stock } from './census/stock';
import { idlePieceTest, Table } from './census/table';
import { MAX_MOVES, wishesOf } from './params';
import type { JumpIn } from './rules';

const TESTED_PER_YIELD = 4096;
const MOST_KEPT_POSITIONS = 4e6;

const spaceOf = memoize((rabbits: number) => new Space(rabbits));
const stocksAt = memoize((moves: number) => stocksOf(index, moves));

/** A level on the standard board that needs exactly so many moves and has no idle piece. Any such level can come up. */
export function* generateJumpIn(params: string, seed: string): Work<Result<JumpIn>> {
  const { moves, rabbits } = wishesOf(params);
  const stocks = stocksFor(moves, rabbits);
  if (stocks.length === 0) {
    const longest = range(1, MAX_MOVES + 1).findLast((length) => stocksFor(length, rabbits).length > 0);
    return refuse(
      `No level with at most ${count(rabbits, 'rabbit')} and no idle piece needs exactly ${moves} moves. The longest needs ${longest}.`,
    );
  }
  const roll = dice(`${params} ${seed}`);
  const stock = draw(stocks, roll);
  const numbers = yield* keptPositionsOf(stock, moves);
  const position = spaceOf(stock.rabbits).positionOf(numbers[roll(numbers.length)], stock.mushrooms);
  return ok(levelOf(diagramOf(position, roll(SYMMETRIES))));
}

/** All the levels that can come up, unless there are surely more than `enough` that differ by more than a symmetry. */
export function* everyJumpIn(params: string, enough: number): Work<JumpIn[] | undefined> {
  const { moves, rabbits } = wishesOf(params);
  const stocks = stocksFor(moves, rabbits);
  if (sumBy(stocks, ({ amount }) => amount) > SYMMETRIES * enough) return undefined;
  const levels = [];
  for (const stock of stocks) {
    for (const number of yield* keptPositionsOf(stock, moves)) {
      const position = spaceOf(stock.rabbits).positionOf(number, stock.mushrooms);
      levels.push(...range(SYMMETRIES).map((symmetry) => levelOf(diagramOf(position, symmetry))));
    }
  }
  return levels;
}

const stocksFor = (moves: number, mostRabbits: number): Stock[] =>
  stocksAt(moves).filter(({ rabbits }) => rabbits <= mostRabbits);

/** A long list draws from the same stocks again and again, and searching one is nearly all of a level's cost. */
let kept = { moves: 0, total: 0, positions: new Map<Stock, Int32Array>() };

function* keptPositionsOf(stock: Stock, moves: number): Work<Int32Array> {
  const known = kept.positions.get(stock);
  if (known) return known;
  const numbers = yield* positionsOf(stock, moves);
  if (kept.moves !== moves) kept = { moves, total: 0, positions: new Map() };
  kept.total += numbers.length;
  if (kept.total <= MOST_KEPT_POSITIONS) kept.positions.set(stock, numbers);
  return numbers;
}

/** Those with no idle piece, in order of number, which does not depend on the order of the search. */
function* positionsOf({ rabbits, mushrooms }: Stock, moves: number): Work<Int32Array> {
  yield;
  const table = yield* Table.build(spaceOf(rabbits), mushrooms, moves);
  const hasIdlePiece = yield* idlePieceTest(table);
  const { distances } = table;
  const numbers = [];
  let tested = 0;
  for (let number = distances.indexOf(moves); number >= 0; number = distances.indexOf(moves, number + 1)) {
    if (!hasIdlePiece(number)) numbers.push(number);
    if (++tested % TESTED_PER_YIELD === 0) yield;
  }
  return Int32Array.from(numbers);
}

function draw(stocks: readonly Stock[], roll: Dice): Stock {
  let ticket = roll(sumBy(stocks, ({ amount }) => amount));
  return stocks.find(({ amount }) => (ticket -= amount) < 0)!;
}
