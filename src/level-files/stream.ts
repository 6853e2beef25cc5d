// Reads a file that arrives in chunks. JSON Lines are read line by line. Any other file is read whole, unless it outgrows
// the limit and is a list of one board a line.

import { createDecoder, NOT_TEXT } from '../syntax/decode';
import { catchUnreadable, Unreadable } from '../syntax/problem';
import { separateComments, splitLines, type Line } from '../syntax/text';
import { CsvRows } from './csv-rows';
import { applyChoice, type GoalChoice } from './goal-choice';
import { asListed, createJsonLineReader, holdsRecord } from './json-lists';
import { formatOf, opensJsonLines } from './parse';
import { MAX_BYTES, readText, refuseSize } from './read';
import { unreadable, type Reading } from './reading';
import { ListReader, recogniseOpening } from './text-lists';

/** Room for a byte-order mark or an XML declaration. */
const SNIFFED = 200;

export class BoardStream {
  /** Whether the input has been refused, so that the rest of it is of no use. */
  isDone = false;
  private decoder?: ReturnType<typeof createDecoder>;
  private opening = new Uint8Array();
  /** What has not been read yet, and where it stands. */
  private text = '';
  private next = { start: 0, number: 1 };
  private boards = 0;
  private readonly readJsonLine = createJsonLineReader();
  private readonly rows = new CsvRows();
  private kind: 'unknown' | 'json lines' | ListReader = 'unknown';

  constructor(private readonly choice?: GoalChoice) {}

  push(chunk: Uint8Array): Reading[] {
    if (this.isDone) return [];
    const text = this.decode(chunk, false);
    if (text.includes('\0')) return this.refuse({ ...unreadable(NOT_TEXT), isForeign: true });
    this.text += text;
    if (this.kind === 'unknown' && /[\r\n]/.test(text) && opensJsonLines(this.text)) this.kind = 'json lines';
    const readings = this.kind === 'json lines' ? this.readJsonLines(this.findLineEnd()) : this.readList(false);
    if (this.isDone || this.text.length <= MAX_BYTES) return readings;
    return [...readings, ...this.refuse(refuseSize(this.text))];
  }

  end(): Reading[] {
    if (this.isDone) return [];
    this.text += this.decode(new Uint8Array(), true);
    if (this.text.includes('\0')) return this.refuse({ ...unreadable(NOT_TEXT), isForeign: true });
    if (this.kind === 'unknown') return readText(this.text, this.choice);
    return this.kind === 'json lines' ? this.readJsonLines(this.text.length) : this.readList(true);
  }

  /** The encoding is settled by the first line, or by as much as tells it. */
  private decode(chunk: Uint8Array, isLast: boolean): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: !isLast });
    const bytes = this.opening.length > 0 ? Uint8Array.of(...this.opening, ...chunk.subarray(0, SNIFFED)) : chunk;
    if (!isLast && bytes.length < SNIFFED && !bytes.includes(10)) {
      this.opening = Uint8Array.from(bytes);
      return '';
    }
    this.decoder = createDecoder(bytes);
    return this.decode(this.opening, false) + this.decode(chunk, isLast);
  }

  private refuse(reading: Reading): Reading[] {
    this.isDone = true;
    return [this.boards > 0 ? { ...reading, isForeign: false, number: this.boards + 1 } : reading];
  }

  /** Just after the last line end. A carriage return at the very end may be half of one. */
  private findLineEnd(): number {
    return 1 + Math.max(this.text.lastIndexOf('\n'), this.text.slice(0, -1).lastIndexOf('\r'));
  }

  private takeLines(length: number): Line[] {
    const lines = splitLines(this.text.slice(0, length), this.next);
    this.text = this.text.slice(length);
    this.next = { start: this.next.start + length, number: this.next.number + lines.length };
    return lines;
  }

  private count(found: Reading[]): Reading[] {
    const readings = applyChoice(found, this.choice);
    for (const reading of readings) reading.number = ++this.boards;
    return readings;
  }

  private readJsonLines(length: number): Reading[] {
    const isFirst = this.boards === 0;
    const analyses = this.takeLines(length).filter(holdsRecord).map(this.readJsonLine);
    const isForeign = isFirst && analyses.every(({ reading }) => reading.isForeign);
    if (isForeign && analyses.length > 1) return this.refuse(analyses[0].reading);
    const readings = this.count(analyses.map((analysis) => (isForeign ? analysis : asListed(analysis)).reading));
    // Nothing shows yet that a first line is one of many.
    if (isFirst && readings.length === 1 && this.text.trim() === '') delete readings[0].number;
    return readings;
  }

  /** Nothing until the text has outgrown the limit. */
  private readList(isLast: boolean): Reading[] {
    if (this.kind === 'unknown' && this.text.length > MAX_BYTES && formatOf(this.text) === 'text') {
      const game = catchUnreadable(() => recogniseOpening(this.text));
      if (!(game instanceof Unreadable)) this.kind = new ListReader(game);
    }
    if (!(this.kind instanceof ListReader)) return [];
    const lines = this.rows.read(this.takeLines(isLast ? this.text.length : this.findLineEnd()), isLast);
    const readings = this.count(this.kind.read(separateComments(lines), isLast).map(this.rows.restoreAnswer));
    return this.kind.failure ? [...readings, ...this.refuse(this.kind.failure)] : readings;
  }
}
