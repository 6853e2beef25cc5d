import { directionTo } from '../grid';
import type { Puzzle } from '../puzzle';
import { cellOf, GAP, isWon, slide, type MagicSquare } from './rules';

export const magicSquare: Puzzle<MagicSquare, number> = {
  name: 'Magic Square',
  tierStarts: [11, 21, 36, 61],
  rules: ({ symbol }) => [
    `A move swaps ${symbol} with a numeral directly left of, right of, above or below it.`,
    `Put the numerals in order, row by row, with ${symbol} last, unless the level shows another goal.`,
  ],
  isMove: (value): value is number => Number.isInteger(value),
  move: slide,
  isWon,
  identity: ({ tiles, goal }) => `magic-square ${tiles.join()} ${goal.join()}`,
  isCoachable: ({ size }) => size <= 4,
  notation: (_, tile) => String(tile),
  mover: (_, tile) => `tile ${tile}`,
  narrate: (level, tile) => `Tile ${tile} slides ${directionTo(cellOf(level, tile), cellOf(level, GAP))}.`,
  exportMove: (_, tile) => tile,
};
