import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { MEMORY_LIMIT } from '../../src/solver-pool/worker/memory-budget';

describe('Searches that each fill the memory', () => {
  it('stay within the limit when one worker runs them in a row', () => {
    const script = `
      const { seededSquare } = require('./src/games/magic-square/rules');
      const { nodeWorkers } = require('./src/platform/node/workers');
      const { SolverPool } = require('./src/solver-pool/client/solver-pool');
      (async () => {
        const pool = new SolverPool(nodeWorkers({ dist: require('./test/support/examples').DIST }));
        const trial = { level: seededSquare({ rows: 9, columns: 9 }, 'full'), order: 'UDLR', limit: 1e9 };
        const [before, limits] = [process.memoryUsage.rss(), []];
        for (const search of ['bfs', 'dfs', 'greedy:misplaced', 'greedy:manhattan', 'astar:misplaced'])
          limits.push((await pool.run('countSearch', { ...trial, search }, { seconds: Infinity })).value.limit);
        console.log(JSON.stringify({ limits, added: 1024 * process.resourceUsage().maxRSS - before }));
      })();`;
    const { stdout } = spawnSync(process.execPath, ['--require', 'tsx/cjs', '--eval', script], { encoding: 'utf8' });
    const { limits, added } = JSON.parse(stdout);
    assert.deepEqual(limits, Array(5).fill('memory'));
    assert.ok(added < MEMORY_LIMIT, `${added} bytes`);
  });
});
