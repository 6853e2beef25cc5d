// A placement of a pattern's tiles is a zone and an order. The zone says which cells they take and in which of the
// regions between them the gap is. The order says which tile is in which of those cells, in reading order: its slot.
import { range } from 'es-toolkit';
import { binomial } from '../../../../base/counting';
import type { Shape } from '../../../../base/grid';
import type { Work } from '../../../../core/search';
import { lowestBit, neighbourTable, NO_CELL } from '../board';
import { MOST_TILES, ORDERS, ROW, SHIFT_BITS, SLOTS } from './layout';

export const NO_SHIFT = 0;
const shiftOf = (from: number, to: number): number => (from === to ? NO_SHIFT : from * MOST_TILES + to);

export const ORDERS_LENGTH = SLOTS + 8 * ORDERS;

/** At `ORDERS * shift + order`, the order after the shift. Order 0 has every tile in the slot of its own number. */
export function tabulateOrders(orders: Uint16Array): void {
  const all = permutations(range(MOST_TILES));
  const nameOf = (tiles: readonly number[]): number => tiles.reduce((name, tile) => 8 * name + tile, 0);
  const numbers = new Map(all.map((tiles, order) => [nameOf(tiles), order]));
  all.forEach((tiles, order) =>
    tiles.forEach((tile, from) => {
      orders[SLOTS + 8 * order + tile] = from;
      const others = tiles.toSpliced(from, 1);
      for (let to = 0; to < MOST_TILES; to++) {
        orders[ORDERS * shiftOf(from, to) + order] = numbers.get(nameOf(others.toSpliced(to, 0, tile)))!;
      }
    }),
  );
}

const permutations = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

/** Sets of cells are bit masks. */
export const setOf = (cells: readonly number[]): number => cells.reduce((set, cell) => set | (1 << cell), 0);

function sizeOf(set: number): number {
  let size = 0;
  for (; set !== 0; set &= set - 1) size++;
  return size;
}

/** Gosper's hack: the next larger number with as many bits. */
function nextSet(set: number): number {
  const carried = set + (set & -set);
  return carried | ((set ^ carried) >> (2 + lowestBit(set)));
}

/** Gives the cells that the gap can get to from `start` without moving a tile out of `taken`. */
export function regionFinder({ rows, columns }: Shape): (start: number, taken: number) => number {
  const all = 2 ** (rows * columns) - 1;
  const westEdge = setOf(range(0, rows * columns, columns));
  return (start, taken) => {
    for (let region = 1 << start; ;) {
      const around =
        (region << columns) | (region >> columns) | ((region << 1) & ~westEdge) | ((region & ~westEdge) >> 1);
      const wider = region | (around & all & ~taken);
      if (wider === region) return region;
      region = wider;
    }
  };
}

/** Where the zones' moves are in a table: a row for each zone, the `first` and then every `stride`th. */
export interface MoveRows {
  readonly words: Int32Array;
  readonly first: number;
  readonly stride: number;
}

export const zoneRow = ({ first, stride }: MoveRows, zone: number): number => first + zone * stride;

const ZONES_PER_YIELD = 2048;

/** Numbers the zones of so many tiles. They are the same whichever tiles those are, so patterns of a size share them. */
export class Zones {
  /** By zone, the set of cells that the tiles take. */
  readonly taken: number[] = [];
  private readonly regions: number[] = [];
  /** By a set's rank in the combinatorial number system, which is the order of `nextSet`. */
  private readonly firstZones: number[] = [];
  private readonly binomials = new Int32Array(8 * 32).map((_, at) => binomial(at >> 3, at & 7));
  private readonly neighbours: Int8Array;

  constructor(
    private readonly shape: Shape,
    readonly tiles: number,
  ) {
    this.neighbours = neighbourTable(shape);
  }

  get count(): number {
    return this.taken.length;
  }

  *enumerate(): Work<void> {
    const all = 2 ** (this.shape.rows * this.shape.columns) - 1;
    const regionAt = regionFinder(this.shape);
    for (let taken = 2 ** this.tiles - 1; taken <= all; taken = nextSet(taken)) {
      if (this.firstZones.push(this.count) % ZONES_PER_YIELD === 0) yield;
      for (let open = all & ~taken; open !== 0;) {
        const region = regionAt(lowestBit(open), taken);
        this.taken.push(taken);
        this.regions.push(region);
        open &= ~region;
      }
    }
  }

  zoneOf(taken: number, gap: number): number {
    let rank = 0;
    for (let rest = taken, slot = 1; rest !== 0; rest &= rest - 1) rank += this.binomials[8 * lowestBit(rest) + slot++];
    let zone = this.firstZones[rank];
    while (((this.regions[zone] >> gap) & 1) === 0) zone++;
    return zone;
  }

  /**
   * Fills the row of each zone, and calls zones by their rows. At `4 * slot + direction` is the move in which the gap
   * goes that way and swaps with that slot's tile, or 0 if it cannot.
   */
  *tabulateMoves(rows: MoveRows): Work<void> {
    for (let zone = 0; zone < this.count; zone++) {
      if (zone % ZONES_PER_YIELD === 0) yield;
      this.tabulateZone(zone, rows);
    }
  }

  private tabulateZone(zone: number, rows: MoveRows): void {
    const taken = this.taken[zone];
    for (let rest = taken, slot = 0; rest !== 0; rest &= rest - 1, slot++) {
      const cell = lowestBit(rest);
      for (let direction = 0; direction < 4; direction++) {
        const gap = this.neighbours[4 * cell + (direction ^ 2)];
        if (gap === NO_CELL || ((this.regions[zone] >> gap) & 1) === 0) continue;
        const moved = taken ^ (1 << cell) ^ (1 << gap);
        const shift = shiftOf(slot, sizeOf(moved & ((1 << gap) - 1)));
        const row = zoneRow(rows, this.zoneOf(moved, cell));
        rows.words[zoneRow(rows, zone) * ROW + 4 * slot + direction] = (row << SHIFT_BITS) | shift;
      }
    }
  }
}
