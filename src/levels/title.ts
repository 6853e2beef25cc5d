import { printable } from '../puzzles/words';

/** One trimmed line that every format can hold, to spread into a level. */
export function titled(title = ''): { title?: string } {
  const line = printable(title.replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')).trim();
  return line ? { title: line } : {};
}
