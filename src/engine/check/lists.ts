// Gathers an output's words into lists of moves. A list runs on over line ends, and a list of one step a line also
// over whatever stands between its steps.
import { ASIDE, kindsOf, type Clause, type Word } from './grammar';
import { MAX_MOVES, TooManyMoves } from './limits';

/** The moves of one clause, or of a part of it. */
export interface Fragment {
  /** Only of the kinds N, D, X, P and B. */
  readonly words: readonly Word[];
  readonly clause: Clause;
  /** Exactly one step. */
  readonly isSingle: boolean;
  /** Numbered, or with a verb, a piece or a direction: surely no statistic. */
  readonly isStep: boolean;
  /** The kinds of the clause's words before and after it. */
  readonly before: string;
  readonly after: string;
  /** The other words of a step's sentence. Steps in the same words belong together. */
  readonly wording: string;
  /** The word after it. */
  readonly nextWord?: string;
}

export interface List {
  readonly fragments: Fragment[];
  /** The fragments before which the list may have ended. */
  readonly seams: number[];
  /** A line among or after its steps that is shaped like one, but tells no move. */
  stranger?: string;
  /** A line that follows one of its steps and tells a move too, in other words. */
  straggler?: string;
}

export const hasDirections = ({ words }: Pick<Fragment, 'words'>): boolean => words.some(({ kind }) => kind === 'D');

/** A number after a label ("nodes: 91"), or before its unit ("91 nodes", "in 3 moves"). */
const STATISTIC = /(?<=W:?)N(?![ND])|(?<=W:)N(?=D(?!ND))|(?<![VTND])N(?=W|L(?!D)|V:|V$)/g;

function dropStatistics(words: readonly Word[]): Word[] {
  const kinds = kindsOf(words);
  const dropped = new Set(Array.from(kinds.matchAll(STATISTIC), ({ index }) => index));
  // In "2 5 8, 3 moves", the last number counts the others.
  for (const { 0: run, index } of kinds.matchAll(/N+/g)) {
    const last = index + run.length - 1;
    if (kinds[last + 1] === 'L' && kinds[last + 2] !== ':' && Number(words[last].text) === run.length - 1)
      dropped.add(last);
  }
  return words.filter((_, at) => !dropped.has(at));
}

const isMovePart = ({ kind }: Word): boolean => 'NDXPB'.includes(kind);
const isBlank = ({ kind, text }: Word): boolean => kind === 'B' || text === '0';

/** A clause with one direction, or with a verb and one tile, is one step, however its words are ordered. */
function readStep(clause: Clause, all: readonly Word[]): Fragment | undefined {
  // "Move the blank down (5 slides up)" says the same twice.
  const gloss = /^[^D(]*D[^D(]*(?=\([^D]*D[^D]*$)/.exec(kindsOf(all));
  const isTold = clause.isNumbered || /^[VTBP]/.test(kindsOf(all));
  const words = gloss && isTold ? all.slice(0, gloss[0].length) : all;
  const kinds = kindsOf(words);
  const at = kinds.indexOf('D');
  const movers = words.filter((word) => word.kind === 'P' || (word.kind === 'N' && !isBlank(word)));
  if (at !== kinds.lastIndexOf('D') || /\[[NDP]/.test(kinds)) return undefined;

  const count = /DXN/.test(kinds) ? words.slice(at + 1, at + 3) : [];
  const [mover, ...more] = movers.filter((word) => !count.includes(word));
  const moverAt = words.indexOf(mover);
  let parts: Word[];
  if (at < 0) {
    if (!mover || more.length > 0 || !(clause.isNumbered || /[VT]:?N/.test(kinds))) return undefined;
    parts = [mover];
  } else {
    const comesFirst = moverAt >= 0 && (moverAt < at || /T:?N|P/.test(kinds));
    const blankAt = words.findIndex(isBlank);
    const movesGap = blankAt >= 0 && blankAt < at && (moverAt < 0 || blankAt < moverAt);
    const isAside = mover?.kind === 'N' && (moverAt > at || (moverAt < blankAt && blankAt < at));
    const head = [...(movesGap ? [words[blankAt]] : []), ...(comesFirst ? [{ ...mover, isAside }] : [])];
    parts = [...head, words[at], ...count, ...(mover && !comesFirst ? [mover] : []), ...more];
  }
  const wording = isTold ? [] : words.filter(({ kind }) => kind === 'W').map(({ text }) => text);
  const [first, last] = [words.findIndex(isMovePart), words.findLastIndex(isMovePart)];
  const [before, after] = isTold ? ['', ''] : [kinds.slice(0, first), kinds.slice(last + 1)];
  return { words: parts, clause, isSingle: true, isStep: true, before, after, wording: wording.join(' ') };
}

function findFragments(clause: Clause): Fragment[] {
  const all = dropStatistics(clause.words);
  const step = readStep(clause, all);
  if (step) return [step];
  // "move: up, move: down" has no label in it.
  const words = all.filter(({ kind }, at) => kind !== ':' || !/[VTNBP]/.test(all[at - 1]?.kind ?? ''));
  const kinds = kindsOf(words);
  return Array.from(kinds.matchAll(/[NDP](?:[NDPXBVT(]*[NDP])?/g), ({ 0: run, index }) => {
    const start = /B[VT]?$/.exec(kinds.slice(Math.max(0, index - 2), index))?.[0].length ?? 0;
    const end = index + run.length;
    return {
      words: words.slice(index - start, end).filter(isMovePart),
      clause,
      isSingle: run.length === 1,
      isStep: /[DP]/.test(run),
      before: kinds.slice(Math.max(0, index - 8), index),
      after: kinds.slice(end, end + 8),
      wording: run.length === 1 && kinds.includes('W') ? clause.text : '',
      nextWord: words[end]?.text,
    };
  });
}

/** Whether a list wraps from one line to the next. */
const runsOn = (last: Fragment, next: Fragment): boolean =>
  !/[\]W:L]/.test(last.after) && !/[[W:L]/.test(next.before) && (next.isSingle || !last.isSingle || last.isStep);

/** A numbered line, a lone word, or a verb and a word, unless it tells that the search has ended. */
function isShapedLikeStep({ text, words, isNumbered }: Clause): boolean {
  const kinds = kindsOf(words);
  const isShaped = isNumbered ? /W|^$/.test(kinds) : /^(?:V|V?W)$/.test(kinds) && !text.includes('…');
  return isShaped && !/\b(?:goal|sol[uv]|done|finish|success|complete|found|ok\b)/i.test(text);
}

export function findLists(clauses: Iterable<Clause>): List[] {
  const lists: List[] = [];
  const open = new Map<string, List>();
  let previous: Fragment | undefined;
  let latest: List | undefined;
  for (const clause of clauses) {
    const fragments = ASIDE.test(clause.text) ? [] : findFragments(clause);
    if (fragments.length === 0) {
      if (latest && previous && isShapedLikeStep(clause)) latest.stranger ??= clause.text;
      previous = undefined;
    }
    for (const fragment of fragments) {
      const key = `${hasDirections(fragment)} ${fragment.wording}`;
      let list = open.get(key);
      const last = list?.fragments.at(-1);
      const isNextLine = !!last && last === previous && last.clause !== clause && runsOn(last, fragment);
      const isNextStep =
        last?.isSingle && last.isStep && fragment.isSingle && fragment.isStep && last.clause !== clause;
      if (!list || !(isNextLine || isNextStep)) {
        const tellsMove = fragment.wording && /^W?$|V[BT]?$/.test(fragment.before) && hasDirections(fragment);
        if (tellsMove && previous?.isSingle && previous.isStep && !previous.wording) latest!.straggler ??= clause.text;
        lists.push((list = { fragments: [], seams: [] }));
        open.set(key, list);
      } else if (!(isNextLine && last.isSingle && fragment.isSingle) || last.isStep !== fragment.isStep) {
        list.seams.push(list.fragments.length);
      }
      // A length may stand at each end.
      if (list.fragments.push(fragment) > MAX_MOVES + 2) throw new TooManyMoves();
      [previous, latest] = [fragment, list];
    }
  }
  return lists;
}
