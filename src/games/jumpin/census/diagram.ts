// A diagram is the five rows of a standard board, split by spaces. `R` is a rabbit, `M` a mushroom, an arrow a fox's
// head and `f` its tail.
import { chunk } from 'es-toolkit';
import { cellAt, DIRECTIONS, directionTo, indexOf, step, type Cell } from '../../../base/grid';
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
  const pieces: Piece[] = [];
  for (const mark of `R${ARROWS}M`) {
    for (let at = diagram.indexOf(mark); at >= 0; at = diagram.indexOf(mark, at + 1))
      pieces.push(pieceOf(mark, cellAt(at, SIDE + 1), pieces.length));
  }
  return { game: 'jumpin', board: STANDARD_BOARD, pieces };
}

function pieceOf(mark: string, cell: Cell, order: number): Piece {
  if (mark === 'R') return { type: 'rabbit', color: COLORS[order], ...cell };
  if (mark === 'M') return { type: 'mushroom', ...cell };
  const facing = DIRECTIONS[ARROWS.indexOf(mark)];
  return { type: 'fox', facing, ...step(cell, facing, -1) };
}
