import { SCREEN_WORDS } from '../../base/grid';
import { ok, refuse } from '../../base/result';
import { isBare, type MoveReader } from '../../core/solution';
import { findBoards } from './drawn-boards';
import { tileForArrow } from './gestures';
import { GAP, type MagicSquare } from './rules';
import { movesAlong } from './solver/board';

export const magicSquareMoveReader: MoveReader<MagicSquare, number> = {
  example: '"5", "Left" or "5 left"',
  countTiles: ({ tiles }) => tiles.length - 1,
  stepsThrough(level, cells) {
    const path = cells.slice(cells[0] === level.tiles.indexOf(GAP) ? 1 : 0);
    // A cell off the board has no tile.
    return movesAlong(level, path).map((tile) => ({ mover: `${tile ?? GAP}` }));
  },
  findBoards,
  findMove(position, step, directions) {
    const { mover, direction, movesGap } = step;
    if (!direction) return ok(Number(mover));
    const isGap = movesGap || (isBare(step) && directions === 'gap');
    const tile = tileForArrow(position, direction, isGap ? 'symbol' : 'tile');
    const way = SCREEN_WORDS[direction];
    if (tile === undefined)
      return refuse(`${isGap ? 'The gap cannot move' : 'No tile can slide'} ${way}: the gap is at the edge.`);
    if (!mover || Number(mover) === tile) return ok(tile);
    return refuse(
      isGap
        ? `The gap moves ${way} by swapping with ${tile}, not ${mover}.`
        : `The tile that can slide ${way} is ${tile}, not ${mover}.`,
    );
  },
};
