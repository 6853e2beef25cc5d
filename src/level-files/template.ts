// The lines of a long list, and the files of a pack, mostly differ only in their numbers, titles and answers. One that
// has been read becomes a pattern, so that the numbers of the others go straight to the game's rules, in a tenth of the
// time. Whatever does not match, or breaks a rule, is read in the usual way.

import { escapeRegExp } from 'es-toolkit';
import { titled } from '../syntax/fields';
import { encloses, spanOf, type Span } from '../syntax/span';
import type { Line } from '../syntax/text';
import { entryOf, toData, type Node, type Scalar } from '../syntax/tree';
import { GAMES } from '../registry/games';
import { ANSWER_KEYS, type Analysis, type LevelFile } from './analyse';
import type { Reading } from './reading';

export type Template = (line: Line) => Reading | undefined;

/** What may stand in a span of the model. `mark` is where the reading points to. */
interface Slot extends Span {
  readonly pattern: string;
  readonly holds?: 'tile' | 'id' | 'title' | 'answer' | 'mark';
}

/** Eight digits or more could be a board. */
const NUMBER = String.raw`(?:0|[1-9]\d{0,6})`;
const STRING = String.raw`"[^"\\\0-\x1f\ufffd]*"`;
/** A text or a flat array, of a usual length. */
const MOVE = `(?:${NUMBER}|${STRING})`;
const ANSWER = String.raw`"(?:[^"\\\0-\x1f]|\\["\\nrt]){0,2000}"|\[(?:${MOVE}(?:, ?${MOVE}){0,500})?\]`;
/** In characters. */
const MAX_MODEL = 2000;

/** Nothing unless the model holds a sound level whose position is rows of numerals. */
export function createTemplate(model: Line, { reading, file }: Analysis): Template | undefined {
  const { format, span, line: modelLine, goalSource, answerFault } = reading;
  if (!file || !span || reading.problems.length > 0 || model.text.length > MAX_MODEL) return undefined;
  const answers = file.root.entries.filter(({ key }) => ANSWER_KEYS.includes(key));
  const hasAnswer = reading.answer !== undefined;
  if (answers.length > 1 || (hasAnswer && typeof toData(answers[0].value) === 'number')) return undefined;
  const { files } = GAMES[file.game];
  const quote = (start: number, end: number): string => model.text.substring(start - model.start, end - model.start);
  const tiles = listScalars(entryOf(file.root, files.mainKey)?.value);
  if (tiles.length === 0 || tiles.some(({ span: at, value }) => quote(at.start, at.end) !== String(Number(value))))
    return undefined;

  const numeral = tiles[0].span.end === tiles[1].span.start ? String.raw`\d` : NUMBER;
  const slots: Slot[] = [
    { ...spanOf(span.start, 0), pattern: '', holds: 'mark' },
    ...tiles.map((tile): Slot => ({ ...tile.span, pattern: numeral, holds: 'tile' })),
    ...listFreeKeys(file),
    ...(hasAnswer ? [{ ...answers[0].value.span, pattern: ANSWER, holds: 'answer' } as const] : []),
    ...(format === 'text' ? listFreeColumns(model, file) : []),
  ];
  slots.sort((a, b) => a.start - b.start);
  const ends = [model.start, ...slots.map(({ end }) => end)];
  const parts = slots.map(
    ({ start, pattern, holds }, index) =>
      escapeRegExp(quote(ends[index], start)) + (holds === 'mark' ? ')' : holds ? `(${pattern})` : pattern),
  );
  // The first group is all that stands before the mark.
  const pattern = new RegExp(`^(${parts.join('')}${escapeRegExp(quote(ends[slots.length], Infinity))}$`);
  const groups = ['', 'mark', ...slots.flatMap(({ holds }) => (holds && holds !== 'mark' ? holds : []))];
  const [firstTile, id, title, answer] = ['tile', 'id', 'title', 'answer'].map((name) => groups.indexOf(name));
  const data = { ...file.data };
  const rows = data[files.mainKey] as unknown[][];

  return ({ text, start, number }) => {
    const match = pattern.exec(text);
    if (!match) return undefined;
    let group = firstTile;
    data[files.mainKey] = rows.map((row) => row.map(() => Number(match[group++])));
    const { level: untitled, findings } = files.interpret(data);
    if (findings.length > 0) return undefined;
    const level = title < 0 ? untitled : { ...untitled, ...titled(match[title].slice(1, -1)) };
    const at = spanOf(start + match[1].length, span.end - span.start);
    const line = number + modelLine! - model.number;
    const found: Reading = { format, level, draft: level, problems: [], span: at, line, goalSource };
    if (id >= 0) found.id = JSON.parse(match[id]) as Reading['id'];
    if (answer >= 0) found.answer = JSON.parse(match[answer]) as Reading['answer'];
    if (answerFault) found.answerFault = answerFault;
    return found;
  };
}

const listScalars = (node?: Node): Scalar[] =>
  node?.kind === 'scalar' ? [node] : node?.kind === 'list' ? node.items.flatMap(listScalars) : [];

/** A record's title and ID, and the numbers under keys that mean nothing here. */
function listFreeKeys({ game, root, strays }: LevelFile): Slot[] {
  const sizeKeys = GAMES[game].files.records?.sizeKeys ?? [];
  return root.entries.flatMap(({ key, value }): Slot | Slot[] => {
    if (value.kind !== 'scalar' || sizeKeys.includes(key)) return [];
    if (key === 'title') return { ...value.span, pattern: STRING, holds: 'title' };
    if (key === 'id') return { ...value.span, pattern: `${NUMBER}|${STRING}`, holds: 'id' };
    const isUnread = typeof value.value === 'number' && strays.some((stray) => stray.value === value);
    return isUnread ? { ...value.span, pattern: String.raw`${NUMBER}(?:\.\d{1,20})?` } : [];
  });
}

/** The whole numbers that are no part of the level. */
function listFreeColumns({ text, start }: Line, { root }: LevelFile): Slot[] {
  const taken = root.entries.flatMap(({ value }) => listScalars(value));
  return [...text.matchAll(/(?<![\w.])\d+(?![\w.])/g)]
    .map(({ 0: digits, index }) => ({ ...spanOf(start + index, digits.length), pattern: NUMBER }))
    .filter((slot) => !taken.some(({ span }) => encloses(slot, span)));
}

/** A template costs more than a reading, so one is made only after this many texts that none fitted. */
const MISSES = 50;

/** Reads JSON as `analyse` does, but gives no `file` where a template fits. */
export function withTemplates(analyse: (line: Line) => Analysis[]): (line: Line) => Analysis[] {
  let template: Template | undefined;
  let misses = 0;
  return (line) => {
    const reading = template?.(line);
    if (reading) return [{ reading }];
    const analyses = analyse(line);
    if (analyses[0].reading.format === 'json' && ++misses % MISSES === 0)
      template = createTemplate(line, analyses[0]) ?? template;
    return analyses;
  };
}
