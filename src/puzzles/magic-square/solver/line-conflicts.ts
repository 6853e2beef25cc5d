import { cellsApart, rowOf, type Board } from './board';
import type { Estimator } from './deepening';

/**
 * Manhattan distance plus line conflicts. Tiles in their home row or column cannot pass each other within it, so all
 * but a longest run in the right order must step out and back: two more moves each.
 */
export class LineConflicts implements Estimator {
  private readonly size: number;
  private readonly gapHome: number;
  private readonly rows: Uint8Array;
  private readonly columns: Uint8Array;
  /** By depth. */
  private readonly estimates: number[];

  constructor(board: Board) {
    const { size, tiles, gapHome } = board;
    this.size = size;
    this.gapHome = gapHome;
    this.rows = tiles.map((_, cell) => rowOf(cell, size));
    this.columns = tiles.map((_, cell) => cell % size);
    let estimate = manhattan(board);
    for (let line = 0; line < size; line++) estimate += this.inRow(tiles, line) + this.inColumn(tiles, line);
    this.estimates = [estimate];
  }

  get atStart(): number {
    return this.estimates[0];
  }

  afterSlide(depth: number, tiles: Uint8Array, from: number, to: number): number {
    const tile = tiles[from];
    const vertical = this.columns[from] === this.columns[to];
    const lines = vertical ? this.rows : this.columns;
    const home = lines[tile];
    let estimate = this.estimates[depth] + Math.abs(lines[to] - home) - Math.abs(lines[from] - home);
    // Only the tile's own home line can change, and only if the tile enters or leaves it.
    if (lines[from] === home || lines[to] === home) {
      estimate -= vertical ? this.inRow(tiles, home) : this.inColumn(tiles, home);
      tiles[to] = tile;
      tiles[from] = this.gapHome;
      estimate += vertical ? this.inRow(tiles, home) : this.inColumn(tiles, home);
      tiles[from] = tile;
      tiles[to] = this.gapHome;
    }
    return (this.estimates[depth + 1] = estimate);
  }

  private inRow(tiles: Uint8Array, row: number): number {
    return this.inLine(tiles, row * this.size, 1, this.rows, this.columns);
  }

  private inColumn(tiles: Uint8Array, column: number): number {
    return this.inLine(tiles, column, this.size, this.columns, this.rows);
  }

  /** Patience sorting in a bit set: a tile that covers a pile instead of starting one is not in the longest run. */
  private inLine(tiles: Uint8Array, first: number, stride: number, lines: Uint8Array, places: Uint8Array): number {
    let pileTops = 0;
    let extra = 0;
    for (let index = 0, cell = first; index < this.size; index++, cell += stride) {
      const tile = tiles[cell];
      if (lines[tile] !== lines[first] || tile === this.gapHome) continue;
      const top = 1 << places[tile];
      const higher = pileTops & -top;
      if (higher !== 0) extra += 2;
      pileTops ^= (higher & -higher) | top;
    }
    return extra;
  }
}

export const manhattan = ({ size, tiles, gapHome }: Board): number =>
  tiles.reduce((sum, tile, cell) => (tile === gapHome ? sum : sum + cellsApart(tile, cell, size)), 0);
