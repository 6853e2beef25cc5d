import { printable } from '../puzzles/words';
import type { Problem, Span } from './reading';
import type { Value } from './tree';

export const MAX_DEPTH = 32;
const MAX_QUOTE = 30;

/** A fault after which nothing more can be read. It never leaves this folder. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly span?: Span,
    readonly fix?: Problem['fix'],
  ) {
    super(message);
  }
}

export const tooDeep = (span: Span): Unreadable =>
  new Unreadable(`This is nested more than ${MAX_DEPTH} levels deep, which no level needs.`, span);

export function shortened(text: string): string {
  const letters = [...printable(text.slice(0, 4 * MAX_QUOTE))];
  return letters.length > MAX_QUOTE ? `${letters.slice(0, MAX_QUOTE).join('')}…` : letters.join('');
}

export const quoted = (value: Value): string => (typeof value === 'string' ? `"${shortened(value)}"` : String(value));

export const listed = (words: readonly (string | number)[], conjunction: 'and' | 'or'): string =>
  words.length > 1 ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}` : words.join('');
