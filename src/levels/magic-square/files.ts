import { inRows } from '../../puzzles/grid';
import { GAP, hasNaturalGoal, type MagicSquare } from '../../puzzles/magic-square/rules';
import type { GameFiles } from '../game';
import { structOf, table } from '../syntax/xml-tree';
import { tableTag, type Tag } from '../syntax/xml-writer';
import { interpret } from './interpret';
import { schema, type MagicSquareData } from './schema';
import { fromText, toText } from './text';

function gridTag(name: string, rows: number[][]): Tag {
  const marked = rows.map((row) => row.map((tile) => (tile === GAP ? '*' : tile)));
  return tableTag(name, 'Row', marked);
}

export const magicSquareFiles: GameFiles<MagicSquare, MagicSquareData> = {
  schema,
  mainKey: 'tiles',
  interpret,
  toData: ({ size, tiles, goal }) => ({ tiles: inRows(tiles, size), goal: inRows(goal, size) }),
  impliedKeys: (level) => (hasNaturalGoal(level) ? ['goal'] : []),
  xmlRoot: 'MagicSquare',
  fromXml: (root) => structOf(root, { tiles: table('Row'), goal: table('Row') }),
  toXml: ({ tiles, goal }) => [gridTag('Tiles', tiles), ...(goal ? [gridTag('Goal', goal)] : [])],
  fromText,
  toText,
};
