// A set of cells of the standard board is a mask with one bit for each, in reading order.
import { range, uniq } from 'es-toolkit';
import { cellAt, indexOf, type Cell } from '../../../base/grid';
import { STANDARD_BOARD } from '../board';

export const SIDE = STANDARD_BOARD.rows;
export const CELLS = SIDE * SIDE;
export const SYMMETRIES = 8;

export const maskOf = (cells: readonly Cell[]): number =>
  cells.reduce((mask, cell) => mask | (1 << indexOf(cell, SIDE)), 0);

export const HOLES = maskOf(STANDARD_BOARD.holes);

/** Each cell of the mask as a mask of its own, in reading order. */
export function bitsOf(mask: number): number[] {
  const bits = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(rest & -rest);
  return bits;
}

export const cellsIn = (mask: number): Cell[] => bitsOf(mask).map((bit) => cellAt(31 - Math.clz32(bit), SIDE));

export const sizeOf = (mask: number): number => bitsOf(mask).length;

/** Every mask of this many cells, in rising order. */
export function masksOfSize(size: number): number[] {
  if (size === 0) return [0];
  const masks = [];
  for (let mask = 2 ** size - 1; mask < 2 ** CELLS;) {
    masks.push(mask);
    // The next larger number with as many bits: carry the lowest run of ones, and put the bits it loses at the bottom.
    const lowest = mask & -mask;
    const carried = mask + lowest;
    mask = carried | (((mask ^ carried) >> 2) / lowest);
  }
  return masks;
}

/** The three bits of `symmetry` flip the rows, flip the columns and swap the two. */
export function reflected({ row, column }: Cell, symmetry: number): Cell {
  const down = symmetry & 1 ? SIDE - 1 - row : row;
  const across = symmetry & 2 ? SIDE - 1 - column : column;
  return symmetry & 4 ? { row: across, column: down } : { row: down, column: across };
}

/** The different masks that rotating and mirroring the board make of this one, itself included. */
export function imagesOf(mask: number): number[] {
  const cells = cellsIn(mask);
  const image = (symmetry: number): number => maskOf(cells.map((cell) => reflected(cell, symmetry)));
  return uniq(range(SYMMETRIES).map(image));
}
