import { parseArgs } from 'node:util';
import { writeLevel } from '../levels/write';
import { generate } from '../puzzles/engines';
import { GAME_NAMES } from '../puzzles/games';
import { freshSeed } from '../puzzles/random';
import { GENERATION, parseGameId, recipeFor, withGameId, type Recipe } from '../puzzles/recipe';
import { refuse, type Result } from '../puzzles/result';
import { Job } from '../solving/job';
import { createResources } from '../solving/resources';
import { folders, UsageError } from './environment';
import { print } from './output';

function recipeFrom(args: string[]): Result<Recipe> {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ args, options: { game: text, moves: text, size: text, seed: text, id: text } });
  const { id, game: name, seed, ...amounts } = values;
  if (id !== undefined) return Object.keys(values).length > 1 ? refuse('--id takes no other flag.') : parseGameId(id);
  const game = GAME_NAMES.find((known) => known === name?.toLowerCase());
  if (!game) return refuse(`--game must be ${GAME_NAMES.join(' or ')}.`);
  const { measure, least, most } = GENERATION[game];
  if (Object.keys(amounts).join() !== measure)
    return refuse(`--game ${game} takes --${measure}, from ${least} to ${most}.`);
  return recipeFor(game, amounts[measure] ?? '', seed || freshSeed());
}

export function generateCommand(args: string[]): number {
  const recipe = recipeFrom(args);
  if (!recipe.ok) throw new UsageError(recipe.reason);
  const level = new Job(() => generate(recipe.value), Infinity, createResources(folders())).finish();
  print(writeLevel(withGameId(level, recipe.value), 'json').trimEnd());
  return 0;
}
