import { puzzleOf, type Level, type Move } from './games';
import { isShortest, type Solution } from './search';
import { count } from './words';

/** `GR south`, `F2 west ×3` or `5 6 7`. */
export function turnNotation(level: Level, turn: readonly Move[]): string {
  const names = turn.map((move) => puzzleOf(level).notation(level, move));
  return names.length > 1 && names.every((name) => name === names[0])
    ? `${names[0]} ×${names.length}`
    : names.join(' ');
}

/** As the text game takes them. */
export const movesNotation = (level: Level, moves: readonly Move[]): string =>
  moves.map((move) => puzzleOf(level).notation(level, move)).join('; ');

/** What is known of the fewest moves. */
export interface Bounds {
  readonly atLeast: number;
  readonly atMost?: number;
}

export const boundsOf = ({ moves, lowerBound }: { moves?: readonly Move[]; lowerBound: number }): Bounds => ({
  atLeast: lowerBound,
  atMost: moves?.length,
});

/** A bare figure only where it is proven. */
export function boundsText({ atLeast, atMost }: Bounds): string {
  if (atMost === undefined) return `at least ${atLeast}`;
  return atLeast === atMost ? String(atMost) : `between ${atLeast} and ${atMost}`;
}

export function solutionText(solution: Solution): string {
  const length = count(solution.moves.length, 'move');
  if (solution.moves.length === 0) return 'Already solved';
  if (isShortest(solution)) return `${length}, proven shortest`;
  return `${length}, not proven shortest (the fewest is ${boundsText(boundsOf(solution))})`;
}
