import type { Work } from '../../../core/search';
import { bitsOf, HOLES } from './masks';
import type { Space } from './space';

export const UNSOLVABLE = 255;
const EXPANDED_PER_YIELD = 4096;

/** The exact distance from a win of every position with one layout of mushrooms and one number of rabbits. */
export class Table {
  /** By a position's number. */
  readonly distances: Uint8Array;
  private readonly queue: Int32Array;
  private queued = 0;

  private constructor(
    readonly space: Space,
    readonly mushrooms: number,
    /** Positions beyond this distance count as unsolvable. */
    readonly deepest: number,
  ) {
    this.distances = new Uint8Array(space.size).fill(UNSOLVABLE);
    this.queue = new Int32Array(space.size);
  }

  /** Every move can be reversed, so searching forward from the wins is searching backward. */
  static *build(space: Space, mushrooms: number, deepest = UNSOLVABLE): Work<Table> {
    const table = new Table(space, mushrooms, deepest);
    table.addWins();
    for (let expanded = 0; expanded < table.queued; expanded = table.expandBatch(expanded)) yield;
    return table;
  }

  /** The numbers of the solvable positions, nearest first. */
  get solvable(): Int32Array {
    return this.queue.subarray(0, this.queued);
  }

  private addWins(): void {
    const { space, mushrooms } = this;
    for (const rabbits of space.rabbitMasks.filter((mask) => (mask & HOLES & ~mushrooms) === mask)) {
      space.foxLayouts.forEach(({ mask }, layout) => {
        if ((mask & mushrooms) === 0) this.visit(space.numberOf(layout, rabbits), 0);
      });
    }
  }

  private expandBatch(start: number): number {
    const { space, mushrooms, queue, distances } = this;
    let next = start;
    for (; next < this.queued && next < start + EXPANDED_PER_YIELD; next++) {
      const distance = distances[queue[next]] + 1;
      if (distance > this.deepest) return this.queued;
      const found = space.expand(queue[next], mushrooms);
      for (let successor = 0; successor < found; successor++) this.visit(space.successors[successor], distance);
    }
    return next;
  }

  private visit(number: number, distance: number): void {
    if (this.distances[number] !== UNSOLVABLE) return;
    this.distances[number] = distance;
    this.queue[this.queued++] = number;
  }
}

/** Makes the test of whether a position has a fox or a mushroom whose removal leaves its distance unchanged. */
export function* idlePieceTest({ space, mushrooms, distances, deepest }: Table): Work<(number: number) => boolean> {
  const withoutMushroom: Uint8Array[] = [];
  for (const mushroom of bitsOf(mushrooms)) {
    withoutMushroom.push((yield* Table.build(space, mushrooms ^ mushroom, deepest)).distances);
  }
  return (number) =>
    withoutMushroom.some((others) => others[number] === distances[number]) ||
    space.foxLayouts[space.foxLayoutOf(number)].removals.some(
      (layout) => distances[space.numberOf(layout, space.rabbitsOf(number))] === distances[number],
    );
}
