import { allCells, type Cell } from '../../../base/grid';
import { STANDARD_BOARD } from '../board';
import { CELLS, maskOf, SIDE } from './masks';

const LINE_PATTERNS = 2 ** SIDE;
const LINE_MASK = LINE_PATTERNS - 1;
const FIRST_COLUMN = 0b00001_00001_00001_00001_00001;
/** Multiplying a column by this lines its five bits up side by side, from bit 16. */
const COLUMN_GATHERER = 0b1_0001_0001_0001_0001;

/** Where a rabbit can land, looked up by what its row and column hold: walking the board mispredicts too often. */
export class Jumps {
  /** By cell × 32 + the taken cells of its line. */
  private readonly alongRow = new Int32Array(CELLS * LINE_PATTERNS);
  private readonly alongColumn = new Int32Array(CELLS * LINE_PATTERNS);
  /** By cell, to spare a division. */
  private readonly columns = Uint8Array.from(allCells(STANDARD_BOARD), ({ column }) => column);

  constructor() {
    allCells(STANDARD_BOARD).forEach(({ row, column }, cell) => {
      const inRow = (place: number): Cell => ({ row, column: place });
      const inColumn = (place: number): Cell => ({ row: place, column });
      for (let line = 0; line < LINE_PATTERNS; line++) {
        this.alongRow[cell * LINE_PATTERNS + line] = maskOf(landings(column, line).map(inRow));
        this.alongColumn[cell * LINE_PATTERNS + line] = maskOf(landings(row, line).map(inColumn));
      }
    });
  }

  /** The mask of the cells on which the rabbit, a mask of one cell, can land. */
  from(rabbit: number, taken: number): number {
    const cell = 31 - Math.clz32(rabbit);
    const column = this.columns[cell];
    const inRow = (taken >> (cell - column)) & LINE_MASK;
    const inColumn = (Math.imul((taken >> column) & FIRST_COLUMN, COLUMN_GATHERER) >> 16) & LINE_MASK;
    return this.alongRow[cell * LINE_PATTERNS + inRow] | this.alongColumn[cell * LINE_PATTERNS + inColumn];
  }
}

function landings(from: number, line: number): number[] {
  const isInside = (place: number): boolean => place >= 0 && place < SIDE;
  return [-1, 1].flatMap((way) => {
    let to = from + way;
    while (isInside(to) && (line >> to) & 1) to += way;
    return isInside(to) && to !== from + way ? [to] : [];
  });
}
