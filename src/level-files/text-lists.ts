// The levels of a plain text. A long list of one board a line is read a part at a time, each under the list's own goal
// and header. That needs no more memory for a longer list, and it is quicker, because little outlives a part.

import type { GameName, Level } from '../core/game';
import type { TextLevel } from '../core/game-files';
import { LOST_CHARACTER } from '../syntax/decode';
import { catchUnreadable, Unreadable } from '../syntax/problem';
import { spanOf } from '../syntax/span';
import { findLineNumber, separateComments, splitLines, type Line } from '../syntax/text';
import { analyseOrRefuse, analyseTree, type Analysis, type Source } from './analyse';
import { CsvRows } from './csv-rows';
import { joinTwoBoards } from './goal-choice';
import { createTemplate, type Template } from './template';
import { recogniseText } from './parse';
import { reportUnreadable, unreadable, type Reading } from './reading';

/** In characters. A shorter text is read at once. */
const SHORT = 5000;
/** In lines that are neither empty nor comments, and in characters. */
const OPENING = { lines: 100, length: 50_000 };
/** In lines. */
const PART = 200;

export function analysePlainText(text: string): Analysis[] {
  const game = text.length > SHORT ? recogniseOpening(text) : undefined;
  const rows = new CsvRows();
  const analyses = analyseWhole(separateComments(rows.read(splitLines(text.replace(/^\ufeff/, ' ')), true)), game);
  for (const { reading } of analyses) rows.restoreAnswer(reading);
  return analyses;
}

function analyseWhole(lines: readonly Line[], game?: GameName): Analysis[] {
  if (game && lines.length >= 2 * PART) {
    const list = new ListReader(game);
    const readings = list.read(lines, true);
    if (!list.failure && !list.hasChanged) return readings.map((reading) => ({ reading }));
  }
  return analyseLines(lines, game).analyses;
}

/** A text that has no board near its start is something else, and the rest of it is not looked at. */
export function recogniseOpening(text: string): GameName {
  const lines = separateComments(new CsvRows().read(splitLines(text.slice(0, OPENING.length)), true));
  let written = 0;
  const end = lines.findIndex((line) => line.text.trim() !== '' && ++written > OPENING.lines);
  return recogniseText(end < 0 ? lines : lines.slice(0, end)).game;
}

export class ListReader {
  /** Why the lines are no such list. Nothing more is read then. */
  failure?: Reading;
  /** Whether its goal or its header has changed on the way. */
  hasChanged = false;
  private head?: readonly Line[];
  private template?: Template;
  private waiting: Line[] = [];

  constructor(private readonly game: GameName) {}

  read(more: readonly Line[], isLast: boolean): Reading[] {
    const lines = this.waiting.concat(more);
    const readings: Reading[] = [];
    let from = 0;
    // A part is held back, so that the last is never just a closing remark.
    for (; !this.failure && lines.length - from >= 2 * PART; from += PART)
      this.readPart(lines.slice(from, from + PART), readings);
    this.waiting = lines.slice(from);
    if (isLast && !this.failure) this.readPart(this.waiting, readings);
    return readings;
  }

  private readPart(own: readonly Line[], readings: Reading[]): void {
    if (!own.some(({ text }) => /[\p{L}\d]/u.test(text))) return;
    const alike = this.template && own.map(this.template);
    if (alike?.every((reading) => reading !== undefined)) return void readings.push(...alike);
    const lines = [...(this.head ?? []), ...own];
    const part = catchUnreadable(() => analyseLines(lines, this.game, true));
    if (part instanceof Unreadable) {
      this.failure = reportUnreadable(part, 'text', ({ start }) => findLineNumber(lines, start));
    } else if (part.head) {
      const spell = (head: readonly Line[]): string => head.map(({ start }) => start).join();
      this.hasChanged ||= this.head !== undefined && spell(this.head) !== spell(part.head);
      this.head = part.head;
      this.template = part.learn();
      for (const { reading } of part.analyses) readings.push(reading);
    } else {
      this.failure = unreadable('A list of over 1 MB needs one board a line, and its goal above the boards.');
    }
  }
}

function analyseLines(
  lines: readonly Line[],
  known?: GameName,
  isPart = false,
): { analyses: Analysis[]; head?: readonly Line[]; learn: () => Template | undefined } {
  const { game, levels, head } = recogniseText(lines, known, isPart);
  const source: Source = { format: 'text', findLine: ({ start }) => findLineNumber(lines, start), quote: () => '' };
  const isList = levels.length > 1;
  const comments = isList
    ? []
    : lines.flatMap(({ start, text, comment }) => (comment ? spanOf(start + text.length, comment.length) : []));

  function analyse(found: TextLevel<Level>): Analysis {
    const { level, span, problems, statesGoal, id } = found;
    if (!isList || !level || problems.length > 0 || level.title?.includes(LOST_CHARACTER))
      return analyseOrRefuse(() => analyseTree({ game, root: found.buildTree(), comments, problems }, source), source);
    const goalSource = statesGoal ? 'stated' : 'assumed';
    const reading: Reading = {
      format: 'text',
      level,
      draft: level,
      problems: [],
      span,
      line: source.findLine(span),
      goalSource,
    };
    if (id !== undefined) reading.id = id;
    return { reading };
  }

  const analyses: Analysis[] = [];
  for (const found of levels) {
    const analysis = analyse(found);
    const first = found.mayBeGoal ? analyses.pop() : undefined;
    analyses.push(
      first ? { reading: joinTwoBoards(first.reading, analysis.reading, found.span, source.findLine) } : analysis,
    );
  }

  /** From the last line, if it has a level to itself. */
  function learn(): Template | undefined {
    const [before, last] = levels.slice(-2).map(({ span }) => source.findLine(span));
    const [model, { level, problems, buildTree }] = [lines[lines.length - 1], levels[levels.length - 1]];
    if (!level || level.title !== undefined || last !== model.number || before === last) return undefined;
    return createTemplate(model, analyseTree({ game, root: buildTree(), comments, problems }, source));
  }

  return { analyses, head, learn };
}
