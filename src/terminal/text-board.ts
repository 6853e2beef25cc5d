import type { GameName, Level, Move } from '../puzzles/games';
import type { Style } from '../puzzles/puzzle';
import type { Result } from '../puzzles/result';
import { jumpInText } from './jumpin';
import { magicSquareText } from './magic-square';

/** How a game is shown and played in text. */
export interface TextBoard<L> {
  instructions(style: Style): string;
  draw(level: L, style: Style): string;
  /** The turns that one command stands for. */
  parse(level: L, command: string): Result<Move[][]>;
}

export const TEXT_BOARDS: Record<GameName, TextBoard<Level>> = { 'magic-square': magicSquareText, jumpin: jumpInText };
