import type { GameName, Level, Move } from './games';
import { generateJumpIn } from './jumpin/generate';
import { solveJumpIn } from './jumpin/solver/solve';
import { seededSquare } from './magic-square/rules';
import { solveMagicSquare } from './magic-square/solver/solve';
import { GENERATION, type Recipe } from './recipe';
import type { Budget, Progress, Search, Work } from './search';

/** A game's heavy work, kept apart from its rules so that only the worker and the command line load it. */
interface Engine {
  solve(level: Level, budget: Budget, known?: Progress<Move>): Search;
  generate(amount: number, seed: string): Work<Level>;
}

function* generateMagicSquare(size: number, seed: string): Work<Level> {
  yield;
  return seededSquare(size, seed);
}

const ENGINES: Record<GameName, Engine> = {
  'magic-square': { solve: solveMagicSquare, generate: generateMagicSquare },
  jumpin: { solve: solveJumpIn, generate: generateJumpIn },
};

export const solve = (level: Level, budget: Budget, known?: Progress): Search =>
  ENGINES[level.game].solve(level, budget, known);

export function* generate({ game, amount, seed }: Recipe): Work<Level> {
  return { ...(yield* ENGINES[game].generate(amount, seed)), title: GENERATION[game].title(amount) };
}
