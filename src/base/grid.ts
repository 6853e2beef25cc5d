import { range } from 'es-toolkit';

/** Rows and columns count from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** In clockwise order. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const OFFSETS: Record<Direction, Cell> = {
  north: { row: -1, column: 0 },
  east: { row: 0, column: 1 },
  south: { row: 1, column: 0 },
  west: { row: 0, column: -1 },
};

export function step({ row, column }: Cell, direction: Direction, distance = 1): Cell {
  return { row: row + OFFSETS[direction].row * distance, column: column + OFFSETS[direction].column * distance };
}

export const clockwise = (direction: Direction): Direction => DIRECTIONS[(DIRECTIONS.indexOf(direction) + 1) % 4];
export const opposite = (direction: Direction): Direction => clockwise(clockwise(direction));
export const isVertical = (direction: Direction): boolean => direction === 'north' || direction === 'south';

export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;
export const includesCell = (cells: readonly Cell[], cell: Cell): boolean =>
  cells.some((other) => sameCell(other, cell));
export const distance = (a: Cell, b: Cell): number => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);

/** The way from one cell to another in its row or column. */
export const directionTo = (from: Cell, to: Cell): Direction | undefined =>
  sameCell(from, to) ? undefined : DIRECTIONS.find((way) => sameCell(step(from, way, distance(from, to)), to));

export const cellAt = (index: number, columns: number): Cell => ({
  row: Math.floor(index / columns),
  column: index % columns,
});
export const indexOf = ({ row, column }: Cell, columns: number): number => row * columns + column;

export const allCells = ({ rows, columns }: Shape): Cell[] => range(rows * columns).map((at) => cellAt(at, columns));

export const isOnBoard = ({ rows, columns }: Shape, { row, column }: Cell): boolean =>
  row >= 0 && row < rows && column >= 0 && column < columns;

/** As a player counts, from 1. */
export const spokenCell = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;

export const squareShape = (side: number): Shape => ({ rows: side, columns: side });

export const SCREEN_WORDS: Record<Direction, string> = { north: 'up', east: 'right', south: 'down', west: 'left' };
/** Where a neighbour lies, in words. */
export const BESIDE: Record<Direction, string> = { north: 'above', east: 'right of', south: 'below', west: 'left of' };
const ARROW_SIGNS: Record<Direction, string> = { north: '↑', east: '→', south: '↓', west: '←' };

/** By the compass or the screen: a word, its beginning, or an arrow. */
export const directionNamed = (word: string): Direction | undefined =>
  DIRECTIONS.find((way) =>
    [way, SCREEN_WORDS[way], ARROW_SIGNS[way]].some((name) => name.startsWith(word.toLowerCase())),
  );

/** One of the eight ways to turn or mirror a board. */
export interface Symmetry {
  readonly quarterTurns: number;
  readonly isMirrored: boolean;
}

export const ALL_SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((isMirrored) =>
  [0, 1, 2, 3].map((quarterTurns) => ({ quarterTurns, isMirrored })),
);

/** The board's shape afterwards, and where each cell goes. */
export function underSymmetry(shape: Shape, symmetry: Symmetry): Shape & { carry: (cell: Cell) => Cell } {
  const { quarterTurns, isMirrored } = symmetry;
  const isSideways = quarterTurns % 2 === 1;
  const isReversed = (quarterTurns === 1 || quarterTurns === 2) !== isMirrored;
  const [rows, columns] = isSideways ? [shape.columns, shape.rows] : [shape.rows, shape.columns];
  const carry = ({ row, column }: Cell): Cell => {
    const down = isSideways ? column : row;
    const across = isSideways ? row : column;
    return { row: quarterTurns < 2 ? down : rows - 1 - down, column: isReversed ? columns - 1 - across : across };
  };
  return { rows, columns, carry };
}
