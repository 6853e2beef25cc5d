import { cellAt, DIRECTIONS, indexOf, type Cell } from '../../grid';
import { MAX_FOXES, MAX_RABBITS, ofType } from '../pieces';
import type { JumpIn, JumpInMove } from '../rules';

/**
 * A packed position is three 32-bit words. The first two have a bit for each cell that holds a rabbit, so rabbits are
 * interchangeable. The third lists the foxes' tails; foxes cannot pass each other, so their order needs no sorting.
 */
export const WORDS = 3;
const FOXES = 2;
const CELL_BITS = 6;
const CELL_MASK = 2 ** CELL_BITS - 1;

export const MAX_SUCCESSORS = 4 * MAX_RABBITS + 2 * MAX_FOXES;

/** A cell beyond every edge. It is never taken and never flat, which spares the inner loops their bounds checks. */
const OUTSIDE = 2 ** CELL_BITS;

/** The rules of one level, on packed positions. Each is passed as an array and an offset, so that none is boxed. */
export class Packing {
  readonly start = new Int32Array(WORDS);
  /** What `expand` last found. */
  readonly successors = new Int32Array(MAX_SUCCESSORS * WORDS);
  /** For each successor, the move that leads to it: the piece's cell before and after, and the direction. */
  private readonly moves = new Uint8Array(MAX_SUCCESSORS * 3);
  private found = 0;

  /** By cell × 4 + direction, clockwise from north. */
  private readonly neighbors = new Uint8Array(OUTSIDE * 4);
  private readonly flat = new Uint8Array(OUTSIDE + 1);
  /** Between calls, only the mushrooms. */
  private readonly taken = new Uint8Array(OUTSIDE + 1);
  private readonly rabbits: Uint8Array;
  private readonly facings: Uint8Array;
  private readonly holes = new Int32Array(2);

  constructor(private readonly level: JumpIn) {
    const { board, pieces } = level;
    const { rows, columns } = board;
    this.flat.fill(1, 0, rows * columns);
    for (let cell = 0; cell < rows * columns; cell++) {
      this.neighbors[cell * 4] = cell >= columns ? cell - columns : OUTSIDE;
      this.neighbors[cell * 4 + 1] = (cell + 1) % columns > 0 ? cell + 1 : OUTSIDE;
      this.neighbors[cell * 4 + 2] = cell + columns < rows * columns ? cell + columns : OUTSIDE;
      this.neighbors[cell * 4 + 3] = cell % columns > 0 ? cell - 1 : OUTSIDE;
    }
    for (const cell of [...board.holes, ...board.raised]) this.flat[this.numberOf(cell)] = 0;
    for (const hole of board.holes) toggle(this.holes, 0, this.numberOf(hole));
    for (const mushroom of ofType(pieces, 'mushroom')) this.taken[this.numberOf(mushroom)] = 1;

    const [rabbits, foxes] = [ofType(pieces, 'rabbit'), ofType(pieces, 'fox')];
    for (const rabbit of rabbits) toggle(this.start, 0, this.numberOf(rabbit));
    foxes.forEach((fox, order) => (this.start[FOXES] |= this.numberOf(fox) << (order * CELL_BITS)));
    this.rabbits = new Uint8Array(rabbits.length);
    this.facings = Uint8Array.from(foxes, (fox) => DIRECTIONS.indexOf(fox.facing));
  }

  isWon(words: Int32Array, at: number): boolean {
    return ((words[at] & ~this.holes[0]) | (words[at + 1] & ~this.holes[1])) === 0;
  }

  hasRabbit(words: Int32Array, at: number, cell: Cell): boolean {
    const number = this.numberOf(cell);
    return (words[at + (number >> 5)] & (1 << (number & 31))) !== 0;
  }

  /** Writes every position one move away into `successors`, and returns how many there are. */
  expand(words: Int32Array, at: number): number {
    this.found = 0;
    this.listRabbits(words, at);
    this.markPieces(words[at + FOXES], 1);
    this.findJumps(words, at);
    this.findSlides(words, at);
    this.markPieces(words[at + FOXES], 0);
    return this.found;
  }

  /** The moves along a chain of positions that begins at the start, and the level at its end. */
  follow(words: Int32Array, chain: readonly number[]): { moves: JumpInMove[]; level: JumpIn } {
    const cells = this.level.pieces.map((piece) => this.numberOf(piece));
    const moves = chain.slice(1).map((next, made) => {
      this.expand(words, chain[made]);
      let successor = 0;
      while (!samePosition(this.successors, successor * WORDS, words, next)) successor++;
      const piece = cells.indexOf(this.moves[successor * 3]);
      cells[piece] = this.moves[successor * 3 + 1];
      return { piece, direction: DIRECTIONS[this.moves[successor * 3 + 2]] };
    });
    const { columns } = this.level.board;
    const pieces = this.level.pieces.map((piece, index) => ({ ...piece, ...cellAt(cells[index], columns) }));
    return { moves, level: { ...this.level, pieces } };
  }

  private numberOf(cell: Cell): number {
    return indexOf(cell, this.level.board.columns);
  }

  private listRabbits(words: Int32Array, at: number): void {
    let listed = 0;
    for (let word = 0; word < 2; word++) {
      for (let bits = words[at + word]; bits !== 0;) {
        const bit = 31 - Math.clz32(bits);
        this.rabbits[listed++] = word * 32 + bit;
        bits ^= 1 << bit;
      }
    }
  }

  private markPieces(tails: number, mark: number): void {
    const { rabbits, facings, neighbors, taken } = this;
    for (let rabbit = 0; rabbit < rabbits.length; rabbit++) taken[rabbits[rabbit]] = mark;
    for (let fox = 0; fox < facings.length; fox++) {
      const tail = (tails >> (fox * CELL_BITS)) & CELL_MASK;
      taken[tail] = mark;
      taken[neighbors[tail * 4 + facings[fox]]] = mark;
    }
  }

  private findJumps(words: Int32Array, at: number): void {
    const { rabbits, neighbors, taken, successors } = this;
    for (let rabbit = 0; rabbit < rabbits.length; rabbit++) {
      const from = rabbits[rabbit];
      for (let way = 0; way < 4; way++) {
        let to = neighbors[from * 4 + way];
        if (taken[to] === 0) continue;
        while (taken[to] !== 0) to = neighbors[to * 4 + way];
        if (to === OUTSIDE) continue;
        const successor = this.addSuccessor(words, at, from, to, way);
        toggle(successors, successor, from);
        toggle(successors, successor, to);
      }
    }
  }

  private findSlides(words: Int32Array, at: number): void {
    const { facings, neighbors, flat, taken, successors } = this;
    for (let fox = 0; fox < facings.length; fox++) {
      const tail = (words[at + FOXES] >> (fox * CELL_BITS)) & CELL_MASK;
      for (let way = facings[fox] & 1; way < 4; way += 2) {
        const to = neighbors[tail * 4 + way];
        const entered = way === facings[fox] ? neighbors[to * 4 + way] : to;
        if (flat[entered] === 0 || taken[entered] !== 0) continue;
        successors[this.addSuccessor(words, at, tail, to, way) + FOXES] ^= (tail ^ to) << (fox * CELL_BITS);
      }
    }
  }

  /** Notes a move and copies the position, for the caller to make the move on. Returns the copy's offset. */
  private addSuccessor(words: Int32Array, at: number, from: number, to: number, way: number): number {
    const successor = this.found++;
    this.moves[successor * 3] = from;
    this.moves[successor * 3 + 1] = to;
    this.moves[successor * 3 + 2] = way;
    copyPosition(words, at, this.successors, successor * WORDS);
    return successor * WORDS;
  }
}

function toggle(words: Int32Array, at: number, cell: number): void {
  words[at + (cell >> 5)] ^= 1 << (cell & 31);
}

const samePosition = (a: Int32Array, atA: number, b: Int32Array, atB: number): boolean =>
  a[atA] === b[atB] && a[atA + 1] === b[atB + 1] && a[atA + 2] === b[atB + 2];

export function copyPosition(source: Int32Array, from: number, target: Int32Array, to: number): void {
  target[to] = source[from];
  target[to + 1] = source[from + 1];
  target[to + 2] = source[from + 2];
}
