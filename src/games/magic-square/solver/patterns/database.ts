// A pattern is a few tiles, and its database says how many moves of their own they need to get home from any placement
// (Korf and Felner, "Disjoint pattern database heuristics"). These databases also know the gap's region, as Clausecker
// and Reinefeld's zero-aware ones do. Every move of a pattern's tile then changes its distance by exactly one, so the
// distance's second bit is all that has to be stored: it tells a step nearer from a step further.
import { sumBy, uniq } from 'es-toolkit';
import { binomial, factorial } from '../../../../base/counting';
import type { Shape } from '../../../../base/grid';
import type { TableDefinition, Work } from '../../../../core/search';
import { allocateTable } from '../../../../core/table-memory';
import { WORKSPACE_BYTES } from '../batched/layout';
import { DatabaseBuilder, builderBytes } from './database-builder';
import { MOST_ROWS, ROW } from './layout';
import { ORDERS_LENGTH, zoneRow, setOf, tabulateOrders, Zones } from './placements';

export interface Pattern {
  /** In rising order. */
  readonly homes: readonly number[];
  /** A cell of the region where the gap ends. */
  readonly gap: number;
}

/**
 * A table holds the orders, two words for each pattern, and then the zones of each size. A zone has a row of moves, and
 * right after it a row of bits for each pattern: a search that has read the bits soon wants the moves, on the same page.
 */
const DIRECTORY = ORDERS_LENGTH / 2;

export class PatternDatabases {
  readonly words: Int32Array;
  readonly orders: Uint16Array;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.words = new Int32Array(buffer, byteOffset, length / 4);
    this.orders = new Uint16Array(buffer, byteOffset, ORDERS_LENGTH);
  }

  /** The zone in which the pattern is at home. */
  goalZone(pattern: number): number {
    return this.words[DIRECTORY + 2 * pattern];
  }

  /** How many rows after a zone's moves the pattern's bits for that zone are. */
  rowsToBits(pattern: number): number {
    return this.words[DIRECTORY + 2 * pattern + 1];
  }
}

/** Slightly more than the zones of so many tiles: the smaller the board, the more often they cut it up. */
const roughZones = ({ rows, columns }: Shape, tiles: number): number =>
  Math.ceil(binomial(rows * columns, tiles) * (1 + 14 / (rows * columns)));

const sizesOf = (patterns: readonly Pattern[]): number[] => patterns.map(({ homes }) => homes.length);

export function roughBytes(shape: Shape, patterns: readonly Pattern[]): number {
  const sizes = sizesOf(patterns);
  return 4 * (DIRECTORY + ROW * sumBy([...sizes, ...uniq(sizes)], (tiles) => roughZones(shape, tiles)));
}

export const databasesTable = (name: string, shape: Shape, patterns: readonly Pattern[]): TableDefinition => ({
  name,
  bytes: roughBytes(shape, patterns),
  scratchBytes: sumBy(uniq(sizesOf(patterns)), (tiles) => builderBytes(roughZones(shape, tiles))),
  workspaceBytes: WORKSPACE_BYTES,
  build: (onProgress) => buildDatabases(shape, patterns, onProgress),
});

function* buildDatabases(
  shape: Shape,
  patterns: readonly Pattern[],
  onProgress?: (done: number) => void,
): Work<Uint8Array> {
  const sizes = uniq(sizesOf(patterns)).map((tiles) => new Zones(shape, tiles));
  for (const zones of sizes) yield* zones.enumerate();
  const zonesOf = ({ homes }: Pattern): Zones => sizes.find(({ tiles }) => tiles === homes.length)!;
  let row = Math.ceil((DIRECTORY + 2 * patterns.length) / ROW);
  const rows = row + sumBy([...sizes, ...patterns.map(zonesOf)], ({ count }) => count);
  if (rows > MOST_ROWS) throw new Error(`A table of ${rows} rows is too large.`);
  const table = allocateTable(4 * ROW * rows, WORKSPACE_BYTES);
  const { words, orders } = new PatternDatabases(table);
  tabulateOrders(orders);

  const placements = sumBy(patterns.map(zonesOf), ({ count, tiles }) => count * factorial(tiles));
  let found = 0;
  for (const zones of sizes) {
    const sameSize = patterns.filter((pattern) => zonesOf(pattern) === zones);
    const moves = { words, first: row, stride: 1 + sameSize.length };
    row = zoneRow(moves, zones.count);
    yield* zones.tabulateMoves(moves);
    const builder = new DatabaseBuilder({ zones: zones.count, orders, moves });
    for (const [index, pattern] of sameSize.entries()) {
      const [goal, rowsToBits] = [zones.zoneOf(setOf(pattern.homes), pattern.gap), 1 + index];
      words.set([zoneRow(moves, goal), rowsToBits], DIRECTORY + 2 * patterns.indexOf(pattern));
      const search = builder.from(goal, ({ zone, distance, bits, count }) => {
        found += count;
        const start = (zoneRow(moves, zone) + rowsToBits) * ROW;
        if (distance & 2) for (let word = 0; word < ROW; word++) words[start + word] |= bits[word];
      });
      while (!search.next().done) yield void onProgress?.(found / placements);
    }
  }
  return table;
}
