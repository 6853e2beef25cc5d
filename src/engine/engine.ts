// Solve, check and generate for callers who hold plain data: the library, and the tools for agents. This file only
// reads the arguments. Each result is put together by the same function that the command line uses.
import { attempt } from 'es-toolkit';
import { ok, refuse, type Result } from '../base/result';
import { listed } from '../base/words';
import { DIRECTION_READINGS } from '../core/solution';
import { DEFAULT_SECONDS } from '../core/verdict';
import { type GoalChoice } from '../level-files/goal-choice';
import { parseGoalChoice, onlyReading, readBoards, unreadable, type Reading } from '../level-files/read';
import type { SolverPool } from '../solver-pool/client/solver-pool';
import type * as api from './api';
import { checkReading } from './check';
import { dataOfGenerated, generateLevel, parseWishes, withOrigin } from './generate';
import { solveResult } from './solve';

export const invalid = (message: string): api.Invalid => ({ status: 'invalid', message });

/** Text and bytes stay as they are, and anything else is read as its JSON would be. */
export function toContent(input: unknown): string | Uint8Array {
  if (typeof input === 'string' || input instanceof Uint8Array) return input;
  return attempt(() => JSON.stringify(input))[1] ?? '';
}

/** A script without types may pass anything. */
const isObject = (options: unknown): boolean => typeof options === 'object' && options !== null;
const NO_OPTIONS = 'The options must be an object.';

export function parseGoalInput(goal: unknown): Result<GoalChoice | undefined> {
  if (goal === undefined) return ok(undefined);
  const choice = parseGoalChoice(String(toContent(goal)));
  return choice.ok ? choice : refuse(`goal: ${choice.reason}`);
}

function readInput(level: api.LevelInput, { goal, seconds = DEFAULT_SECONDS }: api.SolveOptions): Reading {
  if (!(seconds > 0)) return unreadable('seconds must be a number above 0.');
  const choice = parseGoalInput(goal);
  return choice.ok ? onlyReading(readBoards(toContent(level), choice.value)) : unreadable(choice.reason);
}

export async function solve(
  pool: SolverPool,
  level: api.LevelInput,
  options: api.SolveOptions,
): Promise<api.SolveResult> {
  if (!isObject(options)) return invalid(NO_OPTIONS);
  const { seconds = DEFAULT_SECONDS, signal } = options;
  const reading = readInput(level, options);
  const verdict = reading.level && (await pool.solve(reading.level, { seconds, signal }));
  signal?.throwIfAborted();
  return solveResult(reading, verdict);
}

export async function check(
  pool: SolverPool,
  level: api.LevelInput,
  moves: string | readonly unknown[],
  options: api.CheckOptions,
): Promise<api.CheckResult> {
  if (!isObject(options)) return invalid(NO_OPTIONS);
  const { seconds = DEFAULT_SECONDS, signal, directions } = options;
  if (directions !== undefined && !DIRECTION_READINGS.includes(directions))
    return invalid(`directions must be ${listed(DIRECTION_READINGS, 'or')}.`);
  const output = typeof moves === 'string' || Array.isArray(moves) ? moves : String(toContent(moves));
  const result = await checkReading(readInput(level, options), output, {
    solve: pool.solve,
    seconds,
    signal,
    directions,
  });
  signal?.throwIfAborted();
  return result;
}

export async function generate(pool: SolverPool, options: api.GenerateOptions): Promise<api.GenerateResult> {
  if (!isObject(options)) return invalid(NO_OPTIONS);
  const { signal, ...wishes } = options;
  const goal = parseGoalInput(wishes.goal);
  if (!goal.ok) return invalid(goal.reason);
  const request = await parseWishes(pool, { ...wishes, goal: goal.value }, (key) => `"${key}"`);
  signal?.throwIfAborted();
  if (!request.ok) return invalid(request.reason);
  const level = await generateLevel(pool, request.value, signal);
  signal?.throwIfAborted();
  return level.ok
    ? dataOfGenerated(withOrigin(level.value, request.value), { goal: goal.value })
    : invalid(level.reason);
}
