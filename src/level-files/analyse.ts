// One level's tree is checked against its game's schema and rules, and whatever it holds besides is looked at.

import { isEqual } from 'es-toolkit';
import type { Level } from '../core/game';
import { LOST_CHARACTER } from '../syntax/decode';
import type { Fields } from '../syntax/editing/align';
import { titled } from '../syntax/fields';
import { catchUnreadable, NotALevel, Unreadable, warningAt, type Format, type Problem } from '../syntax/problem';
import type { Span } from '../syntax/span';
import { entryOf, spanAt, toData, type Stray, type Struct } from '../syntax/tree';
import { reportFinding, reportStray, validate } from '../syntax/validate';
import { gameOf, GAMES } from '../registry/games';
import type { Parsed } from './parse';
import { reportUnreadable, sortProblems, type LineFinder, type Reading } from './reading';

export interface Analysis {
  readonly reading: Reading;
  /** Whenever the text holds one level, and the reading has a draft. */
  readonly file?: LevelFile;
}

export interface LevelFile extends Parsed {
  readonly draft: Level;
  /** What the file says, before absent and repeated values are settled. */
  readonly data: Fields;
  readonly strays: readonly Stray[];
}

/** The text that a tree's spans point into. */
export interface Source {
  readonly format: Format;
  readonly findLine: LineFinder;
  readonly quote: (span: Span) => string;
}

export const ANSWER_KEYS = ['moves', 'answer'];
const TWO_ANSWERS = 'This record has both "moves" and "answer", so it is unclear which to check. Rename the other.';
const ONLY_COUNT = '"moves" is one number, which is taken for a count. Put it in brackets, or call it "answer".';
const NO_ANSWER = "This record's answer is neither a text nor a list.";
const LOST = 'A character of the title was lost, because the file is not in UTF-8. Save it as UTF-8.';

export function analyseTree(parsed: Parsed, source: Source): Analysis {
  const { root, game, comments, isReshaped } = parsed;
  const { format, findLine } = source;
  const { files } = GAMES[game];
  const { data, problems, strays } = validate(files.schema, root, files.cosmeticKeys);
  const reading: Reading = { format, problems };
  if (format !== 'xml' && strays.length > 0) Object.assign(reading, readRecordKeys(root, source.quote));
  if (!data) {
    reading.problems = sortProblems([...problems, ...strays.flatMap((stray) => reportStray(stray))], findLine);
    return { reading };
  }

  const { level, findings } = files.interpret(data);
  const isSound = findings.every(({ kind }) => kind !== 'error');
  const statesGoal = files.goal !== undefined && data[files.goal.key] !== undefined;
  for (const finding of findings) problems.push(reportFinding(finding, root));
  for (const stray of strays)
    problems.push(...((isSound && !statesGoal && reportUnreadGoal(stray, level, root, source)) || reportStray(stray)));
  if (parsed.problems) problems.push(...parsed.problems);
  const title = data.title as string | undefined;
  if (title?.includes(LOST_CHARACTER)) problems.push(warningAt(spanAt(root, ['title']), LOST));
  reading.problems = sortProblems(problems, findLine);
  reading.span = spanAt(root, [files.mainKey]);
  reading.line = findLine(reading.span);
  if (!isSound) return { reading };

  const draft = title === undefined ? level : { ...level, ...titled(title) };
  reading.draft = draft;
  if (reading.problems.at(0)?.severity !== 'error') reading.level = draft;
  if (files.goal) reading.goalSource = statesGoal ? 'stated' : 'assumed';
  return { reading, file: { game, root, comments, isReshaped, draft, data, strays } };
}

export function analyseOrRefuse(analyse: () => Analysis, { format, findLine }: Source): Analysis {
  const result = catchUnreadable(analyse);
  if (!(result instanceof Unreadable)) return result;
  return {
    reading: { ...reportUnreadable(result, format, findLine), ...(result instanceof NotALevel && { isForeign: true }) },
  };
}

function reportUnreadGoal(stray: Stray, level: Level, root: Struct, { quote }: Source): Problem[] | undefined {
  const { name, value, expected } = stray;
  const { goal } = gameOf(level).files;
  if (!goal || !value || ANSWER_KEYS.includes(name.text.toLowerCase())) return undefined;
  if (!goal.mayHoldGoal(name.text, quote(value.span), level)) return undefined;
  return reportStray(
    { ...stray, suspect: true },
    expected.filter((key) => key === root.spell(goal.key)),
  );
}

type RecordKeys = Pick<Reading, 'id' | 'answer' | 'answerFault'>;

export function readRecordKeys(root: Struct, quote: Source['quote']): RecordKeys {
  const keys: RecordKeys = {};
  const [id, moves, answer] = ['id', ...ANSWER_KEYS].map((key) => entryOf(root, key)?.value);
  if (id?.kind === 'scalar' && typeof id.value === 'string') keys.id = id.value;
  // A longer number has lost digits.
  if (id?.kind === 'scalar' && typeof id.value === 'number')
    keys.id = Math.abs(id.value) <= Number.MAX_SAFE_INTEGER ? id.value : quote(id.span);

  const isCount = moves?.kind === 'scalar' && /^\s*\d*\s*$/.test(String(moves.value ?? ''));
  const [first, second] = (answer && (!moves || isCount) ? [answer] : [moves, answer]).map(
    (node) => node && toData(node),
  );
  if (second !== undefined && !isEqual(first, second)) keys.answerFault = TWO_ANSWERS;
  else if (typeof first === 'string' || Array.isArray(first)) keys.answer = first;
  else if (typeof first === 'number' && answer) keys.answer = `${first}`;
  else if (first !== undefined) keys.answerFault = typeof first === 'number' ? ONLY_COUNT : NO_ANSWER;
  return keys;
}
