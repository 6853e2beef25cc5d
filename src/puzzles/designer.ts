import type { ZodMiniType } from 'zod/mini';
import type { Result } from './result';

export interface Edited<L> {
  readonly level: L;
  /** What was done, as a sentence. */
  readonly summary: string;
}

/** How a game's levels are changed in the editor. An edit is one gesture, as plain data. */
export interface Designer<L, E> {
  /** Where a new level starts. */
  readonly blank: L;
  readonly schema: () => ZodMiniType<E>;
  apply(level: L, edit: E): Result<Edited<L>>;
  /** The evident change that makes an unsolvable level solvable, if there is one. Its summary is an imperative. */
  mendUnsolvable?(level: L): Edited<L>;
}
