// npm run fuzz-tables   proofs on the real databases of every shape, which the unit tests have no time to build
import assert from 'node:assert/strict';
import { range } from 'es-toolkit';
import { dice } from '../../src/base/random';
import { boardOf } from '../../src/games/magic-square/solver/board';
import { NO_BACKTRACKING } from '../../src/games/magic-square/solver/move-filter';
import { catalogueFor, LARGEST_PATTERNED } from '../../src/games/magic-square/solver/patterns/partitions';
import { PatternSearch } from '../../src/games/magic-square/solver/patterns/search';
import { plainFewest, wander, withGapHome } from '../games/magic-square/plain-search';
import { shortest } from '../games/magic-square/shortest';
import { finish } from '../support/examples';

const BOARDS = 200;
const { FUZZ_SEED = `${Date.now() % 1e9}` } = process.env;
console.log(`FUZZ_SEED=${FUZZ_SEED}`);
const roll = dice(FUZZ_SEED);

const shapes = range(2, 10).flatMap((rows) => range(2, 10).map((columns) => ({ rows, columns })));
for (const shape of shapes.filter(({ rows, columns }) => rows * columns > 12 && rows * columns <= LARGEST_PATTERNED)) {
  const gapHome = roll(shape.rows * shape.columns);
  const catalogue = catalogueFor(shape, gapHome);
  const table = finish(() => catalogue.definition.build());
  for (let round = 0; round < BOARDS; round++) {
    const { level, way } = wander(withGapHome(shape, gapHome, roll), 14 + roll(20), roll);
    const search = new PatternSearch(boardOf(level), way, NO_BACKTRACKING, catalogue, { table, workerIndex: 0 });
    assert.equal(shortest(search), plainFewest(level), JSON.stringify(level));
  }
  console.log(`${catalogue.definition.name}: ${BOARDS} boards agree with a plain search.`);
}
