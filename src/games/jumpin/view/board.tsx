import { clamp } from 'es-toolkit';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import {
  DIRECTIONS,
  includesCell,
  isVertical,
  SCREEN_WORDS,
  spokenCell,
  type Cell,
  type Direction,
} from '../../../base/grid';
import { capitalized } from '../../../base/words';
import { Button, classes } from '../../../webview/common/button';
import { useDrag, type Drag } from '../../../webview/common/drag';
import type { BoardProps, Help } from '../../../webview/common/game-view';
import { at, Stage } from '../../../webview/common/grid';
import { ARROWS } from '../../../webview/common/keys';
import { nudge } from '../../../webview/common/motion';
import { say } from '../../../webview/common/status';
import { useRemembered } from '../../../webview/host';
import { useBoardKeys } from '../../../webview/play/board-keys';
import { terrainAt } from '../board';
import { destinationsOf, turnTo } from '../gestures';
import { cellsOf, codeOf, type Fox } from '../pieces';
import type { JumpIn, JumpInMove } from '../rules';
import { PieceArt } from './art';
import { Meadow, overPiece, PieceFigure, pieceLabel, pieceName } from './meadow';

export const jumpInHelp = (): Help => ({
  howToMove: 'To move, choose a piece and then a marked cell or an arrow, or drag it.',
  keys: [
    ['Tab', 'Choose the next piece'],
    ['G W B O P Y', 'Choose a rabbit by colour'],
    ['1 2 3 4', 'Choose a fox'],
    ['Arrows', 'Move the chosen piece'],
  ],
});

/** A dragged fox keeps to its lane, and stops at what is in its way. */
function foxOffset(level: JumpIn, index: number, fox: Fox, { row, column }: Cell): Cell {
  const destinations = destinationsOf(level, index);
  const room = (direction: Direction): number =>
    destinations.filter(({ turn }) => turn[0].direction === direction).length;
  return isVertical(fox.facing)
    ? { row: clamp(row, -room('north'), room('south')), column: 0 }
    : { row: 0, column: clamp(column, -room('west'), room('east')) };
}

function mainDirection({ row, column }: Cell): Direction {
  if (Math.abs(row) > Math.abs(column)) return row < 0 ? 'north' : 'south';
  return column < 0 ? 'west' : 'east';
}

/** A rabbit that can jump if there is one, so that the board opens with a move on show. */
function firstChoice(level: JumpIn): number {
  const rabbits = [...level.pieces.keys()].filter((index) => level.pieces[index].type === 'rabbit');
  return rabbits.find((index) => destinationsOf(level, index).length > 0) ?? rabbits[0];
}

export function JumpInBoard({ position, hint, solutionMove, play, children }: BoardProps<JumpIn, JumpInMove>): VNode {
  const { board, pieces } = position;
  const [selected, select] = useRemembered('piece', () => firstChoice(position));
  const cells = useRef<HTMLDivElement>(null);
  const element = (index: number): HTMLElement | null | undefined =>
    cells.current?.querySelector(`[data-piece="${index}"]`);
  const shake = (index: number, direction?: Direction): void => nudge(element(index)?.firstElementChild, direction);
  const attempt = (turn: readonly JumpInMove[]): void => void (play(turn) || shake(turn[0].piece, turn[0].direction));
  const go = (direction: Direction): void => attempt([{ piece: selected, direction }]);

  // A hint or a solution chooses its piece, so that one arrow key can follow it.
  useLayoutEffect(() => {
    const advised = hint?.move ?? solutionMove;
    if (!advised) return;
    select(advised.piece);
    if (cells.current?.contains(document.activeElement) && document.hasFocus()) element(advised.piece)?.focus();
  }, [hint, solutionMove]);

  function goTo(index: number, cell: Cell): void {
    if (includesCell(cellsOf(pieces[index]), cell)) return;
    const turn = turnTo(position, index, cell);
    if (turn.ok) return attempt(turn.value);
    say(turn.reason, 'refused');
    shake(index);
  }

  function offsetOf({ item, offset }: Drag<number>): Cell {
    const piece = pieces[item];
    return piece.type === 'fox' ? foxOffset(position, item, piece, offset) : offset;
  }

  const [drag, startDrag] = useDrag<number>(cells, board.columns, (dropped) => {
    const { item: piece, over, offset } = dropped;
    if (pieces[piece].type === 'rabbit') return goTo(piece, over);
    const slid = offsetOf(dropped);
    const length = Math.round(Math.abs(slid.row + slid.column));
    if (length > 0) attempt(Array.from({ length }, () => ({ piece, direction: mainDirection(slid) })));
    else if (Math.max(Math.abs(offset.row), Math.abs(offset.column)) >= 0.5)
      attempt([{ piece, direction: mainDirection(offset) }]);
  });

  useBoardKeys((key) => {
    const arrow = ARROWS[key];
    const named = pieces.findIndex((_, index) => [`${key.toUpperCase()}R`, `F${key}`].includes(codeOf(pieces, index)));
    if (arrow) go(arrow);
    else if (named >= 0) {
      select(named);
      element(named)?.focus();
    }
    return arrow !== undefined || named >= 0;
  });

  const destinations = destinationsOf(position, selected);
  const holes = board.holes.map(spokenCell).join('; ');
  return (
    <Stage aside="pad">
      <Meadow
        board={board}
        label={`JumpIN' board, with holes at ${holes}`}
        cells={cells}
        focusable
        onCell={(cell) => goTo(selected, cell)}
      >
        {pieces.map((piece, index) => {
          const isDragged = drag?.item === index;
          const movable = piece.type !== 'mushroom';
          const looks = classes(movable && 'movable', isDragged && 'dragged', hint?.move.piece === index && 'hinted');
          return (
            <button
              type="button"
              {...overPiece(piece, looks, isDragged ? offsetOf(drag) : undefined)}
              data-piece={index}
              tabIndex={movable ? undefined : -1}
              title={pieceName(position, index)}
              aria-label={pieceLabel(position, index)}
              aria-pressed={movable ? selected === index : undefined}
              onFocus={() => movable && select(index)}
              onClick={() => (movable ? select(index) : attempt([{ piece: index, direction: 'east' }]))}
              onPointerDown={(event) => {
                if (movable) select(index);
                startDrag(event, index);
              }}
            >
              <PieceFigure level={position} index={index} lifted={isDragged} />
            </button>
          );
        })}
        {destinations.map(({ cell, turn }) => {
          const [{ direction }] = turn;
          const isHinted =
            hint?.step === 2 && hint.move.piece === selected && hint.move.direction === direction && turn.length === 1;
          return (
            <button
              key={`${selected} ${spokenCell(cell)}`}
              type="button"
              class={classes('placed destination', isHinted && 'hinted')}
              style={at(cell)}
              tabIndex={-1}
              aria-label={`Move ${direction} to ${spokenCell(cell)}${terrainAt(board, cell) === 'hole' ? ', a hole' : ''}`}
              onClick={() => attempt(turn)}
            />
          );
        })}
        {children}
      </Meadow>
      <div class="pad" role="group" aria-label={`Move: ${pieceName(position, selected)}`}>
        <span class="chosen" title={pieceName(position, selected)}>
          <PieceArt piece={pieces[selected]} />
        </span>
        {DIRECTIONS.map((direction) => (
          <span style={{ gridArea: direction }}>
            <Button
              label={capitalized(direction)}
              icon={`arrow-${SCREEN_WORDS[direction]}`}
              look="icon"
              dimmed={!destinations.some(({ turn }) => turn[0].direction === direction)}
              onClick={() => go(direction)}
            />
          </span>
        ))}
      </div>
    </Stage>
  );
}
