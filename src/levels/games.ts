import type { GameName, Level } from '../puzzles/games';
import type { GameFiles } from './game';
import { jumpInFiles } from './jumpin/files';
import { magicSquareFiles } from './magic-square/files';

/** Plain text is offered to the games in this order. */
export const GAME_FILES: Record<GameName, GameFiles<Level, object>> = {
  jumpin: jumpInFiles,
  'magic-square': magicSquareFiles,
};
