import { newGame, type Game } from '../game';
import { freshSeed } from '../random';
import { gameIdOf, GENERATION } from '../recipe';
import { naturalSquare, seededSquare } from './rules';

export function freshSquare(size: number, order: 'random' | 'natural'): Game {
  if (order === 'natural') return newGame({ ...naturalSquare(size), title: `Free play ${size} × ${size}` });
  const seed = freshSeed();
  const level = { ...seededSquare(size, seed), title: GENERATION['magic-square'].title(size) };
  return newGame(level, gameIdOf({ game: level.game, amount: size, seed }));
}
