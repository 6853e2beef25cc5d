import { challengesOf } from '../puzzles/challenges';
import { newGame, type Game } from '../puzzles/game';
import { GAME_NAMES, PUZZLES, tierOf, type GameName } from '../puzzles/games';
import { freshSquare } from '../puzzles/magic-square/fresh';
import { TIERS } from '../puzzles/puzzle';
import { recipeFor } from '../puzzles/recipe';
import { ok, refuse, type Result } from '../puzzles/result';
import type { Dialogue } from './dialogue';

/** An option can be given by its number or by the start of its name. */
function option<T>(answer: string, options: readonly T[], nameOf: (option: T) => string, help: string): Result<T> {
  const named = (candidate: T): boolean => answer !== '' && nameOf(candidate).toLowerCase().startsWith(answer);
  const chosen = /^\d+$/.test(answer) ? options[Number(answer) - 1] : options.find(named);
  return chosen === undefined ? refuse(help) : ok(chosen);
}

async function setUpMagicSquare(dialogue: Dialogue): Promise<Game | undefined> {
  const recipe = await dialogue.choose('Size (2 to 9): ', (answer) =>
    recipeFor('magic-square', answer.replace(/^(\d+)\s*[x×]\s*\1$/, '$1'), ''),
  );
  if (!recipe) return undefined;
  const order = await dialogue.choose('Order (1 random, 2 natural): ', (answer) =>
    option(answer, ['random', 'natural'] as const, String, 'Type 1 or random, or 2 or natural.'),
  );
  return order && freshSquare(recipe.amount, order);
}

async function setUpChallenge(dialogue: Dialogue, game: GameName): Promise<Game | undefined> {
  const challenges = challengesOf(game);
  const tiers = challenges.map(({ fewest }) => tierOf(game, fewest));
  dialogue.say(TIERS.map((tier) => `${tier} ${tiers.indexOf(tier) + 1}-${tiers.lastIndexOf(tier) + 1}`).join(', '));
  const help = `Type a number from 1 to ${challenges.length}, or a name such as ${challenges[0].level.title}.`;
  const challenge = await dialogue.choose(`Challenge (1 to ${challenges.length}): `, (answer) =>
    option(answer, challenges, ({ level }) => level.title ?? '', help),
  );
  return challenge && newGame(challenge.level);
}

export async function setUpGame(dialogue: Dialogue): Promise<Game | undefined> {
  const menu = GAME_NAMES.map((name, index) => `${index + 1} ${PUZZLES[name].name}`).join(', ');
  const game = await dialogue.choose(`Game (${menu}): `, (answer) =>
    option(
      answer.replace('-', ' '),
      GAME_NAMES,
      (name) => PUZZLES[name].name,
      `Type a game's number or name, or quit.`,
    ),
  );
  if (!game) return undefined;
  return game === 'magic-square' ? setUpMagicSquare(dialogue) : setUpChallenge(dialogue, game);
}
