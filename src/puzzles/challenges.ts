import type { Challenge } from './challenge';
import { puzzleOf, type GameName, type Level } from './games';
import { jumpInChallenges } from './jumpin/challenges';
import { magicSquareChallenges } from './magic-square/challenges';

const CHALLENGES: Record<GameName, () => readonly Challenge[]> = {
  'magic-square': magicSquareChallenges,
  jumpin: jumpInChallenges,
};

export const challengesOf = (game: GameName): readonly Challenge[] => CHALLENGES[game]();

/** The built-in challenge that a level is, whatever it is called, and the one after it. */
export function findChallenge(level: Level): { challenge?: Challenge; next?: Challenge } {
  const puzzle = puzzleOf(level);
  const identity = puzzle.identity(level);
  const all = challengesOf(level.game);
  const index = all.findIndex((challenge) => puzzle.identity(challenge.level) === identity);
  return index < 0 ? {} : { challenge: all[index], next: all[index + 1] };
}
