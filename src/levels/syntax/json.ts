import { parseTree, printParseErrorCode, visit, type Node as JsonNode, type ParseErrorCode } from 'jsonc-parser';
import { MAX_DEPTH, partCounter, quoted, tooDeep, Unreadable } from '../faults';
import type { Span } from '../reading';
import { spanOf, type Entry, type Node, type Run, type Tree } from '../tree';

const OPTIONS = { allowTrailingComma: true };

export function parseJson(source: string): Tree {
  const text = source.replace(/^\s+/, (padding) => ' '.repeat(padding.length));
  const comments = checkSyntax(text);
  const root = nodeOf(parseTree(text, [], OPTIONS)!);
  const opening = spanOf(root.span.start, 1);
  if (root.kind !== 'struct') throw new Unreadable('This is not a level: a JSON level is one object.', opening);
  return { root: { ...root, span: opening }, comments };
}

/** Stops at the first fault, before deep nesting can exhaust the stack. Returns the comments. */
function checkSyntax(text: string): Span[] {
  const comments: Span[] = [];
  let depth = 0;
  const counted = partCounter();
  const onLiteralValue = (_: unknown, offset: number, length: number): void => counted(spanOf(offset, length));
  const enter = (offset: number): void => {
    counted(spanOf(offset, 1));
    if (++depth > MAX_DEPTH) throw tooDeep(spanOf(offset, 1));
  };
  const leave = (): void => void depth--;
  const onComment = (offset: number, length: number): void => void comments.push(spanOf(offset, length));
  const onError = (code: ParseErrorCode, offset: number, length: number): void => {
    if (length > 0)
      throw new Unreadable(syntaxMessage(code, text.slice(offset, offset + length)), spanOf(offset, length));
    const last = spanOf(text.trimEnd().length - 1, 1);
    throw new Unreadable('The JSON ends too early: a closing bracket or more is missing.', last);
  };
  const nesting = { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave };
  visit(text, { ...nesting, onLiteralValue, onComment, onError }, OPTIONS);
  return comments;
}

function syntaxMessage(code: ParseErrorCode, token: string): string {
  const found = quoted(token.replace(/^"(.*)"$/, '$1'));
  switch (printParseErrorCode(code)) {
    case 'CommaExpected':
      return `A comma or a closing bracket is missing before ${found}.`;
    case 'ColonExpected':
      return `A colon is missing before ${found}.`;
    case 'PropertyNameExpected':
      return `A key in double quotes is missing before ${found}.`;
    case 'ValueExpected':
      return `A value is missing before ${found}.`;
    case 'EndOfFileExpected':
      return `The level has ended, but the file goes on with ${found}.`;
    case 'UnexpectedEndOfComment':
      return 'This comment is never closed with */.';
    case 'UnexpectedEndOfString':
      return 'This text has no closing quote.';
    case 'InvalidSymbol':
      return `JSON does not allow ${found} here. Keys and words go in straight double quotes.`;
    default:
      return `${found} is not valid JSON: check its digits, backslashes and tabs.`;
  }
}

function nodeOf(json: JsonNode, whole = spanOf(json.offset, json.length)): Node {
  const span = spanOf(json.offset, json.length);
  const run = (nodes: Node[]): Run => ({
    inside: { start: span.start + 1, end: span.end - 1 },
    members: nodes.map((node) => node.whole),
    separator: ',',
  });
  if (json.type === 'array') {
    const items = json.children!.map((child) => nodeOf(child));
    return { kind: 'list', span, whole, items, run: run(items) };
  }
  if (json.type === 'object') {
    const entries = json.children!.map(entryOf);
    return { kind: 'struct', span, whole, entries, run: run(entries.map(({ value }) => value)), spell: String };
  }
  return { kind: 'scalar', span, whole, value: json.value as string, spell: JSON.stringify };
}

function entryOf(property: JsonNode): Entry {
  const [key, value] = property.children!;
  const text = key.value as string;
  return {
    key: text.trim().toLowerCase(),
    name: { text, spans: [spanOf(key.offset + 1, key.length - 2)] },
    value: nodeOf(value, { start: key.offset, end: value.offset + value.length }),
  };
}
