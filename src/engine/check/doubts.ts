// Reasons to think that a list is only a part of the solution, or more than it. Any of them refuses the output.
// A list that solves the level has shown that it was read rightly, so fewer of them count against it.
import { isEqual, uniq } from 'es-toolkit';
import { quoted } from '../../base/words';
import type { Step } from '../../core/solution';
import { moveReaderOf } from '../../registry/move-readers';
import {
  isInBrackets,
  isLabelled,
  isNumerals,
  isSolving,
  isTile,
  quoteList,
  readCandidate,
  type Candidate,
  type Question,
} from './candidates';
import { kindsOf, type Word } from './grammar';
import type { Fragment } from './lists';
import { playSteps, solves } from './play-steps';

/** "4 to 1", as the grammar rewrites it, or a negative number in a list. */
const NO_TILES = /\d to place \d|\d,? -\d/;
/** As the grammar leaves the words, with no apostrophes. */
const DENIAL =
  /\b(?:do ?not|dont|never|avoid|fails(?! ?[:=])|(?:does ?not|doesnt|will not|wont) (?:work|solve)|is (?:wrong|incorrect|not (?:a|the) (?:solution|answer))|(?:solution|answer) (?:is not|isnt))\b/i;
const EMPTY_LAST_ITEM = /(?<=, *)(?:null|none)(?= *\])/i;
/** A shorter list could solve the level as cells by chance. */
const FEWEST_CELLS = 3;
/** Each costs a replay of the whole list. */
const MOST_NEIGHBOURS = 5;

/** `others` are the output's lists that were not taken for the solution. */
export function findDoubt(question: Question, list: Candidate, others: readonly Candidate[]): string | undefined {
  if (!list.played.ok) return undefined;
  if (isNumerals(list) && list.fragments.some(({ clause }) => NO_TILES.test(clause.text)))
    return `${quoteList(list)} may be no list of moves: its numbers may be cells or scores, not tiles.`;
  const denial = findInClauses(list, DENIAL);
  if (denial) return `The output may not mean ${quoteList(list)} as its solution, since it says ${quoted(denial)}.`;
  const strays = others.filter(({ fragments }) => fragments[0].isStep);
  const part =
    findPossibleMove(list, strays) ??
    (isSolving(list) ? undefined : (findPossibleCause(list, strays) ?? findMissingStart(question, list, others)));
  if (part) return `It is not clear whether ${part} belongs to the moves ${quoteList(list)}.`;
  if (solvesInPart(question, list))
    return `Some lines of ${quoteList(list)} solve the level, and the others may be no moves.`;
  return isSolving(list) || !isNumerals(list) ? undefined : findDoubtOfNumerals(question, list);
}

function findInClauses({ fragments }: Candidate, pattern: RegExp): string | undefined {
  const clauses = uniq(fragments.map(({ clause }) => clause));
  return clauses.map(({ text }) => pattern.exec(text)?.[0]).find(Boolean);
}

/** The unknown word that touches the list's end. */
function findFollower({ fragments }: Candidate): string | undefined {
  const { after, nextWord } = fragments.at(-1)!;
  return /^[WX]/.test(after) ? nextWord : undefined;
}

/** What looks like one more move: a direction in the same sentence, a lone letter, a word in the brackets, a line. */
function findPossibleMove(list: Candidate, strays: readonly Candidate[]): string | undefined {
  const { fragments, straggler, stranger } = list;
  const neighbour = strays.find((stray) => stray.fragments[0].clause === fragments.at(-1)!.clause);
  if (neighbour && !isInBrackets(list)) return quoted(neighbour.fragments[0].words[0].text);
  const follower = findFollower(list);
  if (follower && (follower.length === 1 || /\[[^\]]*$/.test(fragments[0].before))) return quoted(follower);
  const line = straggler ?? findInClauses(list, EMPTY_LAST_ITEM) ?? (fragments[0].isSingle ? stranger : undefined);
  return line && quoted(line);
}

/** A number or word that may change what a step means. Nothing does where the step plainly says "7 left". */
function findUnaccounted({ words, clause, isSingle, isStep }: Fragment): Word | undefined {
  const kinds = kindsOf(words);
  if (!isStep || kinds.includes('P')) return undefined;
  const loose = words.find(
    ({ kind, isGlued }, at) => kind === 'N' && !isGlued && /^D.(?!D)/.test(kinds.slice(at - 1, at + 2)),
  );
  if (loose || !isSingle || (kinds === 'ND' && /(?:^|[VT])ND/.test(kindsOf(clause.words)))) return loose;
  // What stands before a colon is the step's label.
  const start = kindsOf(clause.words).lastIndexOf(':', Math.max(0, clause.words.indexOf(words.at(-1)!)));
  return clause.words
    .slice(start + 1)
    .find(({ kind, text }) => 'WNL'.includes(kind) && !words.some((word) => word.text === text));
}

/** What may be why a list fails: any word or number in it or beside it that was not read, or a step elsewhere. */
function findPossibleCause(list: Candidate, strays: readonly Candidate[]): string | undefined {
  const { fragments } = list;
  const [first, follower] = [fragments[0], findFollower(list)];
  const beginsLabel = /^W[W:]/.test(fragments.at(-1)!.after);
  if (follower && !beginsLabel) return quoted(follower);
  if (first.before.endsWith('W') && !first.wording) return 'the word before them';
  const unread = fragments.map(findUnaccounted).find(Boolean);
  if (unread) return quoted(unread.text);
  const isDelimited = isInBrackets(list) || (isLabelled(list) && !first.isSingle);
  return strays.length > 0 && !isDelimited ? quoteList(strays[0]) : undefined;
}

/** A number above the list may be no statistic if the list solves the level with it. */
function findMissingStart(question: Question, list: Candidate, others: readonly Candidate[]): string | undefined {
  const completes = ({ steps }: Candidate): boolean =>
    steps.length === 1 && solves(playSteps(question.level, [...steps, ...list.steps], question));
  const start = isNumerals(list) && others.slice(0, MOST_NEIGHBOURS).find(completes);
  return start ? quoteList(start) : undefined;
}

function solvesInPart(question: Question, { fragments, seams, steps }: Candidate): boolean {
  // With a seam at every step, the steps have captions between them, and none is an end.
  if (seams.length > 1 && seams.length === fragments.length - 1 && fragments[0].isSingle) return false;
  const half = fragments.length / 2;
  const isDoubled = Number.isInteger(half) && isEqual(steps.slice(0, half), steps.slice(half));
  return [...new Set([...seams.slice(0, 1), ...seams.slice(-1), ...(isDoubled ? [half] : [])])]
    .flatMap((seam) => [fragments.slice(0, seam), fragments.slice(seam)])
    .map((some) => readCandidate(question, { fragments: some, seams: [] }))
    .some((part) => isSolving(part) && part.steps.length < steps.length);
}

function solvesAsCells(question: Question, { fragments }: Candidate): boolean {
  const { level } = question;
  const { stepsThrough } = moveReaderOf(level);
  const numbers = fragments.flatMap(({ words }) => words.filter(({ kind }) => kind === 'N'));
  if (!stepsThrough || numbers.length < FEWEST_CELLS) return false;
  return [0, 1]
    .map((first) => numbers.map(({ text }) => Number(text) - first))
    .some((cells) => solves(playSteps(level, stepsThrough(level, cells), question)));
}

/** Numbers that fail as moves may well be something else. */
function findDoubtOfNumerals(question: Question, list: Candidate): string | undefined {
  const { level } = question;
  const { steps, fragments } = list;
  const noMoves = `${quoteList(list)} may be no list of moves`;
  if (solvesAsCells(question, list))
    return `${noMoves}: its numbers solve the board as cells. Print tiles or directions.`;
  if (steps.some(({ mover }) => Number(mover) === 0))
    return `${noMoves}: 0 is no tile, and these are not boards of this level.`;
  if (fragments[0].isStep) return undefined;
  if (!isLabelled(list) && fragments[0].before.includes('W')) return `${noMoves}: it has another label.`;
  const rows = fragments.filter(({ isSingle }) => !isSingle);
  const isTable = rows.length > 1 && !isInBrackets(list);
  if (isTable) return `${noMoves}: its lines may be the rows of a board or a table.`;

  const mayBeFigure = (step: Step): boolean => !isTile(level, step) || Number(step.mover) === steps.length - 1;
  const solvesWithout = (at: number): boolean => solves(playSteps(level, steps.toSpliced(at, 1), question));
  const figure = [0, steps.length - 1].find((at) => steps.length > 1 && mayBeFigure(steps[at]) && solvesWithout(at));
  if (figure !== undefined)
    return `In ${quoteList(list)}, ${steps[figure].mover} may be a move or a statistic. Give it a label or a line of its own.`;
  const strangers = steps.filter((step) => !isTile(level, step));
  return strangers.length > 1 ? `${noMoves}: several numbers are no tiles.` : undefined;
}
