import { cellsApart, lowestBit, manhattan, neighbourTable, NO_CELL, type Board } from './board';
import { DepthFirst, STEPS_PER_YIELD, type Outcome } from './depth-first';
import { filterAfter, type MoveFilter } from './move-filter';
import { firstKey, lookupsFor, PARTITIONS, PATTERNS_EACH, type Lookup } from './partitions';
import { detoursAt, keyBits } from './pattern-table';

/** No 4×4 board needs more. */
const MOST_MOVES = 80;

/**
 * Each partition's spare detours fill a byte of one integer, counted up from 64, so that one test of those bits tells
 * whether any partition has run out.
 */
const EACH_BYTE = 0x01010101;
const NONE_SPARE = 64 * EACH_BYTE;

/** What depends only on where the gap's home is. */
interface Layout {
  readonly lookups: readonly Lookup[];
  readonly firstKeys: readonly number[];
  /**
   * At `slideIndex(…) + partition`: the bits of a key that the slide flips, four bits for which lookup's key it is, and
   * one for whether the tile moves away from its home.
   */
  readonly slides: Int32Array;
}

const slideIndex = (tile: number, gap: number, direction: number): number =>
  ((tile << 6) | (gap << 2) | direction) * PARTITIONS;

const layouts: Layout[] = [];

function layoutFor(gapHome: number): Layout {
  const lookups = lookupsFor(gapHome);
  const neighbours = neighbourTable(4);
  const slides = new Int32Array(slideIndex(16, 0, 0));
  lookups.forEach(({ pattern, symmetry }, lookup) => {
    pattern.homes.forEach((home, index) => {
      const tile = symmetry.indexOf(home);
      const bits = symmetry.map((cell) => keyBits(pattern, index, cell));
      const distances = symmetry.map((_, cell) => cellsApart(tile, cell, 4));
      neighbours.forEach((from, at) => {
        if (from === NO_CELL) return;
        const gap = at >> 2;
        slides[slideIndex(tile, gap, at & 3) + Math.floor(lookup / PATTERNS_EACH)] =
          ((bits[from] ^ bits[gap]) << 5) | (lookup << 1) | Number(distances[gap] > distances[from]);
      });
    });
  });
  return { lookups, firstKeys: lookups.map(({ pattern }) => firstKey(pattern)), slides };
}

/**
 * For 4×4 boards. No move counts in two patterns of a partition, so their detours add up; the estimate is Manhattan
 * distance plus the detours of whichever partition finds most.
 */
export class PatternSearch extends DepthFirst {
  readonly estimate: number;
  private readonly slides: Int32Array;
  /** By lookup: its key, then four bits for the detours there. */
  private readonly entries: Int32Array;
  /** At `depth * PARTITIONS + partition`, the bits of an entry that the move from that depth flips. */
  private readonly flips = new Int32Array(MOST_MOVES * PARTITIONS);
  /** By depth, the slide index of that move. */
  private readonly taken = new Int32Array(MOST_MOVES);
  private readonly detoursAtStart = new Array<number>(PARTITIONS).fill(0);

  constructor(
    board: Board,
    filter: MoveFilter,
    private readonly table: Uint8Array,
  ) {
    super(board, filter);
    const { lookups, firstKeys, slides } = (layouts[board.gapHome] ??= layoutFor(board.gapHome));
    this.slides = slides;
    this.entries = Int32Array.from(lookups, (lookup, index) => {
      const key = firstKeys[index] | keyOf(board, lookup);
      this.detoursAtStart[Math.floor(index / PATTERNS_EACH)] += detoursAt(table, key);
      return (key << 4) | detoursAt(table, key);
    });
    this.estimate = manhattan(board) + 2 * Math.max(...this.detoursAtStart);
  }

  protected slackAtStart(bound: number): number {
    const allowed = (bound - manhattan(this.board)) / 2;
    return this.detoursAtStart.reduce((slack, used, index) => slack + ((allowed - used) << (8 * index)), NONE_SPARE);
  }

  protected advance(bound: number): Outcome {
    const { neighbours, exits, tiles, gaps, states, slacks, filter, table, slides, entries, flips, taken } = this;
    let depth = this.depth | 0;
    let gap = gaps[depth];
    let state = states[depth];
    let steps = 0;
    while (steps < STEPS_PER_YIELD && depth < bound) {
      if ((state & 15) === 0) {
        if (depth === 0) break;
        state = states[--depth];
        tiles[gap] = tiles[gaps[depth]];
        gap = gaps[depth];
        flip(entries, slides, taken[depth], flips, depth);
        continue;
      }
      const direction = lowestBit(state);
      state &= state - 1;
      steps++;
      const cell = neighbours[4 * gap + direction];
      const slide = slideIndex(tiles[cell], gap, direction);
      let slack = (slacks[depth] - (-(slides[slide] & 1) & EACH_BYTE)) | 0;
      // No early exit: without a branch between them, the four cache misses overlap.
      for (let partition = 0; partition < PARTITIONS; partition++) {
        const change = slides[slide + partition];
        const entry = entries[(change >> 1) & 15];
        const key = (entry >> 4) ^ (change >> 5);
        const detours = detoursAt(table, key);
        slack = (slack + (((entry & 15) - detours) << (8 * partition))) | 0;
        flips[depth * PARTITIONS + partition] = entry ^ ((key << 4) | detours);
      }
      if ((slack & NONE_SPARE) !== NONE_SPARE) continue;
      flip(entries, slides, slide, flips, depth);
      taken[depth] = slide;
      states[depth++] = state;
      slacks[depth] = slack;
      tiles[gap] = tiles[cell];
      gaps[depth] = gap = cell;
      state = filterAfter(filter, state, direction) & (exits[gap] | ~15);
    }
    states[depth] = state;
    this.depth = depth;
    this.steps += steps;
    return depth === bound ? 'found' : steps < STEPS_PER_YIELD ? 'exhausted' : 'paused';
  }
}

const keyOf = ({ tiles }: Board, { pattern, symmetry }: Lookup): number =>
  pattern.homes.reduce(
    (key, home, index) => key | keyBits(pattern, index, symmetry[tiles.indexOf(symmetry.indexOf(home))]),
    0,
  );

/** Makes a move in the entries, or takes it back. */
function flip(entries: Int32Array, slides: Int32Array, slide: number, flips: Int32Array, depth: number): void {
  for (let partition = 0; partition < PARTITIONS; partition++) {
    entries[(slides[slide + partition] >> 1) & 15] ^= flips[depth * PARTITIONS + partition];
  }
}
