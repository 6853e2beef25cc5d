import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Level } from '../../core/game';
import type { Verdict } from '../../core/search';
import { SolverClient, wantsCrew } from '../../solving/client';
import type { Workers } from '../../solving/ports';
import { Scheduler } from '../../solving/scheduler';
import { solveList } from '../../solving/solve-list';
import { tableFiles, type Folders } from './tables';
import { nodeWorkers } from './workers';

const folders = (): Folders => ({
  dist: __dirname,
  cache: join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'puzzles'),
});

/** The command has nothing else to do, so its own thread is the first worker, and an easy level starts no other. */
function startingHere(): Workers {
  const threads = nodeWorkers(folders());
  return {
    cores: threads.cores,
    start(events, rank) {
      if (rank > 0) return threads.start(events, rank);
      const scheduler = new Scheduler({ files: tableFiles(folders()), reply: events.reply, defer: setImmediate });
      return { post: (request) => scheduler.receive(request), stop: () => scheduler.close() };
    },
  };
}

const clientOf = (workers: Workers): SolverClient =>
  Object.assign(new SolverClient(workers), { onDamage: (message: string) => console.error(`puzzles: ${message}`) });

/** The levels' verdicts, in order, with `seconds` for each. The work stops when the consumer does. */
export async function* solveAll(levels: readonly Level[], seconds: number): AsyncIterable<Verdict> {
  const solver = clientOf(startingHere());
  if (levels.filter(wantsCrew).length > 1) solver.wake();
  try {
    yield* solveList(solver, levels, seconds);
  } finally {
    await solver.repaired;
    solver.dispose();
  }
}

/** For the generators, and for the text game, which reads the keyboard while it waits for a hint. To be disposed of. */
export const backgroundSolver = (): SolverClient => clientOf(nodeWorkers(folders()));
