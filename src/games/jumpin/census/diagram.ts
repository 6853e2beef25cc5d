// A diagram is the five rows of a standard board, split by spaces. `R` is a rabbit, `M` a mushroom, an arrow a fox's
// head and `f` its tail.
import { chunk, groupBy } from 'es-toolkit';
import { allCells, DIRECTIONS, directionTo, indexOf, opposite, step, type Cell } from '../../../base/grid';
import { STANDARD_BOARD } from '../board';
import { COLORS, type Piece } from '../pieces';
import type { JumpIn } from '../rules';
import { CELLS, cellsIn, reflected, SIDE } from './masks';
import type { Position } from './space';

/** In the order of `DIRECTIONS`. */
const ARROWS = '^>v<';

export function diagramOf({ mushrooms, rabbits, foxes }: Position, symmetry: number): string {
  const marks = Array<string>(CELLS).fill('.');
  const shown = (mask: number): Cell[] => cellsIn(mask).map((cell) => reflected(cell, symmetry));
  for (const cell of shown(mushrooms)) marks[indexOf(cell, SIDE)] = 'M';
  for (const cell of shown(rabbits)) marks[indexOf(cell, SIDE)] = 'R';
  for (const [tail, head] of foxes.map(shown)) {
    marks[indexOf(tail, SIDE)] = 'f';
    marks[indexOf(head, SIDE)] = ARROWS[DIRECTIONS.indexOf(directionTo(tail, head)!)];
  }
  return chunk(marks, SIDE)
    .map((row) => row.join(''))
    .join(' ');
}

export function levelOf(diagram: string): JumpIn {
  const rows = diagram.split(' ');
  const cells = groupBy(allCells(STANDARD_BOARD), ({ row, column }) => rows[row][column]);
  const marked = (mark: string): Cell[] => cells[mark] ?? [];
  const pieces = [
    ...marked('R').map((cell, order): Piece => ({ type: 'rabbit', color: COLORS[order], ...cell })),
    ...DIRECTIONS.flatMap((facing, way) =>
      marked(ARROWS[way]).map((head): Piece => ({ type: 'fox', facing, ...step(head, opposite(facing)) })),
    ),
    ...marked('M').map((cell): Piece => ({ type: 'mushroom', ...cell })),
  ];
  return { game: 'jumpin', board: STANDARD_BOARD, pieces };
}
