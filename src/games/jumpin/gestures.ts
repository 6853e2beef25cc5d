import { DIRECTIONS, directionTo, isVertical, sameCell, type Cell } from '../../base/grid';
import { ok, refuse, type Result } from '../../base/result';
import { journey, move, type JumpIn, type JumpInMove } from './rules';

interface Destination {
  /** Where the rabbit lands, or how far the fox's leading end gets. */
  readonly cell: Cell;
  readonly turn: readonly JumpInMove[];
}

/** Everywhere that a piece can go in one gesture. */
export function destinationsOf(level: JumpIn, piece: number): Destination[] {
  return DIRECTIONS.flatMap((direction) => {
    const found: Destination[] = [];
    const one = { piece, direction };
    for (let before = level, after = move(level, one); after.ok; before = after.value, after = move(before, one)) {
      found.push({ cell: journey(before, one).to, turn: [...(found.at(-1)?.turn ?? []), one] });
      if (level.pieces[piece].type === 'rabbit') break;
    }
    return found;
  });
}

/** The turn that takes a piece to a cell, or why there is none. */
export function turnTo(level: JumpIn, index: number, target: Cell): Result<readonly JumpInMove[]> {
  const piece = level.pieces[index];
  const destinations = destinationsOf(level, index);
  const reached = destinations.find(({ cell }) => sameCell(cell, target));
  if (reached) return ok(reached.turn);

  const across = piece.type === 'fox' && isVertical(piece.facing) ? 'east' : 'north';
  const direction = directionTo(piece, target);
  if (!direction && piece.type === 'rabbit') return refuse('A rabbit jumps only along a row or a column.');
  // Going on until the rules object finds the obstacle, however far off it is.
  const one = { piece: index, direction: direction ?? across };
  let position = move(level, one);
  while (position.ok && piece.type === 'fox') position = move(position.value, one);
  return position.ok ? refuse('A rabbit lands on the first empty cell past what it jumps over.') : position;
}
