import type { VNode } from 'preact';
import type { Verdict } from '../../../core/search';
import { provenLength } from '../../../core/verdict';
import { classes } from '../../../webview/common/button';
import type { Piece } from '../pieces';
import { PieceArt } from './art';
import { overPiece } from './meadow';

/** What a figure may yet turn out to be. A cell is marked hardest only when no other can pass it. */
export function atMost(verdict?: Verdict): number {
  if (!verdict || verdict.status === 'unsolvable') return 0;
  return verdict.status === 'solved' ? verdict.moves.length : Infinity;
}

/** The fewest moves with the piece in hand on this cell. */
export function CellFigure({ verdict, hardest }: { verdict: Verdict; hardest: number }): VNode {
  const fewest = provenLength(verdict);
  return (
    <span class={classes('cell-figure', verdict.status, fewest === hardest && 'hardest')}>
      {verdict.status === 'unsolvable' ? '×' : (fewest ?? `${verdict.lowerBound}+`)}
    </span>
  );
}

/** The piece in hand, where it would be put down. */
export const Ghost = ({ piece }: { piece: Piece }): VNode => (
  <div {...overPiece(piece, 'ghost')}>
    <PieceArt piece={piece} />
  </div>
);
