// Every bound and proof is set against a plain search that shares no code with the solver.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chunk, range } from 'es-toolkit';
import { dice } from '../../../src/base/random';
import { naturalSquare, scrambled } from '../../../src/games/magic-square/rules';
import { after, boardOf, inverse, manhattan } from '../../../src/games/magic-square/solver/board';
import { Bounds } from '../../../src/games/magic-square/solver/bounds';
import { ConflictSearch } from '../../../src/games/magic-square/solver/conflict-search';
import { SHARES } from '../../../src/games/magic-square/solver/depth-first';
import { fifteenTable, lookupsFor } from '../../../src/games/magic-square/solver/fifteen/partitions';
import { FifteenSearch } from '../../../src/games/magic-square/solver/fifteen/search';
import { Iterations } from '../../../src/games/magic-square/solver/iteration';
import { asMoveFilter, MOVE_FILTER, NO_BACKTRACKING } from '../../../src/games/magic-square/solver/move-filter';
import { databasesTable } from '../../../src/games/magic-square/solver/patterns/database';
import { MOST_ROWS, ROW } from '../../../src/games/magic-square/solver/patterns/layout';
import { catalogueFor } from '../../../src/games/magic-square/solver/patterns/partitions';
import { PatternSearch } from '../../../src/games/magic-square/solver/patterns/search';
import { Proof } from '../../../src/games/magic-square/solver/proof';
import { solveRowByRow } from '../../../src/games/magic-square/solver/row-by-row/steps';
import { solveMagicSquare } from '../../../src/games/magic-square/solver/solve';
import { createResources, finish as finishJob } from '../../support/examples';
import { plainFewest, plainSearch, wander, wayHome, withGapHome } from './plain-search';
import { shortest } from './shortest';

const { tables } = createResources();
const finish = (work) => finishJob(() => work);
const inKernel = (table) => ({ table, workerIndex: 3 });

/** The board's own partitions and symmetries, with each pattern halved so that its database is quick to build. */
function halvedCatalogue(shape, gapHome) {
  const halves = ({ pattern: { homes, gap }, symmetry }) =>
    chunk(homes, 3).map((half) => ({ symmetry, pattern: { homes: half, gap } }));
  const whole = catalogueFor(shape, gapHome).partitions.map((lookups) => lookups.flatMap(halves));
  const partitions = whole.slice(0, Math.floor(16 / whole[0].length));
  const patterns = partitions.flat().map(({ pattern }) => pattern);
  return { catalogue: { patterns, partitions }, table: finish(databasesTable('halves', shape, patterns).build()) };
}

describe('Magic Square proofs', () => {
  let filter;
  before(() => (filter = asMoveFilter(finish(tables.get(MOVE_FILTER)))));

  function patternSearch(level, way, board = boardOf(level)) {
    const catalogue = catalogueFor(board, board.gapHome);
    return new PatternSearch(board, way, filter, catalogue, inKernel(finish(tables.get(catalogue.definition))));
  }

  it('in the 4×4 kernel agree with a plain search, for every home of the gap, with the filter and without', () => {
    const roll = dice('kernel');
    const table = inKernel(finish(tables.get(fifteenTable())));
    const fewestOf = (level) => shortest(new FifteenSearch(boardOf(level), roll(2) ? filter : NO_BACKTRACKING, table));
    for (const gapHome of range(16)) {
      const level = withGapHome({ rows: 4, columns: 4 }, gapHome, roll);
      const all = plainSearch(level, 6000);
      for (const { tiles, fewest } of range(150).map(() => all[roll(all.length)]))
        assert.equal(fewestOf({ ...level, tiles }), fewest);
      for (const far of range(3).map(() => wander(level, 30, roll).level))
        assert.equal(fewestOf(far), plainFewest(far));
    }
  });

  describe('on pattern databases', () => {
    for (const [rows, columns] of [
      [2, 4],
      [4, 2],
      [3, 3],
      [2, 5],
      [6, 2],
      [3, 4],
    ]) {
      it(`agree with a plain search of ${columns}×${rows} boards, for every home of the gap`, () => {
        const roll = dice('patterns');
        for (const gapHome of range(rows * columns)) {
          const level = withGapHome({ rows, columns }, gapHome, roll);
          const all = plainSearch(level, 6000);
          for (const position of range(60).map(() => all[roll(all.length)])) {
            assert.equal(
              shortest(patternSearch({ ...level, tiles: position.tiles }, wayHome(position))),
              position.fewest,
            );
          }
        }
      });
    }

    it('are exact where one pattern holds every tile', () => {
      const level = naturalSquare({ rows: 2, columns: 3 });
      for (const position of plainSearch(level, Infinity)) {
        assert.equal(patternSearch({ ...level, tiles: position.tiles }, wayHome(position)).estimate, position.fewest);
      }
    });

    it('divide the tiles of every shape, for every home of the gap, within the memory limit', () => {
      for (const shape of range(2, 10).flatMap((rows) => range(2, 10).map((columns) => ({ rows, columns })))) {
        const cells = range(shape.rows * shape.columns);
        for (const gapHome of cells.length <= 25 ? cells : []) {
          const { definition, partitions } = catalogueFor(shape, gapHome);
          assert.ok(definition.bytes + definition.scratchBytes < 200e6 && partitions.flat().length <= 16);
          for (const lookups of partitions) {
            const tiles = lookups.flatMap(({ pattern, symmetry }) =>
              pattern.homes.map((home) => symmetry.cells.indexOf(home)),
            );
            assert.deepEqual(
              [...tiles, gapHome].sort((a, b) => a - b),
              cells,
            );
          }
        }
      }
    });

    it('keep their patterns for as long as their tables keep their names, since a stale file would prove wrongly', () => {
      const shapes = range(2, 10).flatMap((rows) => range(2, 10).map((columns) => ({ rows, columns })));
      const tabled = shapes.filter(({ rows, columns }) => rows * columns > 9 && rows * columns <= 25);
      const catalogues = tabled.flatMap((shape) =>
        range(shape.rows * shape.columns).map((home) => catalogueFor(shape, home)),
      );
      const contents = [
        ...catalogues.map(({ definition, patterns }) => [definition.name, patterns]),
        ...[0, 1, 5].map((home) => [
          fifteenTable().name,
          lookupsFor(home).map(({ pattern, firstKey }) => [pattern, firstKey]),
        ]),
      ];
      assert.equal(createHash('sha1').update(JSON.stringify(contents)).digest('hex').slice(0, 12), 'ca9386e4142a');
    });

    it('agree with a plain search of 5×5 boards, turned every way, with patterns of three', () => {
      const roll = dice('five');
      const shape = { rows: 5, columns: 5 };
      for (const gapHome of [0, 9, 12, 21]) {
        const { catalogue, table } = halvedCatalogue(shape, gapHome);
        for (let round = 0; round < 50; round++) {
          const { level, way } = wander(withGapHome(shape, gapHome, roll), 26, roll);
          assert.equal(
            shortest(new PatternSearch(boardOf(level), way, filter, catalogue, inKernel(table))),
            plainFewest(level),
          );
        }
      }
    });

    it('agree with a plain search in a table as large as any board has', () => {
      const roll = dice('large table');
      const shape = { rows: 4, columns: 6 };
      const { catalogue } = halvedCatalogue(shape, 0);
      // So many unused patterns spread the zones over nearly all the rows that an entry can name.
      const patterns = [...catalogue.patterns, ...range(3400).map(() => ({ homes: [1, 2], gap: 0 }))];
      const table = finish(databasesTable('large', shape, patterns).build());
      assert.ok(table.length > 0.9 * 4 * ROW * MOST_ROWS);
      for (let round = 0; round < 50; round++) {
        const { level, way } = wander(withGapHome(shape, 0, roll), 26, roll);
        const search = new PatternSearch(boardOf(level), way, filter, { ...catalogue, patterns }, inKernel(table));
        assert.equal(shortest(search), plainFewest(level));
      }
    });
  });

  it('find long solutions whole, and as long from the goal as towards it', () => {
    const roll = dice('long');
    for (let round = 0; round < 4; round++) {
      const natural = naturalSquare({ rows: 2, columns: 7 });
      let level = scrambled(natural, roll);
      while (level.tiles.at(-1) !== 0 || manhattan(boardOf(level)) < 42) level = scrambled(natural, roll);
      const [there, back] = [level, { ...level, tiles: level.goal, goal: level.tiles }].map((each) =>
        shortest(patternSearch(each, finish(solveRowByRow(each)))),
      );
      assert.ok(there === back && there > 64);
    }
  });

  it('are the same where there is no shared memory, as in most browsers', () => {
    const levels = [4, 3].map((rows) => scrambled(naturalSquare({ rows, columns: 4 }), dice('browser')));
    const script = `
      delete globalThis.SharedArrayBuffer;
      const { solveHere } = require('./test/support/examples');
      for (const level of JSON.parse(process.argv[1])) solveHere(level, { seconds: 60 }).then((verdict) => console.log([verdict.lowerBound, verdict.moves.length].join(' ')));`;
    const { stdout } = spawnSync(process.execPath, ['--require', 'tsx/cjs', '--eval', script, JSON.stringify(levels)]);
    const fewest = levels.map((level) => finishJob((budget) => solveMagicSquare(level, budget), 60).lowerBound);
    assert.equal(`${stdout}`, fewest.map((moves) => `${moves} ${moves}\n`).join(''));
  });

  it('settle the hardest boards of up to 12 cells within a few hundred turns', () => {
    const hardest = [
      [{ rows: 2, columns: 5 }, [0, 5, 3, 2, 1, 9, 4, 8, 7, 6], 55],
      [{ rows: 2, columns: 6 }, [0, 6, 4, 3, 8, 1, 11, 5, 10, 9, 2, 7], 80],
      [{ rows: 3, columns: 4 }, [0, 3, 2, 1, 8, 7, 6, 5, 4, 11, 10, 9], 53],
    ];
    for (const [shape, tiles, fewest] of hardest) {
      let turns = 0;
      const budget = {
        secondsLeft: () => 0.2,
        reserve: () => true,
        release() {},
        tables: createResources().tables,
      };
      const search = solveMagicSquare({ ...naturalSquare(shape), tiles }, budget);
      let step;
      while (!(step = search.next()).done) assert.ok(++turns < 1500);
      assert.deepEqual([step.value.moves?.length, step.value.lowerBound], [fewest, fewest]);
    }
  });

  describe('shared out', () => {
    /** Workers that take turns at random, share out every iteration, and hear each other late. */
    function poolProves(level, way, searchesOf, roll) {
      const board = boardOf(level);
      const inboxes = searchesOf.map(() => []);
      const members = searchesOf.map((searchOf, workerIndex) => {
        const tell = (news) => inboxes.forEach((inbox, other) => other !== workerIndex && inbox.push(news));
        const pool = { workerIndex, size: inboxes.length, tell, hear: () => inboxes[workerIndex].splice(0, roll(3)) };
        const bounds = new Bounds(way, manhattan(board), pool);
        const iterations = Object.assign(new Iterations(searchOf(board), board, bounds, { pool }), {
          forecast: () => Infinity,
        });
        function* prove() {
          while (!bounds.haveMet) yield* iterations.run(bounds.lower);
        }
        return { bounds, work: prove() };
      });
      for (;;) {
        const { bounds, work } = members[roll(members.length)];
        bounds.listen();
        if (work.next().done) return [bounds.lower, bounds.path.length, manhattan(after(board, bounds.path))];
      }
    }

    it('agree with a plain search, whatever estimate, filter and direction each worker has', () => {
      const roll = dice('pool');
      const fifteen = inKernel(finish(tables.get(fifteenTable())));
      for (let round = 0; round < 500; round++) {
        const isSquare = round % 2 === 0;
        const shape = { rows: isSquare ? 4 : 3, columns: 4 };
        const { level, way } = wander(withGapHome(shape, roll(12), roll), 28, roll);
        const choices = [
          (board) => new ConflictSearch(board, NO_BACKTRACKING),
          (board) => new ConflictSearch(inverse(board), filter),
          (board) => (isSquare ? new FifteenSearch(board, filter, fifteen) : patternSearch(level, way, board)),
        ];
        const fewest = plainFewest(level);
        const pool = range(1 + roll(4)).map(() => choices[roll(3)]);
        assert.deepEqual(poolProves(level, way, pool, roll), [fewest, fewest, 0]);
      }
    });

    it('agree with a plain search on thousands of boards of every shape that has databases', function () {
      this.timeout(180_000);
      const roll = dice('shapes');
      const shapes = range(2, 10).flatMap((rows) => range(2, 10).map((columns) => ({ rows, columns })));
      for (const shape of shapes.filter(({ rows, columns }) => rows * columns > 9 && rows * columns <= 25)) {
        const cells = shape.rows * shape.columns;
        for (const gapHome of [cells - 1, roll(cells)]) {
          const { catalogue, table } =
            cells <= 12
              ? {
                  catalogue: catalogueFor(shape, gapHome),
                  table: finish(tables.get(catalogueFor(shape, gapHome).definition)),
                }
              : halvedCatalogue(shape, gapHome);
          for (let round = 0; round < 50; round++) {
            const { level, way } = wander(withGapHome(shape, gapHome, roll), 14 + roll(18), roll);
            // Short turns in one workspace make the searches move out of each other's way all the time.
            const searchOf = (board) =>
              Object.assign(
                new PatternSearch(board, way, roll(4) ? filter : NO_BACKTRACKING, catalogue, inKernel(table)),
                { stepsPerTurn: 1 + roll(500) },
              );
            const fewest = plainFewest(level);
            // The way back is often a shortest one, so it is made longer to leave the search something to find.
            const longer = [way[0], level.tiles.indexOf(0), ...way];
            assert.deepEqual(poolProves(level, longer, Array(1 + roll(4)).fill(searchOf), roll), [fewest, fewest, 0]);
          }
        }
      }
    });

    it('leave a long build to the first worker, whom nothing interrupts, while the others give up their turns', () => {
      const level = scrambled(naturalSquare({ rows: 5, columns: 5 }), dice('build'));
      const board = boardOf(level);
      const buildSteps = (workerIndex) => {
        let [steps, looks] = [0, 0];
        const absent = {
          has: () => false,
          *get(definition) {
            if (definition.isShipped) return yield* tables.get(definition);
            for (; steps < 5000; steps++) yield;
            return undefined;
          },
          *find() {
            yield void looks++;
          },
        };
        const budget = { secondsLeft: () => 600, tables: absent, pool: { workerIndex, size: 2 } };
        const proof = new Proof(board, new Bounds(finish(solveRowByRow(level)), manhattan(board)), budget);
        const turns = [...proof.turns(1000)].length;
        return { steps, looks, hasStoppedEarly: turns < 1000 };
      };
      assert.deepEqual(buildSteps(0), { steps: 5000, looks: 0, hasStoppedEarly: false });
      assert.deepEqual(buildSteps(1), { steps: 0, looks: 1, hasStoppedEarly: true });
    });

    it('come out about equal', () => {
      const search = new ConflictSearch(
        boardOf(scrambled(naturalSquare({ rows: 5, columns: 5 }), dice('shares'))),
        filter,
      );
      const sizes = range(SHARES).map((share) => {
        const before = search.steps;
        finish(search.within(search.estimate + 8, { share }));
        return search.steps - before;
      });
      assert.ok(Math.max(...sizes) < search.steps / 5);
    });
  });
});
