import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MOVE_FILTER } from '../puzzles/magic-square/solver/move-filter';
import { patternsRecipe } from '../puzzles/magic-square/solver/partitions';
import type { Work } from '../puzzles/search';
import { fileNames, readTable, TABLE_SUFFIX, writeTable } from '../solving/table-file';

/** Computes the tables that take too long to build on first use, and removes any others so that they are not shipped. */
function* buildTables(folder: string): Work<void> {
  const recipes = [MOVE_FILTER, patternsRecipe()];
  for (const recipe of recipes) {
    if (!(yield* readTable(folder, recipe))) yield* writeTable(folder, recipe, yield* recipe.build());
  }
  const wanted = recipes.flatMap(fileNames);
  for (const file of readdirSync(folder)) {
    if (file.endsWith(TABLE_SUFFIX) && !wanted.includes(file)) rmSync(join(folder, file));
  }
}

if (process.argv.length === 3) {
  const work = buildTables(process.argv[2]);
  while (!work.next().done);
} else {
  console.error('Usage: build-tables FOLDER');
  process.exitCode = 2;
}
