import { MOVE_FILTER } from '../puzzles/magic-square/solver/move-filter';
import { patternsRecipe } from '../puzzles/magic-square/solver/partitions';
import type { Work } from '../puzzles/search';
import { readTable, writeTable } from '../solving/table-file';

/** Computes the tables that take too long to build on first use. */
function* buildTables(folder: string): Work<void> {
  for (const recipe of [MOVE_FILTER, patternsRecipe()]) {
    if (!(yield* readTable(folder, recipe))) yield* writeTable(folder, recipe, yield* recipe.build());
  }
}

if (process.argv.length === 3) {
  const work = buildTables(process.argv[2]);
  while (!work.next().done);
} else {
  console.error('Usage: build-tables FOLDER');
  process.exitCode = 2;
}
