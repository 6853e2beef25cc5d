import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../base/grid';
import { Button, classes } from '../common/button';
import { useKeys } from '../common/keys';
import { explainNoPhoto, isPeeking, photo, photoCommands, showsNumerals } from './photo';
import type { Sheet } from './sheet';

/** One cell of a sheet, or else all of it. It is drawn once, however often it moves. */
export function Cutout({ sheet: { canvas, side }, cell }: { sheet: Sheet; cell?: Cell }): VNode {
  const own = useRef<HTMLCanvasElement>(null);
  const [left, top] = cell ? [cell.column * side, cell.row * side] : [0, 0];
  const { width, height } = cell ? { width: side, height: side } : canvas;
  useLayoutEffect(() => own.current?.getContext('2d')?.drawImage(canvas, -left, -top), [canvas, left, top]);
  return <canvas ref={own} class="cutout" width={width} height={height} aria-hidden="true" />;
}

/** Lies over the tiles after a win, and for a peek, which lasts until `tiles` change. */
export function WholePhoto({ sheet, tiles }: { sheet: Sheet; tiles: readonly number[] }): VNode {
  useLayoutEffect(() => void (isPeeking.value = false), [tiles.join()]);
  useKeys((key) => {
    const ends = key === 'Escape' && isPeeking.value;
    if (ends) photoCommands.togglePeek();
    return ends;
  });
  return (
    <div class={classes('whole-photo', isPeeking.value && 'peeking')} onClick={photoCommands.togglePeek}>
      <Cutout sheet={sheet} />
    </div>
  );
}

export function PhotoControls(): VNode | null {
  if (!photo.value) return null;
  if (!photo.value.ok) return <Button label="No picture" icon="warning" onClick={explainNoPhoto} />;
  return (
    <>
      <Button label="Peek" icon="eye" pressed={isPeeking.value} onClick={photoCommands.togglePeek} />
      <Button
        label="Numerals"
        icon="symbol-numeric"
        look="icon"
        pressed={showsNumerals.value}
        onClick={photoCommands.toggleNumerals}
      />
    </>
  );
}
