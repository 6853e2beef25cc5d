import { distance, isOnBoard, isVertical, step, type Cell, type Direction } from '../../base/grid';
import { ok, refuse, type Result } from '../../base/result';
import { capitalized } from '../../base/words';
import type { Journey } from '../../core/teaching';
import { terrainAt, type Board } from './board';
import { cellsOf, nameOf, ofType, pieceAt, type Fox, type Piece, type Rabbit } from './pieces';

export interface JumpIn {
  readonly game: 'jumpin';
  readonly title?: string;
  readonly board: Board;
  /** In file order, which moves never change. */
  readonly pieces: readonly Piece[];
}

/** One jump, or one cell of a slide. */
export interface JumpInMove {
  /** An index into `pieces`. */
  readonly piece: number;
  readonly direction: Direction;
}

export const isWon = ({ board, pieces }: JumpIn): boolean =>
  ofType(pieces, 'rabbit').every((rabbit) => terrainAt(board, rabbit) === 'hole');

export function move(level: JumpIn, { piece: index, direction }: JumpInMove): Result<JumpIn> {
  const piece = level.pieces[index] as Piece | undefined;
  if (!piece) return refuse('There is no such piece.');
  if (piece.type === 'mushroom') return refuse('Mushrooms never move.');
  const moved = piece.type === 'rabbit' ? jump(level, piece, direction) : slide(level, index, piece, direction);
  return moved.ok ? ok({ ...level, pieces: level.pieces.with(index, moved.value) }) : moved;
}

function firstFree(pieces: readonly Piece[], from: Cell, direction: Direction): Cell {
  const next = step(from, direction);
  return pieceAt(pieces, next) < 0 ? next : firstFree(pieces, next, direction);
}

/** Of a legal move: a rabbit's jump, or the step of a fox's leading end. */
export function journey({ pieces }: JumpIn, { piece, direction }: JumpInMove): Journey {
  const [tail, head] = cellsOf(pieces[piece]);
  const to = firstFree(pieces, tail, direction);
  return { from: head ? step(to, direction, -1) : tail, to };
}

function jump({ board, pieces }: JumpIn, rabbit: Rabbit, direction: Direction): Result<Piece> {
  const landing = firstFree(pieces, rabbit, direction);
  if (!isOnBoard(board, landing)) return refuse('A rabbit cannot jump off the board.');
  if (distance(rabbit, landing) > 1) return ok({ ...rabbit, ...landing });
  const emptyHole = terrainAt(board, landing) === 'hole' ? ', and an empty hole does not count' : '';
  return refuse(`A rabbit has to jump over something${emptyHole}.`);
}

function slide(level: JumpIn, index: number, fox: Fox, direction: Direction): Result<Piece> {
  const name = (): string => nameOf(level.pieces, index);
  if (isVertical(direction) !== isVertical(fox.facing)) {
    return refuse(`${name()} slides only ${isVertical(fox.facing) ? 'north and south' : 'east and west'}.`);
  }
  const moved = { ...fox, ...step(fox, direction) };
  const obstacle = obstacleTo(level, moved, index);
  return obstacle ? refuse(`${name()} cannot slide ${direction}. ${obstacle}`) : ok(moved);
}

/** Why `piece` cannot stand where it is, if it cannot. The piece at index `itself` does not count as in the way. */
export function obstacleTo({ board, pieces }: JumpIn, piece: Piece, itself = -1): string | undefined {
  for (const cell of cellsOf(piece)) {
    if (!isOnBoard(board, cell)) return `A ${piece.type} has to stay on the board.`;
    const other = pieceAt(pieces, cell);
    if (other >= 0 && other !== itself) return `${capitalized(nameOf(pieces, other))} is in the way.`;
    const terrain = terrainAt(board, cell);
    if (piece.type === 'fox' && terrain !== 'flat') {
      return `A fox cannot stand on ${terrain === 'hole' ? 'a hole' : 'a raised cell'}.`;
    }
  }
  return undefined;
}
