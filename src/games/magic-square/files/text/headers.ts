// The line above a table, which names or numbers its columns.

import { groupBy } from 'es-toolkit';
import type { Shape } from '../../../../base/grid';
import { spanOf } from '../../../../syntax/span';
import { scalar } from '../../../../syntax/text';
import type { Scalar } from '../../../../syntax/tree';
import { GAP } from '../../rules';
import { isNumber, isWritten, spanOfCells } from './cells';
import { findRole, saysGoal } from './labels';
import type { Caption, NumberLine } from './lines';
import { readTable, SAMPLE } from './table';

export const namesColumns = (caption?: Caption): boolean =>
  new Set(caption?.cells.filter(isWritten).map(({ field }) => field)).size > 1;

/** Whether the last caption names the columns of this row. */
export const hasHeader = (captions: readonly Caption[], row: NumberLine): boolean =>
  row.cells[row.cells.length - 1].field > 0 && namesColumns(captions.at(-1));

/** `0,1,2,…`, as pandas heads a table whose columns have no names. Parted by spaces alone, they are a board. */
export function opensWithColumnNumbers(lines: readonly NumberLine[], size?: Shape): boolean {
  const [line, next] = lines;
  const numbers = line.cells.filter(isNumber);
  const first = numbers[0]?.value;
  if (!next || numbers.length < 4 || !(first <= 1) || numbers.some(({ value }, index) => value !== first + index))
    return false;
  if (!readTable(lines.slice(1, SAMPLE), size)) return false;
  // From 1 they are a board too, where the highest numeral is the blank.
  if (first === 1) return next.tiles.some((cell) => cell.value === GAP && isWritten(cell));
  return numbers[1].field > numbers[0].field || next.cells.length === line.cells.length + 1;
}

/** A grid as pandas saves it: under its columns' numbers, and perhaps with each row's number before it. */
export function dropGridLabels([header, ...rows]: readonly NumberLine[]): NumberLine[] | undefined {
  const numbers = header.tiles.filter(isWritten);
  if (rows.length < 2 || numbers.some(({ value }, index) => value !== index)) return undefined;
  const hasIndex = rows.every(({ tiles }, index) => tiles.length === numbers.length + 1 && tiles[0].value === index);
  if (hasIndex) return rows.map((row) => ({ ...row, tiles: row.tiles.slice(1) }));
  return numbers.at(-1)!.field > 0 ? rows : undefined;
}

/** The fields of a table that have a meaning of their own. */
export type Fields = Partial<Record<'goal' | 'title' | 'id', number>>;

export function findFields(header?: Caption): Fields | undefined {
  if (!header || !namesColumns(header)) return undefined;
  const fields: Fields = {};
  for (const cells of Object.values(groupBy(header.cells, ({ field }) => field))) {
    const name = cells.map(({ text }) => text.toLowerCase()).join(' ');
    const isGoal = saysGoal(name) && findRole(name.replace(/name|type|kind|order/, '')) === 'goal';
    const meaning = isGoal
      ? 'goal'
      : name === 'name'
        ? 'title'
        : (['title', 'id'] as const).find((key) => key === name);
    if (meaning) fields[meaning] ??= cells[0].field;
  }
  return fields;
}

/** As a record has it: a number, if it is one. */
export function readId(row: NumberLine, { id }: Fields): Scalar | undefined {
  const cell = cutField(row, id);
  return cell && /^(0|[1-9]\d{0,14})$/.test(String(cell.value)) ? { ...cell, value: Number(cell.value) } : cell;
}

/** As it is written, less its quotes. */
export function cutField({ line, cells }: NumberLine, field?: number): Scalar | undefined {
  if (field === undefined || !cells.some((cell) => cell.field === field)) return undefined;
  const [before, after] = [cells.findLast((cell) => cell.field < field), cells.find((cell) => cell.field > field)];
  const from = before ? spanOfCells([before]).end - line.start : 0;
  const between = line.text.slice(from, after && after.start - line.start);
  const opening = (before ? /^[^,;|\t]*.\s*"?/ : /^\s*"?/).exec(between)?.[0].length ?? 0;
  const own = after ? between.slice(opening).replace(/[,;|\t][^,;|\t]*$/, '') : between.slice(opening);
  const text = own.trimEnd().replace(/"$/, '');
  return scalar(text.replaceAll('""', '"'), spanOf(line.start + from + opening, text.length));
}
