import { range, uniqBy } from 'es-toolkit';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spokenCell, type Cell } from '../../base/grid';

export interface Drag<T> {
  readonly item: T;
  /** How far it has gone, in cells. */
  readonly offset: Cell;
  /** The cell under the pointer, which may be off the board. */
  readonly over: Cell;
  /** Every cell that the pointer has been over. */
  readonly trail: readonly Cell[];
}

const DRAG_THRESHOLD_PIXELS = 6;

export const shifted = (cell: Cell, by: Cell): Cell => ({ row: cell.row + by.row, column: cell.column + by.column });

const STEPS_PER_CELL = 8;

/** The cells on the straight way between two points, which are given in cells. A quick pointer reports few points. */
export function cellsAlong(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const steps = Math.ceil(Math.hypot(down, right) * STEPS_PER_CELL) || 1;
  const cells = range(steps + 1).map((step) => ({
    row: Math.floor(from.row + (down * step) / steps),
    column: Math.floor(from.column + (right * step) / steps),
  }));
  return uniqBy(cells, spokenCell);
}

/** Where a pointer is, in cells, on a board as it lies now. */
export function pointsOn(cells: HTMLElement, columns: number): (event: PointerEvent) => Cell {
  const { left, top, width } = cells.getBoundingClientRect();
  return ({ clientX, clientY }) => ({
    row: ((clientY - top) * columns) / width,
    column: ((clientX - left) * columns) / width,
  });
}

/** A press that hardly moves stays a click, and Escape calls a drag off. */
export function useDrag<T>(
  cells: RefObject<HTMLElement | null>,
  columns: number,
  onDrop: (drag: Drag<T>) => void,
): [Drag<T> | undefined, (event: PointerEvent, item: T) => void] {
  const [drag, setDrag] = useState<Drag<T>>();
  const drop = useRef(onDrop);
  drop.current = onDrop;

  function start(press: PointerEvent, item: T): void {
    if (press.button !== 0 || !cells.current) return;
    const pointOf = pointsOn(cells.current, columns);
    const origin = pointOf(press);
    const listening = new AbortController();
    let latest: Drag<T> | undefined;

    function move(event: PointerEvent): void {
      const pixels = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
      if (!latest && pixels < DRAG_THRESHOLD_PIXELS) return;
      // Capturing keeps the drag alive outside the webview, and sends the click that follows it nowhere.
      if (!latest) document.body.setPointerCapture(press.pointerId);
      const point = pointOf(event);
      const passed = cellsAlong(latest ? shifted(origin, latest.offset) : origin, point);
      latest = {
        item,
        offset: { row: point.row - origin.row, column: point.column - origin.column },
        over: passed[passed.length - 1],
        trail: uniqBy([...(latest?.trail ?? []), ...passed], spokenCell),
      };
      setDrag(latest);
    }

    function end({ type }: Event): void {
      listening.abort();
      setDrag(undefined);
      if (latest && type === 'pointerup') drop.current(latest);
    }

    const options = { signal: listening.signal, capture: true };
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', end, options);
    window.addEventListener('pointercancel', end, options);
    window.addEventListener('keydown', (event) => event.key === 'Escape' && end(event), options);
  }

  return [drag, start];
}

/** What is held on the board that `key` stands for, and let go on any other. An edit that keeps hold gives the next key. */
export function useHand<T>(key: string): [T | undefined, (item?: T, on?: string) => void] {
  const [hand, setHand] = useState<{ item?: T; on?: string }>({});
  useLayoutEffect(() => setHand((held) => (held.on === key ? held : {})), [key]);
  return [hand.on === key ? hand.item : undefined, (item, on = key) => setHand({ item, on })];
}
