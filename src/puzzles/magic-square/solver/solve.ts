import type { Budget, Progress, Search, Work } from '../../search';
import { isSolvable, UNSOLVABLE_REASON, type MagicSquare } from '../rules';
import { boardOf, movesAlong } from './board';
import { depthFirst } from './deepening';
import { descend, distanceRecipe, LARGEST_TABULATED } from './distance-table';
import { LineConflicts } from './line-conflicts';
import { rowByRow } from './row-by-row';

export function* solveMagicSquare(level: MagicSquare, budget: Budget, known?: Progress<number>): Search<number> {
  if (!isSolvable(level)) return { status: 'unsolvable', reason: UNSOLVABLE_REASON };
  const board = boardOf(level);
  const estimator = new LineConflicts(board);
  let lowerBound = Math.max(estimator.atStart, known?.lowerBound ?? 0);
  lowerBound += (lowerBound - estimator.atStart) % 2;
  let moves = known?.moves ?? movesAlong(level, yield* rowByRow(board));
  yield { moves, lowerBound };
  if (board.size <= LARGEST_TABULATED && lowerBound < moves.length) {
    const distances = yield* budget.tables.get(distanceRecipe(board.size, board.gapHome));
    if (distances) lowerBound = (moves = movesAlong(level, descend(board, distances))).length;
  }
  while (lowerBound < moves.length) {
    const outcome = yield* inTime(budget, depthFirst(board, estimator, lowerBound));
    if (!outcome) break;
    if (outcome.value) moves = movesAlong(level, outcome.value);
    else lowerBound += 2;
    yield { moves, lowerBound };
  }
  return { status: 'solved', moves, lowerBound };
}

function* inTime<T>(budget: Budget, work: Work<T>): Work<{ value: T } | undefined> {
  while (budget.secondsLeft() > 0) {
    const step = work.next();
    if (step.done) return step;
    yield;
  }
  return undefined;
}
