import { promptCollection } from '../base/garbage';
import type { Move } from '../core/game';
import type { Budget, Work } from '../core/search';
import { startTrial, type Trial } from './catalogue';
import { movesTo } from './problem';

/** In nodes expanded. */
export const DEFAULT_LIMIT = 1_000_000;
/** Depth-first search finds solutions of 100,000 moves, which nobody looks at. */
export const MOST_MOVES_KEPT = 300;

/** A node and its entries take about 200. The rest is for the last search, which the collector is slow to clear away. */
const NODE_BYTES = 520;
const EXPANSIONS_A_SLICE = 512;

/**
 * In bytes reserved. Left to itself, V8 lets the nodes of several finished searches pile up, past the memory limit. It
 * is prompted twice, since a collection that was already under way keeps them.
 */
const COLLECTIONS_AT = [20e6, 120e6];

interface Totals {
  readonly expanded: number;
  readonly generated: number;
  readonly largestFrontier: number;
}

export type Count = Totals &
  (
    | { readonly status: 'solved'; readonly moves: number; readonly firstMoves: readonly Move[] }
    | { readonly status: 'unsolvable' }
    | { readonly status: 'gave-up'; readonly limit: 'nodes' | 'memory' }
  );

export interface LimitedTrial extends Trial {
  readonly limit: number;
}

export function* countSearch(trial: LimitedTrial, budget: Pick<Budget, 'reserve'>): Work<Count> {
  const { problem, steps } = startTrial(trial);
  const totals = { expanded: 0, generated: 0, largestFrontier: 1 };
  let reserved = 0;
  for (;;) {
    const { done, value } = steps.next();
    if (done) {
      if (!value) return { status: 'unsolvable', ...totals };
      return { status: 'solved', moves: value.g, firstMoves: movesTo(value).slice(0, MOST_MOVES_KEPT), ...totals };
    }
    if (value.type !== 'expand') continue;
    if (totals.expanded === trial.limit) return { status: 'gave-up', limit: 'nodes', ...totals };
    totals.expanded++;
    totals.generated += value.children.length;
    totals.largestFrontier = Math.max(totals.largestFrontier, value.frontier);
    if (totals.expanded % EXPANSIONS_A_SLICE > 0) continue;
    const more = Math.max(0, value.stored * (NODE_BYTES + problem.space.stateBytes) - reserved);
    if (!budget.reserve(more)) return { status: 'gave-up', limit: 'memory', ...totals };
    if (COLLECTIONS_AT.some((bytes) => reserved < bytes && bytes <= reserved + more)) promptCollection();
    reserved += more;
    yield;
  }
}
