import { GAME_NAMES, type GameName } from '../puzzles/games';
import { shortened } from '../puzzles/words';
import { listed, quoted, Unreadable } from './faults';
import { VERSION } from './fields';
import { GAME_FILES } from './games';
import type { Format } from './reading';
import { intended, wordFor } from './spelling';
import { parseJson } from './syntax/json';
import { lineSpan, linesOf } from './syntax/text';
import { parseXml } from './syntax/xml';
import { implying, nameScalar } from './syntax/xml-tree';
import { entryOf, type Struct, type Tree } from './tree';
import { numeric } from './validate';

export interface Parsed extends Tree {
  readonly game: GameName;
}

/** A list of numerals is plain text, whatever its brackets. */
export function formatOf(text: string): Format {
  if (text.trimStart().startsWith('<')) return 'xml';
  const comments = /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)/y;
  let start = 0;
  while (comments.test(text)) start = comments.lastIndex;
  const isJson = /^(\{(?!\s*[{\d])|\[\s*\{\s*"|(\[\s*){4})/.test(text.slice(start));
  return isJson || text.trimStart().startsWith('/*') ? 'json' : 'text';
}

/** Throws `Unreadable` unless the text is well formed and meant as a level of a known game and version. */
export function parse(text: string, format: Format): Parsed {
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  return { json: fromJson, xml: fromXml, text: fromText }[format](text);
}

function fromJson(text: string): Parsed {
  const tree = parseJson(text);
  const { root } = tree;
  const named = entryOf(root, 'game')?.value;
  const evident = GAME_NAMES.filter((game) => entryOf(root, GAME_FILES[game].mainKey));
  const names = listed(GAME_NAMES.map(quoted), 'or');
  if (!named && evident.length !== 1)
    throw new Unreadable(`This is not a level: it needs a "game", ${names}.`, root.span);
  checkVersion(root);
  if (!named) return { ...tree, game: evident[0] };
  if (named.kind !== 'scalar') throw new Unreadable(`The game must be ${names}.`, named.span);
  const game = wordFor(String(named.value), GAME_NAMES);
  if (game) return { ...tree, game };
  const meant = intended(String(named.value), GAME_NAMES);
  const fix = meant ? { title: `Change to "${meant}"`, edits: [{ ...named.span, text: `"${meant}"` }] } : undefined;
  throw new Unreadable(`The game must be ${names}, not ${quoted(named.value)}.`, named.span, fix);
}

function fromXml(text: string): Parsed {
  const { root: element, comments } = parseXml(text);
  const [span] = element.name.spans;
  const game = GAME_NAMES.find((name) => GAME_FILES[name].xmlRoot.toLowerCase() === element.key);
  if (!game) {
    const roots = listed(
      GAME_NAMES.map((name) => `<${GAME_FILES[name].xmlRoot}>`),
      'or',
    );
    throw new Unreadable(`This is not a level: its root is <${shortened(element.name.text)}>, not ${roots}.`, span);
  }
  const root = implying(GAME_FILES[game].fromXml(element), element, 'game', nameScalar(element, game));
  checkVersion(root);
  return { game, root: { ...root, span }, comments };
}

function fromText(text: string): Parsed {
  const lines = linesOf(text);
  const first = lines.find((line) => line.text.trim() !== '');
  const span = first && lineSpan(first);
  if (first?.text.trimStart().startsWith('```'))
    throw new Unreadable('This is a Markdown code block. Remove the ``` lines around the level.', span);
  for (const [game, files] of Object.entries(GAME_FILES)) {
    const root = files.fromText(lines);
    if (root) return { game: game as GameName, root, comments: [] };
  }
  throw new Unreadable('This is not a level: it is not JSON, XML or a grid of tiles or pieces.', span);
}

function checkVersion(root: Struct): void {
  const node = entryOf(root, 'version')?.value;
  const version = node?.kind === 'scalar' ? numeric(node.value) : undefined;
  if (typeof version !== 'number' || version <= VERSION) return;
  const message = `This level has the newer format version ${version}. Update Puzzles, which reads version ${VERSION}.`;
  throw new Unreadable(message, node?.span);
}
