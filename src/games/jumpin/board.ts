import { includesCell, indexOf, type Cell, type Shape } from '../../base/grid';

export interface Board extends Shape {
  readonly holes: readonly Cell[];
  /** Holes are raised too, and are not repeated here. */
  readonly raised: readonly Cell[];
}

export type Terrain = 'flat' | 'raised' | 'hole';

export const MIN_SIDE = 3;
export const MAX_SIDE = 8;

const at = (row: number, column: number): Cell => ({ row, column });

export const STANDARD_BOARD: Board = {
  rows: 5,
  columns: 5,
  holes: [at(0, 0), at(0, 4), at(2, 2), at(4, 0), at(4, 4)],
  raised: [at(0, 2), at(2, 0), at(2, 4), at(4, 2)],
};

export function terrainAt(board: Board, cell: Cell): Terrain {
  if (includesCell(board.holes, cell)) return 'hole';
  return includesCell(board.raised, cell) ? 'raised' : 'flat';
}

export function boardIdentity({ rows, columns, holes, raised }: Board): string {
  const sorted = (cells: readonly Cell[]): number[] =>
    cells.map((cell) => indexOf(cell, columns)).sort((a, b) => a - b);
  return `${rows}x${columns} ${sorted(holes).join()} ${sorted(raised).join()}`;
}

export const isStandard = (board: Board): boolean => boardIdentity(board) === boardIdentity(STANDARD_BOARD);
