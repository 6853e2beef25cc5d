import { GAME_NAMES, PUZZLES, tierOf, type GameName, type Level } from './games';
import { MAX_MOVES } from './jumpin/lengths';
import { MAX_SIZE, MIN_SIZE } from './magic-square/rules';
import { ok, refuse, type Result } from './result';

/** All that a generated level depends on. */
export interface Recipe {
  readonly game: GameName;
  /** The size of a Magic Square; the fewest moves of a JumpIN' level. */
  readonly amount: number;
  readonly seed: string;
}

interface Generation {
  /** The game's letter and its generator's version. A generator that draws differently needs a new one. */
  readonly prefix: string;
  /** What the amount is called, also as a command-line flag. */
  readonly measure: 'size' | 'moves';
  readonly least: number;
  readonly most: number;
  /** From Sunday to Saturday. */
  readonly daily: readonly number[];
  title(amount: number): string;
}

export const GENERATION: Record<GameName, Generation> = {
  'magic-square': {
    prefix: 'M1',
    measure: 'size',
    least: MIN_SIZE,
    most: MAX_SIZE,
    daily: [4, 3, 3, 4, 4, 4, 4],
    title: (size) => `Random ${size} × ${size}`,
  },
  jumpin: {
    prefix: 'J1',
    measure: 'moves',
    least: 1,
    most: MAX_MOVES,
    daily: [34, 7, 10, 13, 17, 21, 27],
    title: (moves) => `${tierOf('jumpin', moves)} in ${moves}`,
  },
};

export function recipeFor(game: GameName, amount: string, seed: string): Result<Recipe> {
  const { measure, least, most } = GENERATION[game];
  const value = /^\s*\d+\s*$/.test(amount) ? Number(amount) : NaN;
  if (value >= least && value <= most) return ok({ game, amount: value, seed });
  const what = measure === 'size' ? 'size' : 'number of moves';
  return refuse(`The ${what} for ${PUZZLES[game].name} must be a whole number from ${least} to ${most}.`);
}

export const gameIdOf = ({ game, amount, seed }: Recipe): string => `${GENERATION[game].prefix}-${amount}-${seed}`;

export function parseGameId(id: string): Result<Recipe> {
  const [, prefix = '', amount, seed] = /^([a-z]\d+)-(\d+)-(.+)$/i.exec(id.trim()) ?? [];
  const game = GAME_NAMES.find((name) => GENERATION[name].prefix === prefix.toUpperCase());
  if (game) return recipeFor(game, amount, seed);
  return refuse(
    prefix
      ? `This release has no generator ${prefix}. The ID may come from a newer one.`
      : 'A game ID looks like J1-24-k3x9 or M1-4-k3x9.',
  );
}

/** By the local calendar. */
export function dailyRecipe(game: GameName, date: Date): Recipe {
  const day = new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()));
  return { game, amount: GENERATION[game].daily[day.getUTCDay()], seed: day.toISOString().slice(0, 10) };
}

/** A generated level as it goes into a file, where only its title can tell where it came from. */
export const withGameId = (level: Level, recipe: Recipe): Level => ({
  ...level,
  title: `${level.title} (${gameIdOf(recipe)})`,
});
