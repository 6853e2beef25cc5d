import type { VNode } from 'preact';
import type { Settings } from '../protocol';
import type { GameName, Level, Move } from '../puzzles/games';
import type { Verdict } from '../puzzles/search';
import { JumpInBoard, jumpInHelp } from './jumpin/board';
import { JumpInDesigner } from './jumpin/designer';
import { MagicSquareBoard, magicSquareHelp } from './magic-square/board';
import { MagicSquareDesigner } from './magic-square/designer';

export interface Hint<M = Move> {
  readonly move: M;
  /** First which piece, then where. */
  readonly step: 1 | 2;
}

export interface BoardProps<L, M> {
  readonly position: L;
  /** The position at this instant, which an input may have changed since the board was drawn. */
  readonly current: () => L;
  readonly hint?: Hint<M>;
  /** The next move of the solution being shown, or at its end the last. */
  readonly solutionMove?: M;
  /** False if the turn was refused, and the player has been told why. */
  readonly play: (turn: readonly M[]) => boolean;
}

export interface DesignerProps<L, E> {
  readonly level: L;
  readonly verdict?: Verdict;
  readonly edit: (edit: E) => void;
  /** Asks what each of these edits would make of the level, and returns the look-up of the answers so far. */
  readonly usePreviews: (edits: readonly E[]) => (edit: E) => Verdict | undefined;
}

export interface Help {
  readonly howToMove: string;
  readonly keys: readonly (readonly [keys: string, action: string])[];
}

interface GameView<L, M, E> {
  readonly Board: (props: BoardProps<L, M>) => VNode;
  readonly Designer: (props: DesignerProps<L, E>) => VNode;
  readonly help: (settings: Settings) => Help;
}

type AnyView = GameView<Level, Move, unknown>;

/** A view is looked up by its level's game, so it only ever sees levels and moves of its own. */
const view = <L, M, E>(parts: GameView<L, M, E>): AnyView => parts as unknown as AnyView;

export const VIEWS: Record<GameName, AnyView> = {
  'magic-square': view({ Board: MagicSquareBoard, Designer: MagicSquareDesigner, help: magicSquareHelp }),
  jumpin: view({ Board: JumpInBoard, Designer: JumpInDesigner, help: jumpInHelp }),
};
