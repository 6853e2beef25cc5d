import { Semaphore } from 'es-toolkit';
import type { Level } from '../core/game';
import type { Verdict } from '../core/search';
import { isSettled } from '../core/verdict';
import type { SolverClient } from './client';

/** A worker that holds this many levels does not run dry while its answers wait to be read. */
const LEVELS_PER_WORKER = 4;
/** How far the glances may run ahead of the verdict that is due. */
const AHEAD = 256;

/** The levels' verdicts, in order. Easy levels are solved side by side, and hard ones one at a time. */
export async function* solveList(
  solver: SolverClient,
  levels: readonly Level[],
  seconds: number,
): AsyncIterable<Verdict> {
  const places = new Semaphore(LEVELS_PER_WORKER * solver.width);
  const glances = new Set<AbortController>();
  async function glance(level: Level): Promise<Verdict> {
    const controller = new AbortController();
    glances.add(controller);
    await places.acquire();
    const verdict = await solver.glance(level, { seconds, signal: controller.signal });
    // A hard level keeps its place, or glances at many more would hold up its turn with all workers.
    if (isSettled(verdict)) places.release();
    glances.delete(controller);
    return verdict;
  }

  const ahead = levels.slice(0, AHEAD).map(glance);
  try {
    for (const [index, level] of levels.entries()) {
      const glanced = await ahead.shift()!;
      if (index + AHEAD < levels.length) ahead.push(glance(levels[index + AHEAD]));
      yield await solver.followUp(level, glanced, { seconds });
      if (!isSettled(glanced)) places.release();
    }
  } finally {
    for (const controller of glances) controller.abort();
  }
}
