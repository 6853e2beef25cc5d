import { findChallenge } from '../puzzles/challenges';
import type { Game } from '../puzzles/game';
import { titleOf, type Level } from '../puzzles/games';
import { freshSeed } from '../puzzles/random';
import { gameIdOf, GENERATION, parseGameId } from '../puzzles/recipe';
import { generated } from './generated';
import type { Services } from './services';

export interface UpNext {
  readonly title: string;
  readonly gameId?: string;
  level(): Level | Promise<Level>;
}

/** After a challenge comes the next one; after a generated level, another like it. */
export function upNext(services: Services, { session, gameId = '' }: Game): UpNext | undefined {
  const { next } = findChallenge(session.level);
  if (next) return { title: titleOf(next.level), level: () => next.level };
  const played = parseGameId(gameId);
  if (!played.ok) return undefined;
  const recipe = { ...played.value, seed: freshSeed() };
  const title = GENERATION[recipe.game].title(recipe.amount);
  return { title, gameId: gameIdOf(recipe), level: () => generated(services, recipe) };
}
