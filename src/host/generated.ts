import { PUZZLES, type GameName, type Level } from '../puzzles/games';
import { dailyRecipe, gameIdOf, type Recipe } from '../puzzles/recipe';
import type { Services } from './services';

export async function generated({ solver }: Services, recipe: Recipe): Promise<Level> {
  const level = await solver.run('generate', recipe, { seconds: Infinity });
  if (!level.ok) throw new Error(level.reason);
  return level.value;
}

export async function dailyPuzzle(services: Services, game: GameName): Promise<{ level: Level; gameId: string }> {
  const recipe = dailyRecipe(game, new Date());
  const title = `Daily ${PUZZLES[game].name} ${recipe.seed}`;
  return { level: { ...(await generated(services, recipe)), title }, gameId: gameIdOf(recipe) };
}
