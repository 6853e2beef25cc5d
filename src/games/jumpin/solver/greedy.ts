import { allCells, DIRECTIONS, indexOf, isOnBoard, step } from '../../../base/grid';
import type { Budget, Work } from '../../../core/search';
import { ofType, pieceAt } from '../pieces';
import type { JumpIn } from '../rules';
import type { Findings } from './findings';
import { EXPANDED_PER_BATCH, Flood } from './flood';
import { MAX_SUCCESSORS, WORDS, type Chain, type Packing } from './packing';
import { PositionSet } from './position-set';
import { whyUnsolvable } from './reasons';

/** The moves that it is taken to cost to bring a piece for a rabbit to jump over. */
const HURDLE_COST = 1;
const MOST_COST = 30;
/** A queued index, in an array that has room to spare. */
const QUEUE_BYTES = 8;

/** How many positions around a solution are searched for a shorter one, in turn. */
const NEIGHBOURHOODS = [2 ** 11, 2 ** 13, 2 ** 15, 2 ** 17];

/** Shortens the known solution, or else the first that it finds. */
export function* searchGreedily(packing: Packing, findings: Findings, budget: Budget): Work<void> {
  let chain = findings.moves ? packing.chainAlong(findings.moves) : yield* firstWin(packing, findings, budget);
  for (const size of NEIGHBOURHOODS) {
    while (chain) {
      findings.offer(chain);
      yield;
      const shortest: Chain = yield* shortestNear(chain, size, packing, budget);
      if (shortest.length === chain.length) break;
      chain = shortest;
    }
  }
}

/**
 * Greedy best-first search: it always goes on from the position whose rabbits look nearest to holes. It drops no
 * position, so running out of them proves that there is no win.
 */
function* firstWin(packing: Packing, findings: Findings, budget: Budget): Work<Chain | undefined> {
  const search = new Greedy(packing, budget);
  const { positions } = search;
  try {
    while (search.win < 0) {
      if (budget.secondsLeft() <= 0) return void findings.noteStop('time', positions.size);
      if (!positions.hasRoomFor(MAX_SUCCESSORS) && !(yield* positions.grow())) {
        return void findings.noteStop('memory', positions.size);
      }
      if (!search.expandBatch()) return void findings.refute(yield* whyUnsolvable(packing, positions));
      yield;
    }
    return positions.chainTo(search.win, 1, packing);
  } finally {
    positions.release();
  }
}

class Greedy {
  readonly positions: PositionSet;
  /** The index of a won position, or -1. */
  win = -1;
  private readonly costs: Uint8Array;
  /** By estimate, the indexes of the positions in the order found, and how many of them have been expanded. */
  private readonly queues: number[][] = [];
  private readonly expanded: number[] = [];
  private lowest = 0;

  constructor(
    private readonly packing: Packing,
    budget: Budget,
  ) {
    this.positions = new PositionSet(budget, QUEUE_BYTES);
    this.costs = costsToHole(packing.level);
  }

  /** False once no position is left. */
  expandBatch(): boolean {
    const { packing, positions, queues, expanded } = this;
    if (positions.size === 0) this.add(packing.start, 0);
    for (let left = EXPANDED_PER_BATCH; left > 0 && this.win < 0 && positions.hasRoomFor(MAX_SUCCESSORS); left--) {
      while (expanded[this.lowest] === queues[this.lowest].length) if (++this.lowest === queues.length) return false;
      const end = packing.expand(positions.words, queues[this.lowest][expanded[this.lowest]++] * WORDS);
      for (let at = 0; at < end; at += WORDS) this.add(packing.successors, at);
    }
    return true;
  }

  private add(words: Int32Array, at: number): void {
    const { positions, queues, costs } = this;
    if (!positions.add(words, at)) return;
    let estimate = 0;
    for (let word = 0; word < 2; word++) {
      for (let bits = words[at + word]; bits !== 0; bits &= bits - 1) {
        estimate += costs[word * 32 + 31 - Math.clz32(bits & -bits)];
      }
    }
    if (estimate === 0) this.win = positions.size - 1;
    while (queues.length <= estimate) {
      queues.push([]);
      this.expanded.push(0);
    }
    queues[estimate].push(positions.size - 1);
    this.lowest = Math.min(this.lowest, estimate);
  }
}

/** By cell, about how many moves a rabbit there needs to reach a hole. Only a hole costs nothing. */
function costsToHole({ board, pieces }: JumpIn): Uint8Array {
  const mushrooms = ofType(pieces, 'mushroom');
  const cells = allCells(board);
  const isFree = cells.map((cell) => pieceAt(mushrooms, cell) < 0);
  const costs = new Uint8Array(cells.length).fill(MOST_COST);
  for (const hole of board.holes) costs[indexOf(hole, board.columns)] = 0;

  // Dijkstra's algorithm, outwards from the holes: a jump is as easy backwards.
  for (let cost = 0; cost < MOST_COST; cost++) {
    for (const from of cells.filter((_, cell) => isFree[cell] && costs[cell] === cost)) {
      for (const direction of DIRECTIONS) {
        for (let length = 1, total = cost + 1; isOnBoard(board, step(from, direction, length)); length++) {
          const to = indexOf(step(from, direction, length), board.columns);
          if (!isFree[to]) continue;
          if (length > 1) costs[to] = Math.min(costs[to], total);
          total += HURDLE_COST;
        }
      }
    }
  }
  return costs;
}

/** Plan neighbourhood graph search: the shortest solution that stays among the `size` positions nearest to a chain. */
function* shortestNear(chain: Chain, size: number, packing: Packing, budget: Budget): Work<Chain> {
  const around = new Flood(packing, budget);
  const across = new Flood(packing, budget, { within: around.positions });
  try {
    const limit =
      (yield* around.addSources(chain)) ??
      (yield* around.spread(size)) ??
      (yield* across.addSources([packing.start])) ??
      (yield* across.spread());
    return limit ? chain : across.chainTo(across.found);
  } finally {
    around.positions.release();
    across.positions.release();
  }
}
