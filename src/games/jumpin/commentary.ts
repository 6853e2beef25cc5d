import { range } from 'es-toolkit';
import { distance, includesCell, step } from '../../base/grid';
import { capitalized, count } from '../../base/words';
import type { Chapter, Commentary } from '../../core/teaching';
import { terrainAt } from './board';
import { cellsOf, nameOf, type Piece } from './pieces';
import { journey, move, type JumpIn, type JumpInMove } from './rules';

/** A move of a solution, with the board that it is made on. */
interface Played extends JumpInMove {
  /** How many moves come before it. */
  readonly index: number;
  readonly before: JumpIn;
}

function playedOut(level: JumpIn, moves: readonly JumpInMove[]): Played[] {
  let position = level;
  return moves.map((made, index) => {
    const [before, after] = [position, move(position, made)];
    if (!after.ok) throw new Error(after.reason);
    position = after.value;
    return { ...made, index, before };
  });
}

/** How a later move depends on a piece having left its first place, if it does. */
function needOf(later: Played, piece: number, first: Piece): 'room' | 'bridge' | undefined {
  const { from, to } = journey(later.before, later);
  if (includesCell(cellsOf(first), to)) return 'room';
  const gained = cellsOf(later.before.pieces[piece]).filter((cell) => !includesCell(cellsOf(first), cell));
  const jumped = range(1, distance(from, to)).map((cells) => step(from, later.direction, cells));
  return jumped.some((cell) => includesCell(gained, cell)) ? 'bridge' : undefined;
}

const when = ({ index }: Played): string => (index === 1 ? 'next' : `${index} moves later`);

/** What the piece does for another, as a verb and the rest. */
function serviceTo(later: Played, need: 'room' | 'bridge'): string {
  const { pieces } = later.before;
  const name = nameOf(pieces, later.piece);
  if (need === 'bridge') return `lets ${name} jump ${later.direction} over it ${when(later)}`;
  return `makes way for ${name} to ${pieces[later.piece].type === 'fox' ? 'slide' : 'jump'} ${later.direction} ${when(later)}`;
}

/** Looks ahead to the first move that could not be made if this piece had stayed where it is. */
function reason(level: JumpIn, solution: readonly JumpInMove[]): string | undefined {
  const [{ piece, direction }, ...rest] = playedOut(level, solution);
  const mover = level.pieces[piece];
  const served = rest.find((later) => later.piece !== piece && needOf(later, piece, mover));
  const need = served && needOf(served, piece, mover);
  const service = served && need && serviceTo(served, need);
  const own = rest.filter((later) => later.piece === piece);
  const ownFirst = own.filter(({ index }) => !served || index < served.index);

  if (mover.type === 'fox') {
    if (!service || ownFirst.some((later) => later.direction !== direction)) return undefined;
    return ownFirst.length > 0 ? `Sliding ${count(ownFirst.length + 1, 'cell')} ${service}.` : `That ${service}.`;
  }

  const isInHole = terrainAt(level.board, mover) === 'hole';
  if (own.length === 0) {
    return `That gets it ${isInHole ? 'to another hole' : 'home'} for good${service ? `, and ${service}` : ''}.`;
  }
  const aim = ownFirst.length === own.length ? ', on its way home' : '';
  const purpose = ownFirst.length > 0 ? `sets up its jump ${own[0].direction} ${when(own[0])}` : service;
  const sequel = served && need === 'bridge' && ownFirst.length > 0 && !aim;
  const end = sequel ? `, on its way to be jumped over by ${nameOf(level.pieces, served.piece)}` : aim;
  return `${isInHole ? 'It has to leave its hole for now: that' : 'That'} ${purpose}${end}.`;
}

/** Each ends with the last move of a rabbit. */
function chapters(level: JumpIn, solution: readonly JumpInMove[]): Chapter[] {
  const movers = solution.map(({ piece }) => piece);
  const ends = range(1, movers.length + 1).filter(
    (end) => level.pieces[movers[end - 1]].type === 'rabbit' && !movers.includes(movers[end - 1], end),
  );
  return ends.map((end, index) => ({
    title: `${capitalized(nameOf(level.pieces, movers[end - 1]))} gets home`,
    start: ends[index - 1] ?? 0,
    end,
  }));
}

export const jumpInCommentary: Commentary<JumpIn, JumpInMove> = { reason, chapters };
