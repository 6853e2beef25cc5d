import type { Level } from '../puzzles/games';

export type Format = 'json' | 'xml' | 'text';

/** UTF-16 offsets into the text as given. */
export interface Span {
  start: number;
  end: number;
}

export interface TextEdit extends Span {
  text: string;
}

export interface Problem {
  severity: 'error' | 'warning';
  message: string;
  span?: Span;
  /** From 1. */
  line?: number;
  fix?: { title: string; edits: TextEdit[] };
}

export interface Reading {
  format: Format;
  /** Only when there is no error. */
  level?: Level;
  /** The level, also when its only errors are unfinished design: no rabbit, or more rabbits than holes. */
  draft?: Level;
  /** Errors first. */
  problems: Problem[];
  /** A short range to hang findings about the whole level on. */
  span?: Span;
}
