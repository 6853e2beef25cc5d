import { isEqual, range } from 'es-toolkit';
import { DEEPEST, PARTITIONS, VECTOR } from '../batched/layout';
import { BatchedSearch, type KernelTable } from '../batched/search';
import { gapOf, reversed, type Board, type Path } from '../board';
import { STEPS_PER_TURN } from '../depth-first';
import type { MoveFilter } from '../move-filter';
import { PatternDatabases } from './database';
import {
  BITS_ROW,
  ENTRIES,
  ENTRY,
  NODE_BYTES,
  ORDER,
  ORDERS,
  ROW,
  SHIFT_BITS,
  SLOTS,
  TILE,
  TILES,
  ZONE,
} from './layout';
import type { Catalogue } from './partitions';

/** What the kernel does for a whole batch, for one move. */
function entryAfter({ words, orders }: PatternDatabases, entry: number, slide: number): number {
  const order = (entry >> ORDER) & 1023;
  const slot = orders[SLOTS + 8 * order + ((slide >> TILE) & 7)];
  const move = words[(entry >>> ZONE) * ROW + 4 * slot + (slide & 3)];
  const nextZone = move >> SHIFT_BITS;
  const nextOrder = orders[ORDERS * (move & ((1 << SHIFT_BITS) - 1)) + order];
  const secondBit = (words[(nextZone + (slide >> BITS_ROW)) * ROW + (nextOrder >> 5)] >> nextOrder) & 1;
  return (nextZone << ZONE) | (nextOrder << ORDER) | (secondBit << 1) | (~entry & 1);
}

/** What `layout.ts` has at `PACKINGS`. What follows a set's own lanes does not matter. */
const PACKING_TABLE = range(16).flatMap((set) => {
  const bytes = range(VECTOR).filter((byte) => (set >> (byte >> 2)) & 1);
  return [...bytes, ...range(VECTOR - bytes.length)];
});

/** The estimate is the sum of the patterns' distances, in whichever partition that is largest. */
export class PatternSearch extends BatchedSearch {
  readonly stepsPerTurn = 4 * STEPS_PER_TURN;
  protected readonly root = new Uint8Array(NODE_BYTES);
  protected readonly estimates: number[];
  private readonly entries = new Int32Array(this.root.buffer, ENTRIES);
  protected readonly ownTables = new Uint8Array(PACKING_TABLE.length + 4 * VECTOR * this.board.tiles.length);
  /** At `PARTITIONS * (4 * tile + direction) + partition`. */
  private readonly slides = new Int32Array(this.ownTables.buffer, PACKING_TABLE.length);

  /** `solution` is any that the board has. */
  constructor(board: Board, solution: Path, filter: MoveFilter, catalogue: Catalogue, tables: KernelTable) {
    super(board, filter, tables, 'patterns', DEEPEST);
    const databases = new PatternDatabases(tables.table);
    this.estimates = catalogue.partitions.map(() => 0);
    this.ownTables.set(PACKING_TABLE);
    this.root.set(board.tiles, TILES);
    this.startAtGoal(catalogue, databases);
    this.walkBack(solution, databases);
  }

  private startAtGoal({ partitions, patterns }: Catalogue, databases: PatternDatabases): void {
    let entry = 0;
    partitions.forEach((lookups, partition) => {
      for (const { pattern, symmetry } of lookups) {
        const number = patterns.findIndex((other) => isEqual(other, pattern));
        pattern.homes.forEach((home, tile) =>
          symmetry.directions.forEach((seen, direction) => {
            this.slides[PARTITIONS * (4 * symmetry.cells.indexOf(home) + direction) + partition] =
              (databases.rowsToBits(number) << BITS_ROW) | (entry << ENTRY) | (tile << TILE) | seen;
          }),
        );
        this.entries[entry++] = databases.goalZone(number) << ZONE;
      }
    });
  }

  /** The databases only tell how distances change, so they are followed from the goal back to the board. */
  private walkBack(solution: Path, databases: PatternDatabases): void {
    const { board, entries, estimates } = this;
    const tiles = board.tiles.map((_, cell) => cell);
    let gap = board.gapHome;
    for (const cell of reversed(gapOf(board), solution)) {
      const move = 4 * tiles[cell] + this.neighbours.indexOf(cell, 4 * gap) - 4 * gap;
      for (const partition of estimates.keys()) {
        const slide = this.slides[PARTITIONS * move + partition];
        const place = (slide >> ENTRY) & 15;
        const next = entryAfter(databases, entries[place], slide);
        estimates[partition] += ((next - entries[place]) & 3) === 1 ? 1 : -1;
        entries[place] = next;
      }
      tiles[gap] = tiles[cell];
      gap = cell;
    }
  }
}
