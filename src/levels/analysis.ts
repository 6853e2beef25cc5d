import type { Level } from '../puzzles/games';
import { Unreadable } from './faults';
import { GAME_FILES } from './games';
import { formatOf, parse, type Parsed } from './parse';
import type { Format, Problem, Reading } from './reading';
import { titled } from './title';
import { spanAt, type Stray } from './tree';
import { problemOf, validate } from './validate';

export const MAX_BYTES = 2 ** 20;
export const TOO_LARGE = 'The file is too large for a level: the limit is 1 MB.';
const MAX_PROBLEMS = 50;

export interface Analysis {
  readonly reading: Reading;
  /** Whenever the reading has a draft. */
  readonly file?: LevelFile;
}

export interface LevelFile extends Parsed {
  readonly draft: Level;
  /** What the file says, before absent and repeated values are settled. */
  readonly data: object;
  readonly strays: readonly Stray[];
}

export function analyse(text: string): Analysis {
  const format = formatOf(text.slice(0, MAX_BYTES));
  try {
    if (text.length > MAX_BYTES) throw new Unreadable(TOO_LARGE);
    return examine(text, format, parse(text, format));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { message, span, fix } = error;
    const problem: Problem = { severity: 'error', message, ...(span && { span }), ...(fix && { fix }) };
    return { reading: { format, problems: arranged([problem], text) } };
  }
}

function examine(text: string, format: Format, parsed: Parsed): Analysis {
  const { root, game } = parsed;
  const files = GAME_FILES[game];
  const { data, problems, strays } = validate(files.schema(), root);
  if (!data) return { reading: { format, problems: arranged(problems, text) } };

  const { level, findings } = files.interpret(data);
  const all = [...findings.map((finding) => problemOf(finding, root)), ...problems];
  const reading = { format, problems: arranged(all, text), span: spanAt(root, [files.mainKey]) };
  if (findings.some(({ kind }) => kind === 'error')) return { reading };

  const draft = { ...level, ...titled((data as { title?: string }).title) };
  const isFinished = findings.every(({ kind }) => kind !== 'unfinished');
  return {
    reading: { ...reading, draft, ...(isFinished && { level: draft }) },
    file: { ...parsed, draft, data, strays },
  };
}

/** Errors first, each with its line. A warning gives way to an error in the same place. */
function arranged(problems: readonly Problem[], text: string): Problem[] {
  const place = ({ span }: Problem): string => `${span?.start}-${span?.end}`;
  const errors = problems.filter(({ severity }) => severity === 'error');
  const taken = new Set(errors.map(place));
  const warnings = problems.filter((problem) => problem.severity === 'warning' && !taken.has(place(problem)));
  const lineEnds = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  const located = (problem: Problem): Problem => {
    const { span } = problem;
    return span ? { ...problem, line: lineEnds.findLastIndex((end) => end < span.start) + 2 } : problem;
  };
  return [...errors, ...warnings].slice(0, MAX_PROBLEMS).map(located);
}
