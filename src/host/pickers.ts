import { challengesOf } from '../puzzles/challenges';
import { GAME_NAMES, PUZZLES, tierOf, titleOf, type GameName, type Level } from '../puzzles/games';
import { SIZES } from '../puzzles/magic-square/rules';
import { TIERS, type Tier } from '../puzzles/puzzle';
import { freshSeed } from '../puzzles/random';
import { GENERATION, recipeFor, type Recipe } from '../puzzles/recipe';
import { starsFor, starsText } from '../puzzles/score';
import { count } from '../puzzles/words';
import type { Store } from '../storage/store';
import { askFor, pick, separator } from './prompts';

export const pickGame = (title: string): Promise<GameName | undefined> =>
  pick(
    title,
    GAME_NAMES.map((value) => ({ label: PUZZLES[value].name, value })),
  );

export const pickSize = (): Promise<number | undefined> =>
  pick(
    'Size of the Magic Square',
    SIZES.map((value) => ({ label: `${value} × ${value}`, value })),
  );

export const pickFormat = (): Promise<'json' | 'xml' | undefined> =>
  pick('File format', [
    { label: 'JSON', description: '.puzzle.json', value: 'json' as const },
    { label: 'XML', description: '.puzzle.xml', value: 'xml' as const },
  ]);

export async function pickChallenge(game: GameName, store: Store): Promise<Level | 'generate' | undefined> {
  await store.wins.refresh();
  const own = (await store.challenges.all()).filter(({ level }) => level.game === game);
  const builtIn = TIERS.flatMap((tier) => [
    separator(tier),
    ...challengesOf(game)
      .filter(({ fewest }) => tierOf(game, fewest) === tier)
      .map(({ level, fewest }) => ({
        label: titleOf(level),
        description: `${starsText(starsFor(store.wins.bestFor(level), fewest))} ${count(fewest, 'move')}`,
        value: level,
      })),
  ]);
  return pick<Level | 'generate'>(`${PUZZLES[game].name} challenge`, [
    separator('My challenges'),
    ...own.map(({ level }) => ({ label: titleOf(level), value: level })),
    ...builtIn,
    separator(''),
    { label: 'Generate a new level…', value: 'generate' },
  ]);
}

function lengthsOf(tier: Tier): number[] {
  const lengths = Array.from({ length: GENERATION.jumpin.most }, (_, index) => index + 1);
  return lengths.filter((moves) => tierOf('jumpin', moves) === tier);
}

async function pickLength(): Promise<number | undefined> {
  const tiers = TIERS.map((tier) => {
    const lengths = lengthsOf(tier);
    const value = lengths[Math.floor(Math.random() * lengths.length)];
    return { label: tier, description: `${lengths[0]} to ${lengths[lengths.length - 1]} moves`, value };
  });
  const choice = await pick<number | 'exact'>('Difficulty', [
    ...tiers,
    { label: 'Exact number of moves…', value: 'exact' },
  ]);
  if (choice !== 'exact') return choice;
  const title = `Fewest moves, from ${GENERATION.jumpin.least} to ${GENERATION.jumpin.most}`;
  return (await askFor({ title }, (text) => recipeFor('jumpin', text, '')))?.amount;
}

const AMOUNT_PICKERS: Record<GameName, () => Promise<number | undefined>> = {
  'magic-square': pickSize,
  jumpin: pickLength,
};

export async function pickRecipe(game: GameName): Promise<Recipe | undefined> {
  const amount = await AMOUNT_PICKERS[game]();
  return amount === undefined ? undefined : { game, amount, seed: freshSeed() };
}
