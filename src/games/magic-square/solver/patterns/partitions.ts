// A partition divides a board's tiles into patterns. No move counts in two of them, so their distances add up.
import { chunk, isEqual, minBy, range, sortBy, sumBy, uniqBy, uniqWith } from 'es-toolkit';
import type { Shape } from '../../../../base/grid';
import type { TableDefinition } from '../../../../core/search';
import { cellsApart } from '../board';
import { databasesTable, roughBytes, type Pattern } from './database';
import { MOST_TILES } from './layout';
import { combine, lookupOf, symmetriesOf, type Lookup } from './lookups';
import { setOf } from './placements';

/** Beyond this many cells, the databases would take too much memory. */
export const LARGEST_PATTERNED = 25;
/** A board gets a further partition only while its table stays this small. */
const MOST_BYTES = 85e6;

/** Small boards take fewer steps to solve than a further database takes to build. */
const mostPartitions = ({ rows, columns }: Shape): number => (rows * columns <= 12 ? 2 : 4);

/** A table, and how to use it for one home of the gap. */
export interface Catalogue {
  readonly definition: TableDefinition;
  readonly patterns: readonly Pattern[];
  /** For each partition, a lookup for each of its patterns. */
  readonly partitions: readonly Lookup[][];
}

type Partition = number[][];

/** Korf and Felner's partition of the 5×5 board, and its mirror image. The centre joins the block that the gap is in. */
const PINWHEELS = ['aaabb aaabb cc.bb ccddd ccddd', 'aaccc aaccc aa.dd bbbdd bbbdd'];
const PINWHEEL_CENTRE = 12;

/** Each letter marks the cells of one pattern, and a dot those of none. */
export function parseDrawing(drawing: string): Partition {
  const marks = [...drawing.replaceAll(' ', '')];
  return [...new Set(marks)]
    .sort()
    .filter((mark) => mark !== '.')
    .map((mark) => range(marks.length).filter((cell) => marks[cell] === mark));
}

/** For any other shape: the board is read in winding bands, from each corner, and cut into sixes. Compact ones first. */
function inBands(shape: Shape, gapHome: number): Partition[] {
  const { rows, columns } = shape;
  const readings = [2, 3].flatMap((band) => [
    winding(rows, columns, band).map(([row, column]) => row * columns + column),
    winding(columns, rows, band).map(([column, row]) => row * columns + column),
  ]);
  const partitions = symmetriesOf(shape).flatMap(({ cells }) =>
    readings.map((reading) =>
      chunk(
        reading.map((cell) => cells[cell]).filter((cell) => cell !== gapHome),
        MOST_TILES,
      ),
    ),
  );
  const spread = (group: number[]): number => sumBy(group, (a) => sumBy(group, (b) => cellsApart(a, b, columns)));
  return sortBy(
    uniqBy(partitions, (groups) => groups.map(setOf).sort().join()),
    [(groups) => sumBy(groups, spread)],
  );
}

const winding = (lines: number, length: number, band: number): [number, number][] =>
  chunk(range(lines), band).flatMap((bandLines, index) =>
    range(length).flatMap((step) =>
      bandLines.map((line): [number, number] => [line, index % 2 ? length - 1 - step : step]),
    ),
  );

function candidates(shape: Shape, gapHome: number): Partition[] {
  if (shape.rows !== 5 || shape.columns !== 5) return inBands(shape, gapHome);
  return PINWHEELS.map((drawing) =>
    parseDrawing(drawing).map((group) => group.map((cell) => (cell === gapHome ? PINWHEEL_CENTRE : cell))),
  );
}

const patternsOf = (partitions: readonly Lookup[][]): Pattern[] =>
  uniqWith(
    partitions.flat().map(({ pattern }) => pattern),
    isEqual,
  );

function partitionsAt(shape: Shape, gapHome: number): Lookup[][] {
  const chosen: Lookup[][] = [];
  for (const partition of candidates(shape, gapHome)) {
    if (chosen.length === mostPartitions(shape)) break;
    const lookups = partition.map((group) => lookupOf(shape, group, gapHome));
    if (chosen.length === 0 || roughBytes(shape, patternsOf([...chosen, lookups])) <= MOST_BYTES) chosen.push(lookups);
  }
  return chosen;
}

const catalogues = new Map<string, Catalogue>();

export function catalogueFor({ rows, columns }: Shape, gapHome: number): Catalogue {
  const key = `${columns}x${rows}-${gapHome}`;
  if (!catalogues.has(key)) catalogues.set(key, makeCatalogue({ rows, columns }, gapHome));
  return catalogues.get(key)!;
}

/** Turns the board so that the gap's home is the first cell of its kind. Homes of a kind then share a table. */
function makeCatalogue(shape: Shape, gapHome: number): Catalogue {
  const turn = minBy(symmetriesOf(shape), ({ cells }) => cells[gapHome])!;
  const turned = partitionsAt(shape, turn.cells[gapHome]);
  const patterns = patternsOf(turned);
  return {
    definition: databasesTable(`patterns-v6-${shape.columns}x${shape.rows}-${turn.cells[gapHome]}`, shape, patterns),
    patterns,
    partitions: turned.map((lookups) =>
      lookups.map(({ pattern, symmetry }) => ({ pattern, symmetry: combine(turn, symmetry) })),
    ),
  };
}
