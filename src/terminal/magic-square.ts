import { inRows } from '../puzzles/grid';
import { GAP, hasNaturalGoal, type MagicSquare } from '../puzzles/magic-square/rules';
import { ok, refuse } from '../puzzles/result';
import type { TextBoard } from './text-board';

function drawTiles(tiles: readonly number[], size: number, symbol: string): string[] {
  const width = Math.max(String(tiles.length - 1).length, symbol.length) + 2;
  return inRows(tiles, size).map((row) =>
    row.map((tile) => `${tile === GAP ? symbol : tile}`.padStart(width)).join(''),
  );
}

export const magicSquareText: TextBoard<MagicSquare> = {
  instructions: ({ symbol }) => `To move, type a numeral next to ${symbol}, and the two swap.`,

  draw(level, { symbol }) {
    const rows = drawTiles(level.tiles, level.size, symbol);
    if (hasNaturalGoal(level)) return rows.join('\n');
    const goal = drawTiles(level.goal, level.size, symbol);
    return rows.map((row, index) => `${row}    ${index === 0 ? 'Goal:' : '     '}${goal[index]}`).join('\n');
  },

  parse: (_, command) =>
    /^\d+([\s,]+\d+)*$/.test(command)
      ? ok(command.split(/[\s,]+/).map((numeral) => [Number(numeral)]))
      : refuse(`"${command}" is neither a numeral nor a command. Type help to see them.`),
};
