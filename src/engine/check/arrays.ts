// An array, as the library or a record gives one, has no clutter: each item is a move, or the array is refused.
import { memoize } from 'es-toolkit';
import { ok, refuse, type Result } from '../../base/result';
import { shortened } from '../../base/words';
import type { Level } from '../../core/game';
import type { Step } from '../../core/solution';
import { moveReaderOf } from '../../registry/move-readers';
import { tryPlaying, type Question } from './candidates';
import { findSolution, type Found } from './find-solution';
import { kindsOf, splitClauses } from './grammar';
import { MAX_MOVES, TOO_MANY_MOVES } from './limits';
import { findLists } from './lists';
import { playSteps } from './play-steps';
import { readSteps } from './steps';

const LONGEST_ITEM = 200;

const isNumeral = (item: unknown): item is number => Number.isSafeInteger(item) && (item as number) >= 0;

/** Text or rows with more digits than a move has, and no direction. */
function isBoard(item: unknown): boolean {
  const text = typeof item === 'string' || Array.isArray(item) ? JSON.stringify(item) : '';
  return text.replace(/\D/g, '').length >= 4 && !/[udlr]/i.test(text.replace(/null/g, ''));
}

/** An object's keys may be any words. Other items have only the words of a move. */
function readItem(level: Level, json: string): Step[] | undefined {
  const numeral = /^"?(\d+)"?$/.exec(json)?.[1];
  if (numeral) return [{ mover: numeral }];
  if (json.length > LONGEST_ITEM || !/^["[{]/.test(json)) return undefined;
  const clauses = [...splitClauses(json, moveReaderOf(level).pieces)];
  const [list, ...others] = findLists(clauses);
  const hasStranger = !json.startsWith('{') && clauses.some(({ words }) => kindsOf(words).includes('W'));
  if (!list?.fragments[0].isStep || others.length > 0 || hasStranger) return undefined;
  const readings = readSteps(list.fragments, Infinity);
  return readings.ok ? readings.value[0] : undefined;
}

export function playArray(question: Question, items: readonly unknown[]): Result<Found> {
  const { level } = question;
  if (items.length === 0) return ok(playSteps(level, [], question));
  if (items.length > MAX_MOVES) return refuse(TOO_MANY_MOVES);
  // Unlike `every`, `filter` counts the holes of a sparse array against it.
  const numerals = items.filter(isNumeral).map((numeral) => ({ mover: `${numeral}` }));
  if (numerals.length === items.length) return tryPlaying(question, numerals);
  if (items.every(isBoard)) return findSolution(level, JSON.stringify(items), question);
  const texts = Array.from(items, (item) => (typeof item === 'bigint' ? `${item}` : `${JSON.stringify(item)}`));
  const steps = texts.map(memoize((json: string) => readItem(level, json)));
  const at = steps.indexOf(undefined);
  return at < 0
    ? tryPlaying(question, (steps as Step[][]).flat())
    : refuse(
        `Item ${at + 1} is ${shortened(texts[at], 40)}, which is no move. A move looks like ${moveReaderOf(level).example}.`,
      );
}
