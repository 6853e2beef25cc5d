import { jumpIn } from './jumpin/puzzle';
import type { JumpIn, JumpInMove } from './jumpin/rules';
import { magicSquare } from './magic-square/puzzle';
import type { MagicSquare } from './magic-square/rules';
import { TIERS, type Puzzle, type Tier } from './puzzle';

export type Level = MagicSquare | JumpIn;
export type Move = number | JumpInMove;
export type GameName = Level['game'];

export const PUZZLES: Record<GameName, Puzzle<Level, Move>> = { 'magic-square': magicSquare, jumpin: jumpIn };
export const GAME_NAMES = Object.keys(PUZZLES) as GameName[];

export const puzzleOf = (level: Level): Puzzle<Level, Move> => PUZZLES[level.game];

export const tierOf = (game: GameName, fewestMoves: number): Tier =>
  TIERS[PUZZLES[game].tierStarts.filter((start) => start <= fewestMoves).length];

export const titleOf = (level: Level): string => level.title?.trim() || puzzleOf(level).name;
