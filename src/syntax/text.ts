import { spanOf, type Span } from './span';
import type { Entry, List, Node, Run, Scalar, Struct, Value } from './tree';

// The parts from which a game builds the common tree out of plain text.

export interface Line {
  /** Without its comment. */
  readonly text: string;
  readonly start: number;
  /** From 1. */
  readonly number: number;
  readonly comment?: string;
}

/** Stands in a line for a table's cell that has been taken out of it. */
export const SET_ASIDE = '…';

/** `first` is where the text stands in a longer one. */
export function splitLines(text: string, first: Pick<Line, 'start' | 'number'> = { start: 0, number: 1 }): Line[] {
  const texts = text.includes('\r') ? text.split(/\r\n?|\n/) : text.split('\n');
  if (texts.at(-1) === '') texts.pop();
  let at = 0;
  return texts.map((own, index) => {
    const line = { text: own, start: first.start + at, number: first.number + index };
    at += own.length + (text.startsWith('\r\n', at + own.length) ? 2 : 1);
    return line;
  });
}

/** The number of the line that holds an offset. */
export function findLineNumber(lines: readonly Line[], offset: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (lines[middle].start <= offset) low = middle;
    else high = middle - 1;
  }
  return lines[low]?.number ?? 1;
}

/** `#` and `//` anywhere, and at a line's start those of Lisp, MATLAB and Haskell. */
const COMMENT = /#|(?<=^[\s"]{0,40}|\s)\/\/|^\s*(?:%|-- |;+(?=[^;]*$)(?=.*\s\S))/;
const BLOCK_COMMENTS = [
  [/(?<=^\s{0,80}|[;{}] )\/\*/, '*/'],
  [/^\s*\(\*(?![ ,]*\d)/, '*)'],
  [/^\s*<!--/, '-->'],
  [/(?<![,;"])"""(?![,;"])/, '"""'],
  [/'''/, "'''"],
] as const;

/** Programs draw boards in their comments, so those of the common languages are all set aside. */
export function separateComments(lines: readonly Line[]): Line[] {
  let closer: string | undefined;
  return lines.map((line) => {
    const { text } = line;
    if (!closer && !/[#/%;*]|--|"""|'''/.test(text)) return line;
    const block = closer ? undefined : BLOCK_COMMENTS.find(([opener]) => opener.test(text));
    const at = closer ? 0 : text.search(block?.[0] ?? COMMENT);
    closer ??= block?.[1];
    if (closer && text.includes(closer, block ? at + 2 : 0)) closer = undefined;
    return at < 0 ? line : { ...line, text: text.slice(0, at), comment: text.slice(at) };
  });
}

export const lineSpan = ({ text, start }: Line): Span =>
  spanOf(start + text.length - text.trimStart().length, text.trim().length);

export const scalar = (value: Value, span: Span): Scalar => ({
  kind: 'scalar',
  value,
  span,
  whole: span,
  spell: String,
});

const runIn = (inside: Span): Run => ({ inside, members: [], separator: '' });

export const list = (items: readonly Node[], span: Span): List => ({
  kind: 'list',
  items,
  span,
  whole: span,
  run: runIn(span),
});

export function struct(fields: Readonly<Record<string, Node | undefined>>, span: Span): Struct {
  const entries = Object.entries(fields).flatMap(([key, value]): Entry[] =>
    value ? [{ key, name: { text: key, spans: [value.span] }, value }] : [],
  );
  return { kind: 'struct', entries, span, whole: span, run: runIn(span), spell: String };
}

/** The first of the lines above a grid that has words, less the quotes and empty cells that a spreadsheet adds. */
export function findTitleIn(lines: readonly Line[]): Scalar | undefined {
  const line = lines.find(({ text }) => /\p{L}/u.test(text) && !/^sep=/i.test(text));
  return line && scalar(/[^\s,;"](?:.*[^\s,;"])?/s.exec(line.text)![0], lineSpan(line));
}
