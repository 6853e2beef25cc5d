import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { freshSeed } from '../base/random';
import type { Result } from '../base/result';
import { listed, printable, wholeNumberIn } from '../base/words';
import { mayHoldBoards } from '../levels/collection';
import { writeLevel } from '../levels/write';
import { backgroundSolver } from '../platform/node/solve-all';
import { narrowed, parseGameId, recipeFor, withGameId, type Recipe } from '../play/recipe';
import { GAME_NAMES, GAMES } from '../registry/games';
import type { SolverClient } from '../solving/client';
import { generateLevel, generatePack, MAX_PACK, packFileNames } from '../solving/generating';
import { choiceOf, kindOf, readingsOf, UsageError } from './input';
import { escaped, print, remark } from './output';

type Flags = Partial<Record<string, string>>;

function orUsageError<T>(flag: string, result: Result<T>): T {
  if (!result.ok) throw new UsageError(`--${flag}: ${result.reason}`);
  return result.value;
}

function recipeFrom({ id, ...others }: Flags): Recipe {
  if (id !== undefined) {
    const [other] = Object.keys(others);
    if (other) throw new UsageError(`--id takes no other flag, so not --${other}.`);
    return orUsageError('id', parseGameId(id));
  }
  const { game: name, seed, ...typed } = others;
  const game = choiceOf('game', name, GAME_NAMES);
  if (!game) throw new UsageError(`--game must be ${listed(GAME_NAMES, 'or')}.`);
  const { flag, narrowing } = GAMES[game].params;
  const stray = Object.keys(typed).find((given) => given !== flag && given !== narrowing.flag);
  if (stray) throw new UsageError(`--game ${game} takes --${flag} and --${narrowing.flag}, not --${stray}.`);
  const recipe = orUsageError(flag, recipeFor(game, typed[flag] ?? '', seed || freshSeed()));
  const limit = typed[narrowing.flag];
  return limit === undefined ? recipe : orUsageError(narrowing.flag, narrowed(recipe, limit));
}

function failure(reason: string): number {
  remark(`puzzles: ${reason}`);
  return 2;
}

async function printLevel(solver: SolverClient, recipe: Recipe): Promise<number> {
  const level = await generateLevel(solver, recipe);
  if (!level.ok) return failure(level.reason);
  // PowerShell 5.1 reads a program's output in the console's code page, and would garble the title's ×.
  await print(escaped(writeLevel(withGameId(level.value, recipe), 'json').trimEnd(), /[^\n -~]/g));
  return 0;
}

async function writePack(solver: SolverClient, recipe: Recipe, amount: number, folder: string): Promise<number> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const readings = await Promise.all(names.filter(mayHoldBoards).map((name) => readingsOf(join(folder, name))));
  const pack = await generatePack(solver, {
    recipe,
    amount,
    present: readings.flat().flatMap(({ level }) => level ?? []),
  });
  if (!pack.ok) return failure(pack.reason);
  mkdirSync(folder, { recursive: true });
  const paths = packFileNames(names, amount).map((name) => join(folder, name));
  paths.forEach((path, index) => writeFileSync(path, writeLevel(pack.value.levels[index], 'json'), { flag: 'wx' }));
  if (pack.value.warning) remark(pack.value.warning);
  await print(paths.map(printable).join('\n'));
  return 0;
}

export async function generateCommand(args: string[]): Promise<number> {
  const parameters = Object.values(GAMES).flatMap(({ params }) => [params.flag, params.narrowing.flag]);
  const flags = ['game', 'seed', 'id', 'count', 'out', ...parameters];
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' } as const]));
  const { count = '1', out, ...asked }: Flags = parseArgs({ args, options }).values;
  const amount = wholeNumberIn(count, 1, MAX_PACK);
  if (!amount) throw new UsageError(`--count must be a whole number from 1 to ${MAX_PACK}.`);
  if (amount > 1 && !out) throw new UsageError('--count needs --out, the folder for the files.');
  if (out !== undefined && (out === '' || kindOf(out) === 'file')) throw new UsageError('--out must be a folder.');
  if (out && asked.id !== undefined) throw new UsageError('--id takes no other flag, so not --out.');
  const recipe = recipeFrom(asked);
  const solver = backgroundSolver();
  return (out ? writePack(solver, recipe, amount, out) : printLevel(solver, recipe)).finally(() =>
    solver.repaired.then(() => solver.dispose()),
  );
}
