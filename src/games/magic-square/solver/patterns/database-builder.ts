import type { Work } from '../../../../core/search';
import { lowestBit } from '../board';
import { ORDERS, ROW, SHIFT_BITS } from './layout';
import { NO_SHIFT, zoneRow, type MoveRows } from './placements';

/** The zones of one size and the moves between them. */
export interface Graph {
  readonly zones: number;
  readonly orders: Uint16Array;
  readonly moves: MoveRows;
}

/** The orders of one zone that a layer has found: a row of bits, and the same as a list. */
export interface Find {
  zone: number;
  distance: number;
  readonly bits: Int32Array;
  readonly orders: Uint16Array;
  count: number;
}

export const builderBytes = (zones: number): number => 2 * 4 * ROW * zones;

const ZONES_PER_YIELD = 1024;

/**
 * Breadth-first search over a pattern's placements, a zone at a time. A move does the same to all of a zone's orders,
 * and most moves leave the order alone, so they carry 32 placements in one operation.
 */
export class DatabaseBuilder {
  /** A row of bits for each zone. A move changes a zone's parity, so this layer and the next can share `reached`. */
  private readonly reached: Int32Array;
  private readonly expanded: Int32Array;
  /** By zone, the last layer that has reached it. */
  private readonly layers: Int16Array;
  private readonly find: Find = {
    zone: 0,
    distance: 0,
    bits: new Int32Array(ROW),
    orders: new Uint16Array(ORDERS),
    count: 0,
  };

  constructor(private readonly graph: Graph) {
    this.reached = new Int32Array(ROW * graph.zones);
    this.expanded = new Int32Array(ROW * graph.zones);
    this.layers = new Int16Array(graph.zones);
  }

  /** Shows `record` every placement once, nearest first, starting with the first order of the goal's zone. */
  *from(goal: number, record: (find: Readonly<Find>) => void): Work<void> {
    const { zones } = this.graph;
    this.expanded.fill(0);
    this.reached.fill(0)[goal * ROW] = 1;
    this.layers.fill(-1)[goal] = 0;
    for (let distance = 0; this.layers.includes(distance); distance++) {
      for (let start = 0; start < zones; start += ZONES_PER_YIELD) {
        this.sweep(start, Math.min(start + ZONES_PER_YIELD, zones), distance, record);
        yield;
      }
    }
  }

  private sweep(start: number, end: number, distance: number, record: (find: Find) => void): void {
    for (let zone = start; zone < end; zone++) {
      if (this.layers[zone] !== distance) continue;
      this.collect(zone, distance);
      if (this.find.count === 0) continue;
      record(this.find);
      this.spread();
    }
  }

  private collect(zone: number, distance: number): void {
    const { reached, expanded, find } = this;
    const { bits, orders } = find;
    let count = 0;
    for (let word = 0, at = zone * ROW; word < ROW; word++, at++) {
      const fresh = (bits[word] = reached[at] & ~expanded[at]);
      expanded[at] |= fresh;
      for (let rest = fresh; rest !== 0; rest &= rest - 1) orders[count++] = 32 * word + lowestBit(rest);
    }
    find.zone = zone;
    find.distance = distance;
    find.count = count;
  }

  private spread(): void {
    const { reached, layers } = this;
    const { zone, distance, bits, orders: found, count } = this.find;
    const { moves, orders } = this.graph;
    const { words, first, stride } = moves;
    for (let at = zoneRow(moves, zone) * ROW, end = at + ROW; at < end; at++) {
      const move = words[at];
      if (move === 0) continue;
      const next = (((move >> SHIFT_BITS) - first) / stride) | 0;
      const shift = move & ((1 << SHIFT_BITS) - 1);
      const row = next * ROW;
      layers[next] = distance + 1;
      if (shift === NO_SHIFT && count > ROW) {
        for (let word = 0; word < ROW; word++) reached[row + word] |= bits[word];
        continue;
      }
      for (let index = 0, shifted = ORDERS * shift; index < count; index++) {
        const order = orders[shifted + found[index]];
        reached[row + (order >> 5)] |= 1 << order;
      }
    }
  }
}
