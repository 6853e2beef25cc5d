import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../base/grid';
import { refuse, type Result } from '../../base/result';
import { shortened } from '../../base/words';
import type { Only } from '../../protocol/common';
import type { PhotoCommand, ToPlay } from '../../protocol/play';
import { Button, classes } from '../common/button';
import type { Help } from '../common/game-view';
import { useKeys } from '../common/keys';
import { say } from '../common/status';
import { listen, remember, remembered } from '../host';
import { sheetOf, type Sheet } from './cutting';

/** Nothing in a game without a photo. */
const photo = signal<Result<Sheet>>();
export const sheet = computed(() => (photo.value?.ok ? photo.value.value : undefined));
const isPeeking = signal(false);
export const showsNumerals = signal(remembered<{ numerals: boolean }>().numerals ?? false);

const explainNoPhoto = (): void =>
  say(photo.value?.ok === false ? photo.value.reason : 'This game has no picture.', 'refused');

export const photoCommands: Record<PhotoCommand, () => void> = {
  togglePeek() {
    if (!sheet.value) return explainNoPhoto();
    isPeeking.value = !isPeeking.value;
    say(isPeeking.value ? 'This is the whole picture. A move or a click brings the tiles back.' : 'Your move.');
  },
  toggleNumerals() {
    if (!sheet.value) return explainNoPhoto();
    showsNumerals.value = !showsNumerals.value;
    remember({ numerals: showsNumerals.value });
    say(showsNumerals.value ? 'Numerals are laid over the picture.' : 'Numerals are off.');
  },
};

export const photoKeys = (): Help['keys'] =>
  sheet.value
    ? [
        ['P', 'Peek at the whole picture'],
        ['O', 'Numerals over the picture'],
      ]
    : [];

listen<Only<ToPlay, 'photo'>>({
  async photo({ file, shape }) {
    const made = await sheetOf(file, shape);
    photo.value = made.ok
      ? made
      : refuse(`${shortened(file.name)} cannot be shown, so the game goes on with numerals. ${made.reason}`);
    if (!made.ok) explainNoPhoto();
  },
});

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
