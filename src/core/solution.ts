import type { Direction } from '../base/grid';
import type { Result } from '../base/result';

/** What a bare direction moves. */
export const DIRECTION_READINGS = ['tile', 'gap'] as const;
export type Directions = (typeof DIRECTION_READINGS)[number];

/** One move as someone wrote it, not yet checked against the rules. */
export interface Step {
  /** A tile's numeral, or a piece's name. */
  readonly mover?: string;
  readonly direction?: Direction;
  /** The step says that its direction is the gap's. */
  readonly movesGap?: boolean;
  /** The tile is only mentioned beside the direction, as in "Down (swap with 2)". */
  readonly isMoverAside?: boolean;
  /** Why it stands for no move, as between two boards that are too far apart. */
  readonly fault?: string;
}

/** Whether the step leaves open what its direction moves. */
export const isBare = ({ mover, direction, movesGap, isMoverAside }: Step): boolean =>
  !!direction && !movesGap && (!mover || !!isMoverAside);

/** The boards that are drawn in an output. */
export interface DrawnBoards {
  /** The output without them. */
  readonly rest: string;
  /** The steps of each sequence of boards. Boards that only repeat the question are no sequence. */
  readonly paths: Result<Step[][]>;
}

/** What a game adds to the grammar of a solution, which is in `engine/check/grammar.ts`. */
export interface MoveReader<L, M> {
  /** A move as it is usually written, for messages. */
  readonly example: string;
  /** For a game whose pieces have names rather than numerals. */
  readonly pieces?: {
    readonly code: RegExp;
    /** Writes "the grey rabbit" as its code. */
    readonly shortenNames: (text: string) => string;
  };
  /** For a game of numbered tiles: the highest numeral. */
  readonly countTiles?: (level: L) => number;
  /** The steps that take the gap through these cells, which are counted in reading order from 0. */
  readonly stepsThrough?: (level: L, cells: readonly number[]) => Step[];
  readonly findBoards: (level: L, output: string) => DrawnBoards;
  readonly findMove: (position: L, step: Step, directions: Directions) => Result<M>;
}
