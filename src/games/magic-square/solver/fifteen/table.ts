import { squareShape } from '../../../../base/grid';
import type { Work } from '../../../../core/search';
import { cellsApart, lowestBit } from '../board';
import type { Pattern } from '../patterns/database';
import { DatabaseBuilder } from '../patterns/database-builder';
import { ROW, SLOTS } from '../patterns/layout';
import { ORDERS_LENGTH, setOf, tabulateOrders, Zones } from '../patterns/placements';

export const FOUR_BY_FOUR = squareShape(4);

export const placements = ({ homes }: Pattern): number => 16 ** homes.length;

/**
 * One tile's bits of the key to a placement. All tiles' quadrants go in the high half and their places within the
 * quadrant in the low half, so that placements a few moves apart tend to share a page and a cache line.
 */
export function keyBits({ homes }: Pattern, index: number, cell: number): number {
  const withinQuadrant = (cell & 1) | ((cell >> 1) & 2);
  const quadrant = ((cell >> 1) & 1) | ((cell >> 2) & 2);
  return (withinQuadrant | (quadrant << (2 * homes.length))) << (2 * index);
}

/** More are so rare that counting them is not worth a table twice the size, with its cache misses. */
const MOST_DETOURS = 3;
export const KEYS_PER_BYTE = 4;
const KEY_BITS = 24;

/** How often the pattern's tiles must make two moves more than their Manhattan distance, to get home past each other. */
export const detoursAt = (table: Uint8Array, key: number): number => (table[key >> 2] >> ((key & 3) << 1)) & 3;

/** Writes the pattern's part of the table. */
export function* tabulate(pattern: Pattern, table: Uint8Array): Work<void> {
  const { homes, gap } = pattern;
  const zones = new Zones(FOUR_BY_FOUR, homes.length);
  yield* zones.enumerate();
  const graph = {
    zones: zones.count,
    orders: new Uint16Array(ORDERS_LENGTH),
    moves: { words: new Int32Array(ROW * (1 + zones.count)), first: 1, stride: 1 },
  };
  tabulateOrders(graph.orders);
  yield* zones.tabulateMoves(graph.moves);

  // At `16 * tile + cell`, the tile's distance from home above its bits of the key, so that one sum gives both.
  const terms = new Int32Array(16 * homes.length).map(
    (_, at) => (cellsApart(homes[at >> 4], at & 15, 4) << KEY_BITS) | keyBits(pattern, at >> 4, at & 15),
  );
  const cells = new Uint8Array(homes.length);
  table.fill(0xff, 0, placements(pattern) / KEYS_PER_BYTE);
  yield* new DatabaseBuilder(graph).from(zones.zoneOf(setOf(homes), gap), ({ zone, distance, orders, count }) => {
    for (let rest = zones.taken[zone], slot = 0; rest !== 0; rest &= rest - 1) cells[slot++] = lowestBit(rest);
    for (let index = 0; index < count; index++) {
      const slots = SLOTS + 8 * orders[index];
      let sum = 0;
      for (let tile = 0; tile < cells.length; tile++) sum += terms[16 * tile + cells[graph.orders[slots + tile]]];
      lower(table, sum & ((1 << KEY_BITS) - 1), (distance - (sum >> KEY_BITS)) >> 1);
    }
  });
}

/** The table does not know where the gap is, so it keeps the fewest detours of any region. */
function lower(table: Uint8Array, key: number, detours: number): void {
  if (detours >= MOST_DETOURS) return;
  const old = detoursAt(table, key);
  if (detours < old) table[key >> 2] ^= (old ^ detours) << ((key & 3) << 1);
}
