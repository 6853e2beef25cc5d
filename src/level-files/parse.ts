// Text to the common tree: which format and game a text is in, and the levels that it holds.

import { listed, quoted, shortened } from '../base/words';
import type { GameName, Level } from '../core/game';
import type { Recognised, TextLevels } from '../core/game-files';
import { VERSION } from '../syntax/fields';
import { NotALevel, Unreadable, type Format, type Problem } from '../syntax/problem';
import { spanOf, type Span } from '../syntax/span';
import { guessMeant, wordFor } from '../syntax/spelling';
import { lineSpan, type Line } from '../syntax/text';
import { entryOf, type Node, type Struct, type Tree } from '../syntax/tree';
import { createRespelling, parseNumber } from '../syntax/validate';
import { parseXml } from '../syntax/xml';
import { addImpliedEntry, nameScalar } from '../syntax/xml-tree';
import { GAME_NAMES, GAMES } from '../registry/games';

export interface Parsed extends Tree, Recognised {
  readonly game: GameName;
  readonly problems?: readonly Problem[];
}

/** A list of numerals is plain text, whatever its brackets. */
export function formatOf(text: string): Format {
  if (text.trimStart().startsWith('<')) return 'xml';
  const comments = /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)/y;
  let start = 0;
  while (comments.test(text)) start = comments.lastIndex;
  const isJson = /^(\{(?!\s*[{\d'])|\[\s*\{\s*"|(\[\s*){4})/.test(text.slice(start));
  return isJson || text.trimStart().startsWith('/*') ? 'json' : 'text';
}

const WHOLE_OBJECT = String.raw`\{\s*".*\}[ \t]*[\r\n]\s*`;
/** The first line is a whole object, and the next, if it has come, begins another. */
const SOUND_OPENING = new RegExp(String.raw`^\s*(\/\/.*[\r\n]\s*)?${WHOLE_OBJECT}($|\{|.*[\r\n]\s*\{\s*")`);
/** Within one value, a comma would follow the second line. */
const BROKEN_OPENING = new RegExp(String.raw`^\s*\{".*[\r\n]+${WHOLE_OBJECT}\{\s*"`);

export const opensJsonLines = (text: string): boolean => SOUND_OPENING.test(text) || BROKEN_OPENING.test(text);

const LEVEL_MARKS = new RegExp(
  Object.values(GAMES)
    .flatMap(({ files: { mainKey, xmlRoot, records } }) => [
      `"${mainKey}"`,
      `<${xmlRoot}`,
      ...(records ? [String.raw`"(${records.keys.join('|')})"\s*:\s*\[([\s[\],]*\d\d?\b){4}`] : []),
    ])
    .join('|'),
  'i',
);

/** Whether JSON or XML that cannot be read was meant as a level. */
export const mentionsLevel = (text: string): boolean => LEVEL_MARKS.test(text);

/** A level, or another program's record of one. */
export function recogniseJson(node: Node, comments: readonly Span[]): Parsed {
  const span = spanOf(node.span.start, 1);
  if (node.kind !== 'struct') throw new NotALevel('This is not a level: a JSON level is one object.', span);
  const root = { ...node, span };
  const named = findNamedGame(root);
  const evident = GAME_NAMES.filter((game) => entryOf(root, GAMES[game].files.mainKey));
  const games = named ? [named] : evident.length === 0 ? GAME_NAMES : evident.length === 1 ? evident : [];
  if (named ?? evident.length > 0) checkVersion(root);
  for (const game of games) {
    const record = GAMES[game].files.records?.recognise(root);
    if (record ?? games.length === 1)
      return { game, root: record?.root ?? root, isReshaped: record?.isReshaped, comments };
  }
  const keys = listed(
    GAME_NAMES.map((game) => quoted(GAMES[game].files.mainKey)),
    'or',
  );
  throw new NotALevel(
    `This is not a level: it needs ${evident.length > 0 ? 'a "game"' : `a board under ${keys}`}.`,
    span,
  );
}

function findNamedGame(root: Struct): GameName | undefined {
  const named = entryOf(root, 'game')?.value;
  if (!named) return undefined;
  const game = named.kind === 'scalar' && wordFor(String(named.value), GAME_NAMES);
  if (game) return game;
  const rule = `The game must be ${listed(GAME_NAMES.map(quoted), 'or')}`;
  if (named.kind !== 'scalar') throw new Unreadable(`${rule}.`, named.span);
  const fixes = guessMeant(String(named.value), GAME_NAMES).map((meant) => createRespelling(named, meant));
  throw new Unreadable(`${rule}, not ${quoted(named.value)}.`, named.span, fixes);
}

export function recogniseXml(text: string): Parsed {
  const { root: element, comments } = parseXml(text);
  const [span] = element.name.spans;
  const game = GAME_NAMES.find((name) => GAMES[name].files.xmlRoot.toLowerCase() === element.key);
  if (!game) {
    const roots = GAME_NAMES.map((name) => `<${GAMES[name].files.xmlRoot}>`);
    const message = `This is not a level: its root is <${shortened(element.name.text)}>, not ${listed(roots, 'or')}.`;
    throw new Unreadable(message, span);
  }
  const root = addImpliedEntry(GAMES[game].files.fromXml(element), element, 'game', nameScalar(element, game));
  checkVersion(root);
  return { game, root: { ...root, span }, comments };
}

/** Longer than any row, board or title, with room for a table's other columns. */
const MAX_LINE = 10_000;

export function recogniseText(
  lines: readonly Line[],
  known?: GameName,
  isPart = false,
): TextLevels<Level> & { game: GameName } {
  const first = lines.find((line) => /[^\s"]/.test(line.text));
  const span = first && lineSpan(first);
  if (first?.text.trimStart().startsWith('```'))
    throw new Unreadable('This is a Markdown code block. Remove the ``` lines around the level.', span);
  // A program may print a whole list as one array.
  const long = lines.find(({ text }) => text.length > MAX_LINE && !/^\s*\[\s*[[("]/.test(text));
  if (long)
    throw new NotALevel(
      `This line is too long for a level: it has over ${MAX_LINE} characters.`,
      spanOf(long.start, 1),
    );
  for (const game of known ? [known] : GAME_NAMES.toReversed()) {
    const levels = GAMES[game].files.fromText(lines, isPart);
    if (levels) return { ...levels, game };
  }
  throw new NotALevel('This is not a level: it is not JSON, XML or a grid of tiles or pieces.', span);
}

function checkVersion(root: Struct): void {
  const node = entryOf(root, 'version')?.value;
  const version = node?.kind === 'scalar' ? parseNumber(node.value) : undefined;
  if (typeof version !== 'number' || version <= VERSION) return;
  const message = `This level has the newer format version ${version}. Update Puzzles, which reads version ${VERSION}.`;
  throw new Unreadable(message, node?.span);
}
