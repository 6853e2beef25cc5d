import type { Result } from './result';

export const TIERS = ['Starter', 'Junior', 'Expert', 'Master', 'Wizard'] as const;
export type Tier = (typeof TIERS)[number];

/** How a player wants things written. */
export interface Style {
  /** Magic Square's special symbol. */
  readonly symbol: string;
}

export const DEFAULT_STYLE: Style = { symbol: '*' };

/** What a game provides. A position is itself a level, so whatever works on a level works mid-game. */
export interface Puzzle<L, M> {
  readonly name: string;
  /** The fewest moves at which each tier after Starter begins. */
  readonly tierStarts: readonly [number, number, number, number];
  rules(style: Style): readonly string[];

  /** Whether untrusted data has the shape of this game's moves. */
  isMove(value: unknown): value is M;
  move(level: L, move: M, style?: Style): Result<L>;
  isWon(level: L): boolean;
  /** Equal for levels that differ only in cosmetics. Stored progress depends on it, so it never changes. */
  identity(level: L): string;
  /** Whether exact distances come quickly enough for the coach and the review. */
  isCoachable(level: L): boolean;

  /** The usual notation: `GR south`, `7`. */
  notation(level: L, move: M): string;
  /** What makes the move: "the grey rabbit", "tile 7". */
  mover(level: L, move: M): string;
  /** A legal move as a sentence. */
  narrate(level: L, move: M): string;
  /** The move as `puzzles solve --json` prints it. */
  exportMove(level: L, move: M): unknown;
}
