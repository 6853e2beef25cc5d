// The grammar of a solution, as programs, people and models write one.
//
//   output    = clutter and one solution, which may be printed more than once
//   solution  = boards | numerals | steps
//   boards    = every position from the start on        (found by the game, with captions and sizes between them)
//   numerals  = N ...                                   2 5 8    [2, 5, 8]    258    Move 2, Move 5
//   steps     = step ...
//   step      = [N | piece | blank] D [[x] count]       U2L    Down    5 left    move 0 to up    F1 west x3
//   clutter   = numbering, labels, statistics, tags and sentences
//
// An output is cut into clauses (lines, sentences, numbered steps), and a clause into words of the kinds below.
// `lists.ts` gathers the words into lists of moves, `steps.ts` reads a list, and `find-solution.ts` decides whether
// one of them stands out. Where none does, the output is refused: a refusal is mended in a minute, a wrong verdict is not.
import { directionNamed, type Direction } from '../../base/grid';
import type { MoveReader } from '../../core/solution';
import { MAX_MOVES, TooManyMoves } from './limits';

/** One character each, so that the kinds of a clause are a string, and a rule about them is a regular expression. */
export type Kind =
  | 'N' // a whole number
  | 'D' // a direction
  | 'X' // "times", before a count
  | 'P' // a piece's code
  | 'B' // the blank
  | 'V' // a verb, such as "slide"
  | 'T' // "tile", before its numeral
  | 'L' // a label of a solution, such as "path"
  | 'W' // any other word
  | ':' // the end of a label
  | '['
  | ']'
  | '(';

export interface Word {
  readonly kind: Kind;
  readonly text: string;
  readonly direction?: Direction;
  /** Run together with the word before, as in `U2L`. */
  readonly isGlued?: boolean;
  /** A tile that is not what the step's direction is said of. */
  readonly isAside?: boolean;
}

export interface Clause {
  readonly text: string;
  readonly words: readonly Word[];
  readonly isNumbered: boolean;
}

const VOCABULARY: [Kind | undefined, string][] = [
  ['X', 'x ×'],
  ['B', 'blank gap empty zero'],
  ['V', 'move moved moving slide slid sliding swap swapped push shift go jump jumps slides goes action direction dir'],
  ['T', 'tile piece'],
  ['L', 'moves steps actions directions tiles path route solution sequence plan answer result output'],
  [':', ': = is are was'],
  ['[', '['],
  [']', ']'],
  ['(', '('],
  [undefined, 'the to then and next first finally lastly now space square cell into'],
  [undefined, 'start initial none null goal done end solved'],
];
const KINDS = new Map(VOCABULARY.flatMap(([kind, words]) => words.split(' ').map((word) => [word, kind] as const)));

/** Labels of lists that are no solution. */
export const ASIDE =
  /\b(?:possible|legal|valid|allowed|available) (?:moves|actions)\W{0,3}:|\b(?:scramble|shuffle)|(?<!\bin )order\W{0,3}:/i;

const ANSWER_TAG = /<(answer|solution)>((?:(?!<\1>).)*?)<\/\1>/gis;
const ANSWER_LABEL = /\bfinal answer\b/gi;
/** Terminals' colours. */
const ESCAPES = new RegExp(String.raw`\x1b\[[\d;?]{0,20}[a-z]`, 'gi');
/** How Python prints a value of NumPy or of an enum: `np.int64(2)`, `<Action.DOWN: 2>`. */
const WRAPPED_VALUE = /\bnp\.\w{1,9}\(([\w']{1,9})\)|<\w{1,30}\.(\w{1,9}): [^<>\n]{1,20}>/g;
/** Indented JSON gives each item of a list a line. */
const INDENTED_LIST = /\[\n[^[\]{}]*\]/g;

/** A model marks its answer, and what it says on the way there is not judged. */
export function findAnswer(output: string): string {
  const text = output
    .replace(ESCAPES, '')
    .replace(/\r\n?/g, '\n')
    .replace(WRAPPED_VALUE, '$1$2')
    .replace(INDENTED_LIST, (list) => list.replace(/([[,])\n */g, '$1 '))
    .split(/<\/think(?:ing)?>/i)
    .at(-1)!;
  const tagged = Array.from(text.matchAll(ANSWER_TAG), ([, , answer]) => answer);
  if (tagged.length > 0) return tagged.map((answer) => `answer: ${answer}`).join('\n');
  const [, ...labelled] = text.split(ANSWER_LABEL);
  return labelled.length === 1 ? `answer${labelled[0]}` : text;
}

const PAIR = /[([] ?\d+ ?, ?\d+ ?[)\]]/g;

/** A step as a list within the list: `[5, left]`. */
const NAMED_PAIR = /\[( ?\w{1,5} ?, ?\w{1,5} ?)\]/g;

/** In this order. What is no move becomes a space, a mark or a plain word. */
const CLUTTER: [RegExp, string][] = [
  [/<\/?[a-z][\w-]{0,30}>/gi, '\n'],
  [/\\[a-z]+|(?<=\p{L})['’](?=\p{L})/giu, ''],
  [/["'`]|\*\*/g, ' '],
  [/[^\S\n]+/g, ' '],
  // Decimals with their units, times, dates and sizes.
  [
    /(?<![\d.])\d+\.\d+(?!\.?\d)(?:e[-+]?\d+)?(?: ?s\b)?|\b\d+(?::\d\d)+\b|\b\d{4}-\d\d-\d\d\b|\b\d ?[x×] ?\d\b/gi,
    ' … ',
  ],
  [/\b(?:top|bottom|upper|lower|middle)[ -](?:left|right)\b|\b(?:left|right) of\b|\b\w{1,2}-puzzle\b/gi, 'somewhere'],
  [/(?<=\d) to (?=[1-9])/g, ' to place '],
  // Labels that hold a direction: "Moves left: 0", "R1: U2L".
  [/\b(?:moves|steps) left(?= ?[:=] ?\d)|(?<=\b(?:no|0) )moves left\b|(?<=^ ?)[udlrnesw]\d+(?=:)/gim, 'label'],
  // Variables: "h(n)", "d = 3".
  [/\b\p{L}\(\p{L}\)|\b\p{L}(?= ?=)/gu, 'variable'],
];

const NUMBERED = '\n\f';
const NUMBERING =
  /\bstep ?[#:]? ?\d+(?:(?:\/| of )\d+)? ?[:.)]?|\bmove \d+(?:\/| of )\d+ ?[:.)]?|^ ?\d+\/\d+[:.)]?(?= \p{L})|^ ?#\d+\b[:.]?|^ ?\d+[.)](?= ?[^\s\d]| \d)|(?<![\w.])(?:move ?#?|[#[(])?(\d+) ?([:.)\]])(?= ?[^\s,;\d]| \d|(?<=:))/gimu;

/** "Step 3" and a line's "3." always number a step. Other forms could be a tile, so they have to count up. */
function markNumbering(text: string): string {
  let [next, lastAt] = [1, -Infinity];
  return text.replace(NUMBERING, (match: string, digits: string | undefined, mark: string, at: number) => {
    const number = Number(/\d+/.exec(match)![0]);
    const before = text.slice(Math.max(0, at - 60), at);
    const isFirst = number <= 1 && (mark === ':' || /(^|[\n:]) ?$/.test(before));
    const isInLine = /(^|\n) ?$/.test(before) || (at - lastAt < 60 && !text.slice(lastAt, at).includes('\n'));
    const isNext = number === next && (mark === ':' || isInLine);
    const isTile = /\b(tile|slide|with) ?$|= ?$/i.test(before) || (mark !== ':' && /^move/i.test(match));
    if (digits && (isTile || !(isFirst || isNext))) return match;
    [next, lastAt] = [number + 1, at];
    return NUMBERED;
  });
}

const LINE_NUMBER =
  /^[ |]{0,3}(?:move )?(\d+)(?=[ |,-]{1,4}(?:\d+[ |]{0,3}$|(?:\d+[ |,]{1,4})?(?:[udlr←-↓](?!\p{L})|up|down|left|right|move\b|slide|tile)))/gimu;

/** "1 up, 2 up, 3 left" on lines of their own are steps 1 to 3, not tiles. */
function markLineNumbers(text: string): string {
  const numbers = Array.from(text.matchAll(LINE_NUMBER), ([, digits]) => Number(digits));
  const isCounting = numbers.length > 2 && numbers[0] <= 1 && numbers.every((value, at) => value === numbers[0] + at);
  return isCounting ? text.replace(LINE_NUMBER, NUMBERED) : text;
}

/** Of one clause. A step has at most a verb, a tile and a direction. */
const MOST_WORDS = 3 * MAX_MOVES;

type Pieces = MoveReader<never, unknown>['pieces'];

export function* splitClauses(output: string, pieces: Pieces): Generator<Clause> {
  let text = CLUTTER.reduce((rest, [pattern, stand]) => rest.replace(pattern, stand), output);
  text = pieces?.shortenNames(text) ?? text;
  // One pair is a solution of two moves, and several are cells.
  if ((text.match(PAIR)?.length ?? 0) > 1) text = text.replace(PAIR, ' somewhere ');
  if ((text.match(NAMED_PAIR)?.length ?? 0) > 1) text = text.replace(NAMED_PAIR, '($1)');
  // With no other arrow in sight, "2 → 5 → 8" is a list of numerals.
  if (!/[←↑↓]/.test(text)) text = text.replace(/(?<=[\p{L}\d)\]] ?)→(?= ?[\p{L}\d([])/gu, ' ');
  text = text.replace(/\{[^{}[\]]*\}/g, (fields) => fields.replaceAll('\n', ' '));
  const letters = pieces ? /^[udlrnesw]$/i : /\b([udlr]+|up|down|left|right)\b/i.test(text) ? /^[udlr]$/i : undefined;
  for (const [clause] of markNumbering(markLineNumbers(text)).matchAll(/(?:[^\n{}.]+|\.(?! ))+/g)) {
    const words = splitWords(clause, letters, pieces);
    const isNumbered = clause.startsWith('\f');
    if (words.length > 0 || (isNumbered && clause.includes('?'))) yield { text: clause.trim(), words, isNumbered };
  }
}

function splitWords(clause: string, letters: RegExp | undefined, pieces: Pieces): Word[] {
  const words: Word[] = [];
  for (const [text] of clause.matchAll(/[\p{L}\d]+|[←-↓×:=[\](]/gu)) {
    if (Math.max(words.length, text.length) > MOST_WORDS) throw new TooManyMoves();
    const lower = text.toLowerCase();
    if (/^\d+$/.test(text)) words.push({ kind: 'N', text });
    // "Swap the blank with 5", but not "solved with 5 moves".
    else if (lower === 'with' && /[VB]/.test(kindsOf(words.slice(-4)))) words.push({ kind: 'T', text });
    else if (pieces?.code.test(text)) words.push({ kind: 'P', text });
    else if (!KINDS.has(lower))
      for (const word of splitDirections(text, letters) ?? [{ kind: 'W', text }]) words.push(word);
    else if (KINDS.get(lower)) words.push({ kind: KINDS.get(lower)!, text });
  }
  // Beside a direction in words, an arrow only points the way down the page.
  const isArrow = ({ text }: Word): boolean => /[←-↓]/.test(text);
  return words.some((word) => word.direction && !isArrow(word)) ? words.filter((word) => !isArrow(word)) : words;
}

/** Directions and counts that are run together. Initials are all in one case, and of the screen or of the compass. */
function splitDirections(text: string, letters: RegExp | undefined): Word[] | undefined {
  const parts = text.match(/up|down|left|right|north|east|south|west|\d+|./giu)!;
  const initials = parts.filter((part) => /^[^\d←-↓x]$/iu.test(part));
  const alphabets = letters ? [letters] : [/^[udlr]$/i, /^[nesw]$/i];
  const joined = initials.join('');
  const hasOneCase = joined === joined.toLowerCase() || joined === joined.toUpperCase();
  const hasWholeWords = parts.some((part) => /^\D\D/.test(part));
  if (!hasOneCase || (joined && hasWholeWords) || /x\D/i.test(text)) return undefined;
  if (!alphabets.some((alphabet) => initials.every((initial) => alphabet.test(initial)))) return undefined;
  if (/^(we|see|seen|new|news|sense|dull|url)$/.test(text)) return undefined;
  return parts.map((part, at) => {
    const direction = directionNamed(part);
    return { kind: direction ? 'D' : /\d/.test(part) ? 'N' : 'X', text: part, direction, isGlued: at > 0 };
  });
}

export const kindsOf = (words: readonly Word[]): string => words.map(({ kind }) => kind).join('');
