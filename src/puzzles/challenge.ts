import type { Level } from './games';

/** A built-in level. Its title is its name. */
export interface Challenge<L extends Level = Level> {
  readonly level: L;
  /** Proven. */
  readonly fewest: number;
  /** The rule that it teaches, if it is one of the first. */
  readonly lesson?: string;
}
