// What an output may say in place of moves: that there is no solution, or that none is needed.

const UNSOLVABLE = new RegExp(
  [
    "(?:un|in|non-?)solvable|(?:not|isn't) solvable|(?:cannot|can't) be solved",
    '(?:is_?)?solvable\\W{1,4}(?:false|no)',
    'no[ _-](?:(?:possible|valid) )?(?:solution|path)s?',
    '(?:solution|path)[ _](?:was )?(?:not[ _](?:found|possible)|does not exist)',
    'impossible(?! (?:move|state|action))',
  ]
    // "Unsolvable: false" says the opposite.
    .map((words) => `\\b(?:${words})\\b(?![ "']{0,2}[:=?][ "']{0,2}(?:false|no)\\b)`)
    .join('|'),
  'i',
);

/** A sentence that only asks, that speaks of shorter solutions, or that tells how to call the program. */
const HEDGE = /\b(?:whether|if|shorter|fewer)\b|^\W*(?:checking|testing)\b[^:]*$|^\W*usage\b|\?(?!\W*(?:no|false)\b)/i;

/** What follows the output's last claim that there is no solution. Nothing, if it makes none. */
export function findTextAfterClaim(answer: string): string | undefined {
  if (!UNSOLVABLE.test(answer)) return undefined;
  const sentences = answer.split(/(?<=\n|[.!] )/);
  const at = sentences.findLastIndex((sentence) => UNSOLVABLE.test(sentence) && !HEDGE.test(sentence));
  return at < 0 ? undefined : sentences[at].split(UNSOLVABLE).at(-1) + sentences.slice(at + 1).join('');
}

export const EMPTY_LIST = /^\W{0,9}\[\s*\]\W*$|\b(?:path|moves|route|solution|answer)\w{0,20}\W{0,3}\[\s*\]/i;

/** Nothing at all, a length of 0, a label with nothing after it, or words. */
const NO_MOVE_NEEDED =
  /^\W*$|(?<![\w.])0(?![\w.])|\b(?:path|moves|steps|solution)\W{0,9}(?:\n|$)|\b(?:solved|already|goal|done|none|no moves?)\b/i;
const FAILURE = /error|exception|traceback|\bnot (?:found|solved)/i;

export const saysNoMoveIsNeeded = (answer: string): boolean => NO_MOVE_NEEDED.test(answer) && !FAILURE.test(answer);
