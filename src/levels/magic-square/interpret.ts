import { cellAt } from '../../puzzles/grid';
import { GAP, naturalOrder, type MagicSquare } from '../../puzzles/magic-square/rules';
import { capitalized, count } from '../../puzzles/words';
import type { Finding } from '../game';
import type { MagicSquareData } from './schema';

export function interpret({ tiles, goal }: MagicSquareData): { level: MagicSquare; findings: Finding[] } {
  const size = tiles.length;
  return {
    level: { game: 'magic-square', size, tiles: numerals(tiles), goal: goal ? numerals(goal) : naturalOrder(size) },
    findings: [...gridFaults('tiles', tiles), ...(goal ? goalFaults(goal, size) : [])],
  };
}

/** JSON has a negative zero. */
const numerals = (rows: number[][]): number[] => rows.flat().map((tile) => tile || GAP);

function goalFaults(goal: number[][], size: number): Finding[] {
  if (goal.length === size) return gridFaults('goal', goal);
  return [{ kind: 'error', path: ['goal'], message: `The goal has ${goal.length} rows, but the tiles have ${size}.` }];
}

function gridFaults(key: string, rows: number[][]): Finding[] {
  const size = rows.length;
  if (rows.every(({ length }) => length === size)) return tileFaults(key, rows.flat(), size);
  if (rows.every(({ length }) => length === rows[0].length)) {
    const message = `A square needs as many rows as columns, but this has ${size} rows of ${count(rows[0].length, 'tile')}.`;
    return [{ kind: 'error', path: [key], message }];
  }
  return rows.flatMap(({ length }, row): Finding[] => {
    const message = `This row has ${count(length, 'tile')}, but a square of ${size} rows needs ${size} in each.`;
    return length === size ? [] : [{ kind: 'error', path: [key, row], message }];
  });
}

/** There are as many wrong tiles as missing ones, so each is paired with one. */
function tileFaults(key: string, tiles: number[], size: number): Finding[] {
  const missing = naturalOrder(size).filter((tile) => !tiles.includes(tile));
  const belongs = (tile: number): boolean => tile >= 0 && tile < tiles.length;
  const wrong = [...tiles.keys()].filter((index) => !belongs(tiles[index]) || tiles.indexOf(tiles[index]) < index);
  return wrong.map((index, nth) => {
    const tile = tiles[index];
    const times = tiles.filter((other) => other === tile).length;
    const name = capitalized(tile === GAP ? nameOf(tile) : `tile ${tile}`);
    const cause = belongs(tile)
      ? `${name} appears ${times === 2 ? 'twice' : `${times} times`}`
      : `${name} is outside the range 1 to ${tiles.length - 1}`;
    const { row, column } = cellAt(index, size);
    const message = `${cause} and ${nameOf(missing[nth])} is missing.`;
    return { kind: 'error', path: [key, row, column], message, fix: missing[nth] };
  });
}

const nameOf = (tile: number): string => (tile === GAP ? 'the symbol (0)' : String(tile));
