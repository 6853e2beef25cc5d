// Many different levels of one kind: a list, or a pack of files. Levels are drawn from numbered seeds and repeats are
// dropped. Where few levels exist they are counted first, so that a request for too many is refused at once.
import { range, sum, uniqBy } from 'es-toolkit';
import { ok, refuse, type Result } from '../base/result';
import { messageOf } from '../base/words';
import type { Level } from '../core/game';
import { KnownLevels } from '../level-files/repeats';
import { writeData, type LevelData } from '../level-files/write';
import { gameOf, GAMES, titleOf } from '../registry/games';
import { generateLevel, withOrigin, type Generators, type LevelRequest } from './generate';

export const MAX_PACK = 1000;
export const MAX_LIST = 100_000;

/** With one level left among n, 20 n draws in a row miss it once in 500 million times. */
const mostRepeats = (made: number): number => 100 + 20 * made;

const identity = (level: Level): string => gameOf(level).identity(level);

/** Draws until `amount` different levels have passed `accepts`. */
async function* drawLevels(
  pool: Generators,
  request: LevelRequest,
  amount: number,
  { accepts, isCounted, signal }: { accepts?: (level: Level) => boolean; isCounted: boolean; signal?: AbortSignal },
): AsyncGenerator<Result<Level>, void, void> {
  const made = new Set<string>();
  for (let draw = 1, repeats = 0; made.size < amount; draw++) {
    const own = { ...request, seed: `${request.seed}-${draw}` };
    const level = await generateLevel(pool, own, signal);
    if (!level.ok) return yield level;
    const key = identity(level.value);
    if (!made.has(key) && (accepts?.(level.value) ?? true)) {
      made.add(key);
      repeats = 0;
      yield ok(withOrigin(level.value, own));
    } else if (!isCounted && ++repeats > mostRepeats(made.size)) {
      return yield refuse(`Only ${made.size} different ones were found, so ${amount} could not be made.`);
    }
  }
}

/** Every level of the kind, unless there are far more than `enough`. */
async function everyLevel(
  pool: Generators,
  request: LevelRequest,
  enough: number,
  signal?: AbortSignal,
): Promise<Level[] | undefined> {
  const listing = await pool.run('everyLevel', { generatorParams: request, enough }, { seconds: Infinity, signal });
  return listing.ok ? listing.value && uniqBy(listing.value, identity) : undefined;
}

function tooFew(all: number, held: number, amount: number): Result<never> {
  const inFolder = held > 0 ? `, and the folder holds ${held} of them` : '';
  return refuse(`Only ${all} of that kind ${all === 1 ? 'exists' : 'exist'}${inFolder}, so ${amount} cannot be made.`);
}

/** Different levels, one by one. A refusal is the last item. */
export async function* generateList(
  pool: Generators,
  request: LevelRequest,
  amount: number,
): AsyncGenerator<Result<Level>, void, void> {
  const all = await everyLevel(pool, request, Math.min(amount, MAX_PACK));
  if (all?.length && all.length < amount) yield tooFew(all.length, 0, amount);
  else yield* drawLevels(pool, request, amount, { isCounted: !!all });
}

/** Those of the kinds of which any level exists. */
export async function possibleKinds(pool: Generators, kinds: readonly LevelRequest[]): Promise<LevelRequest[]> {
  const listings = await Promise.all(kinds.map((kind) => everyLevel(pool, kind, 0)));
  return kinds.filter((_, index) => listings[index]?.length !== 0);
}

export interface PackRequest {
  /** In rising order. The pack is spread over them. */
  readonly kinds: readonly LevelRequest[];
  readonly amount: number;
  /** The levels that the folder holds already. */
  readonly present: readonly Level[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (made: number) => void;
}

export interface GeneratedPack {
  readonly levels: readonly Level[];
  readonly warning?: string;
}

/** Different levels. One is a mirror image of another, or a built-in challenge, only when no other is left. */
export async function generatePack(pool: Generators, request: PackRequest): Promise<Result<GeneratedPack>> {
  const { kinds, amount, present, signal, onProgress } = request;
  const taken = new Set(present.map(identity));
  const enough = amount + present.length + GAMES[kinds[0].game].challenges().length;
  const [all, free, unrelated]: number[][] = [[], [], []];
  for (const kind of kinds) {
    const listing = await everyLevel(pool, kind, enough, signal);
    // Where there is none at all, the generator's own refusal says why.
    const left = listing?.length ? listing.filter((level) => !taken.has(identity(level))) : undefined;
    all.push(listing?.length ?? Infinity);
    free.push(left?.length ?? Infinity);
    unrelated.push(left?.filter(newcomers(present)).length ?? Infinity);
  }
  if (sum(free) < amount) return tooFew(sum(all), sum(all) - sum(free), amount);

  const shares = spread(amount, free, spread(Math.min(amount, sum(unrelated)), unrelated));
  const isNewcomer = newcomers(present);
  const levels: Level[] = [];
  for (const [index, kind] of kinds.entries()) {
    const lastUnrelated = levels.length + unrelated[index];
    const accepts = (level: Level): boolean =>
      !taken.has(identity(level)) && (levels.length >= lastUnrelated || isNewcomer(level));
    const isCounted = free[index] < Infinity;
    for await (const level of drawLevels(pool, kind, shares[index], { accepts, isCounted, signal })) {
      if (!level.ok) return level;
      levels.push(level.value);
      onProgress?.(levels.length);
    }
  }
  const repeating = amount - sum(unrelated);
  const warning = `No others exist, so ${repeating} of them repeat a built-in challenge, or another level turned or mirrored.`;
  return ok({ levels, ...(repeating > 0 && { warning }) });
}

/** Adds to the shares until they sum to `amount`, evenly from the first to the last, and none beyond its limit. */
export function spread(amount: number, limits: readonly number[], start = limits.map(() => 0)): number[] {
  const shares = [...start];
  while (sum(shares) < amount) {
    const open = [...limits.keys()].filter((index) => shares[index] < limits[index]);
    const round = Math.min(open.length, amount - sum(shares));
    for (const step of range(round)) shares[open[Math.floor(((step + 0.5) * open.length) / round)]]++;
  }
  return shares;
}

/** A test that passes each level once, and none that repeats one passed before. */
function newcomers(present: readonly Level[]): (level: Level) => boolean {
  const known = new KnownLevels();
  for (const level of present) known.add(level, titleOf(level));
  return (level) => {
    const isNew = !known.repeatOf(level);
    if (isNew) known.add(level, titleOf(level));
    return isNew;
  };
}

/** The folder that a pack goes into. */
export interface PackFolder {
  names(): Promise<string[]> | string[];
  write(name: string, text: string): PromiseLike<void> | void;
  /** A file that is not there is no fault. */
  remove(name: string): PromiseLike<void> | void;
}

/** Writes all the levels or none, and returns their files' names. */
export async function savePack(folder: PackFolder, levels: readonly LevelData[]): Promise<Result<string[]>> {
  const names = packFileNames(await folder.names(), levels.length);
  let begun = 0;
  try {
    for (const level of levels) await folder.write(names[begun++], writeData(level, 'json'));
    return ok(names);
  } catch (error) {
    for (const name of names.slice(0, begun)) await folder.remove(name);
    return refuse(`The pack could not be written, and none of it was kept. ${messageOf(error)}`);
  }
}

/** Numbered on from the highest number in the folder, and padded so that they sort the same everywhere. */
export function packFileNames(present: readonly string[], amount: number): string[] {
  const last = present.reduce(
    (most, name) => Math.max(most, Number(/^\d{1,9}(?=\.puzzle\b)/i.exec(name)?.[0] ?? 0)),
    0,
  );
  const digits = Math.max(2, `${last + amount}`.length);
  return range(last + 1, last + amount + 1).map((number) => `${`${number}`.padStart(digits, '0')}.puzzle.json`);
}
