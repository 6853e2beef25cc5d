import { chunk } from 'es-toolkit';
import { allCells, directionNamed, sameCell, type Cell } from '../../base/grid';
import { ok, refuse } from '../../base/result';
import type { TextBoard } from '../../core/game';
import { MAX_SIDE, terrainAt, type Terrain } from './board';
import { codeOf, pieceAt, pieceCoded } from './pieces';
import type { JumpIn, JumpInMove } from './rules';

const BRACKETS: Record<Terrain, string> = { flat: '  ', raised: '[]', hole: '()' };
const MOVE = /^\(?\s*([a-z]+\d*)[\s,]+([a-z]+)\s*\)?(?:\s*[x×*]\s*(\d+))?$/i;

function drawCell({ board, pieces }: JumpIn, cell: Cell): string {
  const terrain = terrainAt(board, cell);
  const index = pieceAt(pieces, cell);
  let text = index >= 0 ? codeOf(pieces, index) : terrain === 'flat' ? '.' : '';
  if (pieces[index]?.type === 'fox' && sameCell(pieces[index], cell)) text = text.toLowerCase();
  return BRACKETS[terrain][0] + text.padEnd(2) + BRACKETS[terrain][1];
}

export const jumpInText: TextBoard<JumpIn, JumpInMove> = {
  instructions: () =>
    'To move, type a piece and a direction: "gr s", "GR south" or "F2 west x3". North is up.\n' +
    "GR is the grey rabbit, F1 and f1 are a fox's head and tail, M is a mushroom, ( ) a hole and [ ] a raised cell.",

  draw(level) {
    const cells = allCells(level.board).map((cell) => drawCell(level, cell));
    return chunk(cells, level.board.columns)
      .map((row) => `  ${row.join(' ')}`.trimEnd())
      .join('\n');
  },

  parse({ pieces }, command) {
    const [, name, way, times = '1'] = MOVE.exec(command) ?? [];
    if (!name) return refuse(`"${command}" is neither a move nor a command. A move looks like "GR south".`);
    const piece = pieceCoded(pieces, name);
    if (!piece.ok) return piece;
    const direction = directionNamed(way);
    if (!direction) return refuse(`"${way}" is not a direction. Use north, east, south or west, or their initials.`);
    if (Number(times) < 1 || Number(times) > MAX_SIDE) return refuse(`No piece can move ${times} times in a line.`);
    return ok([Array.from({ length: Number(times) }, () => ({ piece: piece.value, direction }))]);
  },
};
