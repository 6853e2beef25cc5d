// From a request for a level to the level. The games' generators run on a worker; this file understands the request,
// and gives the level a title that says how to make it again.
import { freshSeed } from '../base/random';
import { ok, refuse, type Result } from '../base/result';
import { listed, quoted } from '../base/words';
import type { Level } from '../core/game';
import type { Variant } from '../core/variant';
import { withGoal, type GoalChoice } from '../level-files/goal-choice';
import { fullData, levelToData, type LevelData } from '../level-files/write';
import { narrowed, parseGameId, parseGeneratorParams, withGameId, type GeneratorParams } from '../play/game-id';
import { GAME_NAMES, gameOf, GAMES } from '../registry/games';
import type { SolverPool } from '../solver-pool/client/solver-pool';
import { wordFor } from '../syntax/spelling';

/** For each level. Only a level of an exact depth on a large board can need it all. */
const GENERATING_SECONDS = 20;

export type Generators = Pick<SolverPool, 'run'>;

/** All that a level depends on. Without a variant, that is its game ID. */
export type LevelRequest = GeneratorParams & { readonly variant?: Variant };

export async function generateLevel(
  pool: Generators,
  request: LevelRequest,
  signal?: AbortSignal,
): Promise<Result<Level>> {
  const answer = await pool.run('generate', request, { seconds: GENERATING_SECONDS, signal });
  return answer.ok ? answer.value : answer;
}

/** The level as it goes into a file. A variant has no game ID, which would give another board. */
export const withOrigin = (level: Level, request: LevelRequest): Level =>
  request.variant ? { ...level, title: `${level.title}, seed ${request.seed}` } : withGameId(level, request);

/** What a person asks for, as flags or as keys: `id`, or `game`, its parameters and `seed`. */
export interface Wishes {
  readonly goal?: GoalChoice;
  readonly unsolvable?: boolean;
  readonly [key: string]: unknown;
}

/** A goal that was asked for is written out, even the usual one, so that no reader has to assume it. */
export const dataOfGenerated = (level: Level, { goal }: Wishes): LevelData =>
  goal === undefined ? levelToData(level) : fullData(level);

/** `spell` writes a key as the caller's user does, for the refusals. */
export async function parseWishes(
  pool: Generators,
  wishes: Wishes,
  spell: (key: string) => string,
): Promise<Result<LevelRequest>> {
  const { goal, unsolvable, ...others } = wishes;
  const given = Object.keys(wishes).filter((key) => wishes[key] !== undefined && wishes[key] !== false);
  const typed = Object.fromEntries(given.filter((key) => key in others).map((key) => [key, String(wishes[key])]));
  if (typed.id !== undefined) {
    const other = given.find((key) => key !== 'id');
    return other
      ? refuse(`${spell('id')} stands alone, so not with ${spell(other)}.`)
      : about(spell('id'), parseGameId(typed.id));
  }
  const params = parseParams(typed, spell);
  if (!params.ok || (goal === undefined && !unsolvable)) return params;
  const game = GAMES[params.value.game];
  const { flag } = game.params.narrowing;
  if (!game.goals) return refuse(`${game.name} has no ${spell(unsolvable ? 'unsolvable' : 'goal')}.`);
  if (unsolvable && flag in typed) return refuse(`An unsolvable board has no solution, so not ${spell(flag)}.`);
  return about(spell('goal'), await withVariant(pool, params.value, goal, unsolvable));
}

const about = <T>(key: string, result: Result<T>): Result<T> =>
  result.ok ? result : refuse(`${key}: ${result.reason}`);

function parseParams(wishes: Partial<Record<string, string>>, spell: (key: string) => string): Result<GeneratorParams> {
  const { game: name = '', seed, ...typed } = wishes;
  const game = wordFor(name, GAME_NAMES);
  if (!game) return refuse(`${spell('game')} must be ${listed(GAME_NAMES, 'or')}${name && `, not ${quoted(name)}`}.`);
  const { flag, narrowing } = GAMES[game].params;
  const stray = Object.keys(typed).find((key) => key !== flag && key !== narrowing.flag);
  if (stray)
    return refuse(`${spell('game')} ${game} takes ${spell(flag)} and ${spell(narrowing.flag)}, not ${spell(stray)}.`);
  const params = about(spell(flag), GAMES[game].params.parse(typed[flag] ?? ''));
  const main = params.ok ? about(spell('seed'), parseGeneratorParams(game, params.value, seed || freshSeed())) : params;
  if (!main.ok) return main;
  const limit = typed[narrowing.flag];
  return limit === undefined ? main : about(spell(narrowing.flag), narrowed(main.value, limit));
}

/** The request for boards of another goal, or for unsolvable ones. It stays as it is where neither changes anything. */
export async function withVariant(
  pool: Generators,
  params: GeneratorParams,
  goal: GoalChoice | undefined,
  isUnsolvable = false,
): Promise<Result<LevelRequest>> {
  const {
    goals,
    params: { narrowing },
  } = GAMES[params.game];
  if (!goals) return ok(params);
  // A goal must fit the board, and the quickest way to a board of the right shape is to draw one.
  const sample = await generateLevel(pool, { ...params, params: params.params.split(narrowing.letter)[0] });
  if (!sample.ok) return sample;
  const chosen = goal === undefined ? sample : withGoal(sample.value, goal);
  if (!chosen.ok) return chosen;
  const { identity } = gameOf(sample.value);
  const isPlain = !isUnsolvable && identity(chosen.value) === identity(sample.value);
  return ok(isPlain ? params : { ...params, variant: { sameGoalAs: chosen.value, isUnsolvable } });
}
