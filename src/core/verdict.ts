import { count } from '../base/words';
import type { Level } from './game';
import { isShortest, type Activity, type Progress, type Verdict } from './search';

export interface SolveOptions {
  readonly seconds: number;
  readonly known?: Progress;
  /** Stopping keeps the best so far. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (soFar: Verdict) => void;
  readonly onActivity?: (activity: Activity) => void;
}

/** Solves on another thread. It never rejects: a failure is `gave-up`, with its reason. */
export type Solve = (level: Level, options: SolveOptions) => Promise<Verdict>;

export const DEFAULT_SECONDS = 5;

export function verdictSoFar({ moves, lowerBound }: Progress): Verdict {
  if (moves) return { status: 'solved', moves, lowerBound };
  return { status: 'gave-up', reason: 'The search was stopped before it found a solution.', lowerBound };
}

export const progressOf = (verdict: Verdict | undefined): Progress | undefined =>
  verdict?.status === 'unsolvable' ? undefined : verdict;

/** What two searches of one position show together. */
export function tighter(old: Verdict | undefined, found: Verdict): Verdict {
  if (!old || found.status === 'unsolvable') return found;
  if (old.status === 'unsolvable') return old;
  const keepOld = old.status === 'solved' && (found.status !== 'solved' || old.moves.length <= found.moves.length);
  return { ...(keepOld ? old : found), lowerBound: Math.max(old.lowerBound, found.lowerBound) };
}

export const provenLength = (verdict: Verdict | undefined): number | undefined =>
  verdict?.status === 'solved' && isShortest(verdict) ? verdict.moves.length : undefined;

/** Whether more searching has nothing to add. */
export const isSettled = (verdict: Verdict): boolean =>
  verdict.status === 'unsolvable' || provenLength(verdict) !== undefined;

/** The fewest moves: a bare figure only where it is proven. */
export function fewestText(verdict: Verdict): string {
  if (verdict.status === 'unsolvable') return 'unsolvable';
  if (verdict.status === 'gave-up') return verdict.lowerBound > 0 ? `at least ${verdict.lowerBound}` : 'unknown';
  return isShortest(verdict) ? `${verdict.lowerBound}` : `between ${verdict.lowerBound} and ${verdict.moves.length}`;
}

/** What a search found. */
export function verdictText(verdict: Verdict): string {
  if (verdict.status === 'unsolvable') return `Unsolvable. ${verdict.reason}`;
  if (verdict.status === 'gave-up') return `No solution found. ${verdict.reason}`;
  if (verdict.moves.length === 0) return 'Already solved';
  const proof = isShortest(verdict) ? 'proven shortest' : `not proven shortest (the fewest is ${fewestText(verdict)})`;
  return `${count(verdict.moves.length, 'move')}, ${proof}`;
}

/** What a search under way has to show. */
export function searchText(soFar: Verdict | undefined): string {
  const { moves, lowerBound = 0 } = progressOf(soFar) ?? {};
  const best = moves ? `best so far ${count(moves.length, 'move')}` : 'no solution yet';
  return `Searching: ${best}, at least ${lowerBound} proven`;
}

const SPANS = [
  ['year', 365 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function aboutText(seconds: number): string {
  const [unit, length] = SPANS.find(([, span]) => seconds >= 2 * span) ?? ['second', 1];
  return `about ${count(Math.max(1, Math.round(seconds / length)), unit)}`;
}

/** What a long search is busy with, and how long that will take. Empty if the bounds have overtaken the news. */
export function activityText(activity: Activity | undefined, soFar: Verdict): string {
  if (!activity) return '';
  const percent = `${Math.floor(100 * activity.done)}% done`;
  if (activity.doing === 'tables') return activity.done < 1 ? `Building tables: ${percent}.` : '';
  const { bound, secondsLeft, next } = activity;
  if (bound !== progressOf(soFar)?.lowerBound) return '';
  const outlook = next ? `A round at ${next.bound} would take ${aboutText(next.seconds)}` : 'This round is the last';
  return `Trying all ways of ${bound} moves: ${percent}, ${aboutText(secondsLeft)} left. ${outlook}.`;
}

/** How hard a level is, in a few words. */
export function difficultyText(verdict: Verdict): string {
  if (verdict.status === 'unsolvable') return 'Unsolvable';
  return provenLength(verdict) === 0 ? 'Already solved' : `Fewest moves: ${fewestText(verdict)}`;
}
