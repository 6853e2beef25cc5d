// Below a header, a CSV cell may hold a program's whole output, with line ends, other separators, comment marks and even
// boards. So such cells are taken out before a game looks for boards in the lines. What is left keeps its place in the
// text, since faults are marked there; no CSV library tells where a cell stands.

import { escapeRegExp, memoize } from 'es-toolkit';
import { spanOf } from '../syntax/span';
import { scalar, SET_ASIDE, struct, type Line } from '../syntax/text';
import { ANSWER_KEYS, readRecordKeys } from './analyse';
import type { Reading } from './reading';

/** One of the usual names of a column. The delimiter is the one beside it. */
const NAMED_COLUMN = /(?:^|([,;|\t])) *"?(?:id|board|tiles|state|puzzle|moves|answer)"? *(?:([,;|\t])|$)/i;
const COUNT = /^\d+$/;
/** A number, a board, or the start of a comment. */
const NO_NAME = /^\d+$|(?:\d\D{0,9}){4}|^(?:#|\/\/)/;
/** In characters. A quote that stays open for longer is taken for a slip. */
const LONGEST_ROW = 2 ** 20;

const UNCLOSED = 'A quote in this row is never closed.';
const TOO_WIDE = 'This row has more cells than the header. Put quotes around a cell that has the separator in it.';

type Answer = Pick<Reading, 'answer' | 'answerFault'>;

interface Header {
  readonly delimiter: string;
  readonly names: readonly string[];
}

const QUOTED = '"[^"]*(?:""[^"]*)*"';
const [OPEN, INSIDE, CLOSE] = [String.raw`[[(]`, String.raw`[^[\]()]*`, String.raw`[\])]`];
const BRACKETED = `${OPEN}${INSIDE}(?:${OPEN}${INSIDE}${CLOSE}${INSIDE})*${CLOSE}`;

/** A cell is quoted, or in brackets as a program prints an array, or else runs to the next delimiter. */
const cellPattern = memoize((delimiter: string): RegExp => {
  const mark = escapeRegExp(delimiter);
  return new RegExp(`(?<=^|${mark})(?: *(?:${QUOTED}|${BRACKETED}) *(?=${mark}|$)|[^${mark}]*)`, 'g');
});

const splitCells = (row: string, delimiter: string): string[] => row.match(cellPattern(delimiter)) ?? [];

function valueOf(cell: string): string {
  const text = cell.trim();
  return /^"[^]*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

function parseHeader(text: string): Header | undefined {
  const [, before, delimiter = before] = NAMED_COLUMN.exec(text) ?? [];
  const names = delimiter ? splitCells(text, delimiter).map((cell) => valueOf(cell).toLowerCase()) : [];
  return names.length > 1 && !names.some((name) => NO_NAME.test(name)) ? { delimiter, names } : undefined;
}

/** A count of moves stays, as any other column of numbers does, and so does a board of several lines. */
function isOutput(name: string, cell: string): boolean {
  if (ANSWER_KEYS.includes(name)) return cell.trim() !== '' && !(name === 'moves' && COUNT.test(valueOf(cell)));
  return cell.includes('\n') && /\p{L}{2}/u.test(cell);
}

/** Reads one text, in parts or whole. */
export class CsvRows {
  private header?: Header;
  /** The lines of a row whose last cell is still open. */
  private open: Line[] = [];
  /** By the number of a row's first line. */
  private readonly answers = new Map<number, Answer>();

  /** A line for each row, without its outputs. Lines that are under no header stay as they are. */
  read(lines: readonly Line[], isLast: boolean): Line[] {
    const rows = lines.flatMap((line) => this.take(line));
    return isLast ? rows.concat(this.giveUpOnQuote()) : rows;
  }

  /** Gives the reading of a row the answer that was taken out of it. */
  readonly restoreAnswer = (reading: Reading): Reading => {
    const answer = this.answers.get(reading.line!);
    this.answers.delete(reading.line!);
    return Object.assign(reading, answer);
  };

  private take(line: Line): Line | Line[] {
    const [first] = this.open;
    if (first) {
      this.open.push(line);
      if (hasOddQuotes(line.text)) return this.readRow(joinLines(this.open.splice(0)));
      return line.start - first.start > LONGEST_ROW ? this.giveUpOnQuote() : [];
    }
    const header = parseHeader(line.text);
    this.header = header ?? this.header;
    if (header || !this.header) return line;
    const opensCell = (cell: string): boolean => /^ *"/.test(cell) && hasOddQuotes(cell);
    if (!hasOddQuotes(line.text) || !splitCells(line.text, this.header.delimiter).some(opensCell))
      return this.readRow(line);
    this.open = [line];
    return [];
  }

  private giveUpOnQuote(): Line[] {
    const [first, ...others] = this.open.splice(0);
    if (!first) return [];
    this.answers.set(first.number, { answerFault: UNCLOSED });
    return [first, ...others.map((line) => this.readRow(line))];
  }

  private readRow(row: Line): Line {
    const { delimiter, names } = this.header!;
    if (!row.text.includes('\n') && !names.some((name) => ANSWER_KEYS.includes(name))) return row;
    const cells = splitCells(row.text, delimiter);
    const isTooWide = cells.slice(names.length).some(valueOf);
    this.answers.set(row.number, isTooWide ? { answerFault: TOO_WIDE } : readAnswer(names, cells));
    const kept = cells.map((cell, index) =>
      !isTooWide && isOutput(names[index], cell) ? SET_ASIDE.padEnd(cell.length) : cell.replaceAll('\n', '/'),
    );
    return { ...row, text: kept.join(delimiter).replace(/(?<! ) +$/, '') };
  }
}

/** A line end of two characters becomes a space and a line feed. */
const joinLines = (lines: readonly Line[]): Line => ({
  ...lines[0],
  text: lines.map(({ text, start }, index) => text.padEnd((lines[index + 1]?.start ?? 0) - start - 1)).join('\n'),
});

function readAnswer(names: readonly string[], cells: readonly string[]): Answer {
  const nowhere = spanOf(0, 0);
  const [moves, answer] = ANSWER_KEYS.map((key) => {
    const text = valueOf(cells[names.indexOf(key)] ?? '');
    return names.includes(key) ? scalar(key === 'moves' && COUNT.test(text) ? Number(text) : text, nowhere) : undefined;
  });
  return readRecordKeys(struct({ moves, answer }, nowhere), () => '');
}
