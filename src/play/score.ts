import { clockText, count } from '../base/words';
import type { Tier } from '../core/game';

export interface Effort {
  readonly milliseconds: number;
  readonly helped: boolean;
}

export interface Score extends Effort {
  readonly moves: number;
}

/** Two whole games, which may be the same one. */
export interface Bests {
  readonly shortest?: Score;
  readonly fastest?: Score;
}

/** A win without help outranks all with. */
const byHelp = (a: Score, b: Score): number => Number(a.helped) - Number(b.helped);
export const byMoves = (a: Score, b: Score): number =>
  byHelp(a, b) || a.moves - b.moves || a.milliseconds - b.milliseconds;
const byTime = (a: Score, b: Score): number => byHelp(a, b) || a.milliseconds - b.milliseconds || a.moves - b.moves;

/** Of equal scores the earlier counts. */
export const bestsOf = (scores: readonly Score[]): Bests => ({
  shortest: scores.toSorted(byMoves)[0],
  fastest: scores.toSorted(byTime)[0],
});

export interface TierStars {
  readonly tier: Tier;
  readonly stars: number;
  readonly mostStars: number;
}

export const STAR_MEANINGS = ['Not solved yet', 'Solved', 'Solved unhelped', 'Solved unhelped in the fewest moves'];

export function starsFor(best: Score | undefined, fewest: number | undefined): number {
  if (!best) return 0;
  if (best.helped) return 1;
  return best.moves === fewest ? 3 : 2;
}

export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');

export const scoreText = ({ moves, milliseconds, helped }: Score): string =>
  `${count(moves, 'move')}, ${clockText(milliseconds)}${helped ? ' (helped)' : ''}`;

export function bestsText({ shortest, fastest }: Bests): string | undefined {
  if (!shortest || !fastest) return undefined;
  return scoreText(shortest) + (fastest.milliseconds < shortest.milliseconds ? `; fastest: ${scoreText(fastest)}` : '');
}
