import type { Work } from '../../search';
import { gapOf, neighbourTable, NO_CELL, type Board, type Path } from './board';

/** A lower bound on the moves left, kept up along a depth-first search. It is 0 only at the goal. */
export interface Estimator {
  readonly atStart: number;
  /**
   * The bound after a tile slides in `tiles`, the position at `depth`, which it remembers for `depth + 1`. It may stop
   * at any figure above `limit`, since the search will not go there.
   */
  afterSlide(depth: number, tiles: Uint8Array, from: number, to: number, limit: number): number;
}

const STEPS_PER_YIELD = 20_000;

/** Looks for a solution of at most `bound` moves. */
export function* depthFirst(board: Board, estimator: Estimator, bound: number): Work<Path | undefined> {
  const neighbours = neighbourTable(board.size);
  const tiles = board.tiles.slice();
  const gaps = new Int8Array(bound + 1);
  const tried = new Int8Array(bound + 1);
  gaps[0] = gapOf(board);
  for (let depth = 0, steps = 1; ; steps++) {
    if (steps % STEPS_PER_YIELD === 0) yield;
    const gap = gaps[depth];
    if (tried[depth] === 4) {
      if (depth === 0) return undefined;
      tiles[gap] = tiles[gaps[--depth]];
      tiles[gaps[depth]] = board.gapHome;
      continue;
    }
    const cell = neighbours[4 * gap + tried[depth]++];
    if (cell === NO_CELL || cell === gaps[depth - 1]) continue;
    const limit = bound - depth - 1;
    const estimate = estimator.afterSlide(depth, tiles, cell, gap, limit);
    if (estimate > limit) continue;
    tiles[gap] = tiles[cell];
    tiles[cell] = board.gapHome;
    gaps[++depth] = cell;
    tried[depth] = 0;
    if (estimate === 0) return [...gaps.subarray(1, depth + 1)];
  }
}
