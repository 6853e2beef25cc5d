import { cellAt, distance, type Cell } from '../grid';
import { DEFAULT_STYLE } from '../puzzle';
import { dice, shuffled, type Dice } from '../random';
import { ok, refuse, type Result } from '../result';

export interface MagicSquare {
  readonly game: 'magic-square';
  readonly title?: string;
  readonly size: number;
  /** Row by row, with `GAP` for the special symbol. */
  readonly tiles: readonly number[];
  readonly goal: readonly number[];
}

export const GAP = 0;
export const MIN_SIZE = 2;
export const MAX_SIZE = 9;
export const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

export const naturalOrder = (size: number): number[] =>
  Array.from({ length: size * size }, (_, index) => (index + 1) % (size * size));

export const sameOrder = (a: readonly number[], b: readonly number[]): boolean =>
  a.length === b.length && a.every((tile, index) => tile === b[index]);

export const hasNaturalGoal = ({ size, goal }: MagicSquare): boolean => sameOrder(goal, naturalOrder(size));
export const isWon = ({ tiles, goal }: MagicSquare): boolean => sameOrder(tiles, goal);
export const cellOf = ({ size, tiles }: MagicSquare, tile: number): Cell => cellAt(tiles.indexOf(tile), size);

export const swapped = (tiles: readonly number[], a: number, b: number): number[] =>
  tiles.map((tile) => (tile === a ? b : tile === b ? a : tile));

export function slide(level: MagicSquare, tile: number, { symbol } = DEFAULT_STYLE): Result<MagicSquare> {
  if (tile === GAP || !level.tiles.includes(tile)) {
    return refuse(`That swap is impossible: choose a numeral from 1 to ${level.tiles.length - 1}.`);
  }
  if (distance(cellOf(level, tile), cellOf(level, GAP)) !== 1) {
    return refuse(`That swap is impossible: ${tile} is not next to ${symbol}.`);
  }
  return ok({ ...level, tiles: swapped(level.tiles, tile, GAP) });
}

/** Each move is one swap and moves the gap one cell, so the two parities stay equal or stay different for ever. */
export function isSolvable(level: MagicSquare): boolean {
  const homes = level.tiles.map((tile) => level.goal.indexOf(tile));
  const inversions = homes.reduce((sum, home, index) => sum + homes.slice(index).filter((h) => h < home).length, 0);
  const gapDistance = distance(cellOf(level, GAP), cellAt(level.goal.indexOf(GAP), level.size));
  return (inversions + gapDistance) % 2 === 0;
}

export const UNSOLVABLE_REASON =
  'The tiles have the wrong parity: no sequence of moves reaches the goal. Swapping any two numerals would mend it.';

export function naturalSquare(size: number): MagicSquare {
  return { game: 'magic-square', size, tiles: naturalOrder(size), goal: naturalOrder(size) };
}

/** Uniform over the boards that can reach the level's goal and are not yet there. */
export function scrambled(level: MagicSquare, roll: Dice): MagicSquare {
  for (;;) {
    const candidate = { ...level, tiles: shuffled(level.goal, roll) };
    if (isSolvable(candidate) && !isWon(candidate)) return candidate;
  }
}

export const seededSquare = (size: number, seed: string): MagicSquare => scrambled(naturalSquare(size), dice(seed));
