import type { Budget, Search, Solution, Solver, Work } from '../../search';
import { isSolvable, UNSOLVABLE_REASON, type MagicSquare } from '../rules';
import { boardOf, manhattan, movesAlong, pathOf, type Board } from './board';
import { Bounds } from './bounds';
import { descend, distanceRecipe, LARGEST_TABULATED } from './distance-table';
import { improve } from './improve';
import { rowByRow } from './row-by-row';

export const solveMagicSquare: Solver<MagicSquare, number> = function* (level, budget, known): Search<number> {
  if (!isSolvable(level)) return { status: 'unsolvable', reason: UNSOLVABLE_REASON };
  const board = boardOf(level);
  const bounds = new Bounds(known?.moves ? pathOf(level, known.moves) : yield* rowByRow(board), manhattan(board));
  bounds.raise(known?.lowerBound ?? 0);
  const best = (): Solution<number> => ({ moves: movesAlong(level, bounds.path), lowerBound: bounds.lower });

  if (bounds.doubt > 0) yield best();
  if (bounds.doubt > 0 && board.size <= LARGEST_TABULATED) yield* lookUp(board, bounds, budget);
  const work = improve(board, bounds, budget);
  try {
    while (bounds.doubt > 0 && budget.secondsLeft() > 0) {
      const { version } = bounds;
      work.next();
      yield bounds.version > version ? best() : undefined;
    }
  } finally {
    work.return();
  }
  return { status: 'solved', ...best() };
};

function* lookUp(board: Board, bounds: Bounds, budget: Budget): Work<void> {
  const distances = yield* budget.tables.get(distanceRecipe(board.size, board.gapHome));
  if (!distances) return;
  bounds.offer(descend(board, distances));
  bounds.raise(bounds.path.length);
}
