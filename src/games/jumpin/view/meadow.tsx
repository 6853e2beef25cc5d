import { minBy } from 'es-toolkit';
import type { HTMLAttributes, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { allCells, cellAt, isVertical, sameCell, spokenCell, type Cell } from '../../../base/grid';
import { capitalized } from '../../../base/words';
import { classes } from '../../../webview/common/button';
import { shifted } from '../../../webview/common/drag';
import { at, Grid, type GridProps } from '../../../webview/common/grid';
import { arc } from '../../../webview/common/motion';
import { terrainAt, type Board } from '../board';
import { cellsOf, foxNumber, type Piece } from '../pieces';
import type { JumpIn } from '../rules';
import { BurrowClip, PieceArt, TerrainArt } from './art';

type MeadowProps = GridProps & { board: Board; onCell?: (cell: Cell) => void };

export function Meadow({ board, children, onCell, ...grid }: MeadowProps): VNode {
  return (
    <Grid rows={board.rows} columns={board.columns} kind="meadow" {...grid}>
      <BurrowClip />
      {allCells(board).map((cell) => (
        <div class="placed" style={at(cell)} onClick={() => onCell?.(cell)}>
          <TerrainArt terrain={terrainAt(board, cell)} />
        </div>
      ))}
      {children}
    </Grid>
  );
}

/** The attributes that lay an element over a piece's cells. */
export function overPiece(piece: Piece, more: string, offset = cellAt(0, 1)): Pick<HTMLAttributes, 'class' | 'style'> {
  const corner = minBy(cellsOf(piece), ({ row, column }) => row + column)!;
  const shape = piece.type === 'fox' && (isVertical(piece.facing) ? 'tall' : 'wide');
  return { class: classes('placed piece', shape, more), style: at(shifted(corner, offset)) };
}

export function PieceFigure({ level, index, lifted }: { level: JumpIn; index: number; lifted?: boolean }): VNode {
  const piece = level.pieces[index];
  const figure = useRef<HTMLSpanElement>(null);
  const before = useRef({ piece, lifted });
  useLayoutEffect(() => {
    const { piece: was, lifted: wasCarried } = before.current;
    if (piece.type === 'rabbit' && !wasCarried && !sameCell(was, piece)) arc(figure.current);
    before.current = { piece, lifted };
  });
  const inHole = piece.type === 'rabbit' && !lifted && terrainAt(level.board, piece) === 'hole';
  return (
    <span ref={figure} class={classes('face', inHole && 'in-hole')}>
      <PieceArt piece={piece} number={foxNumber(level.pieces, index)} />
    </span>
  );
}

export function pieceName({ pieces }: JumpIn, index: number): string {
  const piece = pieces[index];
  if (piece.type === 'rabbit') return `${capitalized(piece.color)} rabbit`;
  return piece.type === 'fox' ? `Fox ${foxNumber(pieces, index)}, facing ${piece.facing}` : 'Mushroom';
}

export function pieceLabel(level: JumpIn, index: number): string {
  const piece = level.pieces[index];
  const inHole = terrainAt(level.board, piece) === 'hole' ? ', in a hole' : '';
  return `${pieceName(level, index)}, ${cellsOf(piece).map(spokenCell).join(' and ')}${inHole}`;
}
