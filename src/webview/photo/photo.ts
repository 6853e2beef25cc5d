import { computed, signal } from '@preact/signals';
import { refuse, type Result } from '../../base/result';
import { shortened } from '../../base/words';
import type { Only } from '../../protocol/common';
import type { PhotoCommand, ToPlay } from '../../protocol/play';
import type { Help } from '../common/game-view';
import { remember, remembered } from '../common/remembered';
import { say } from '../common/status';
import { listen } from '../host';
import { sheetOf, type Sheet } from './sheet';

/** Nothing in a game without a photo. */
export const photo = signal<Result<Sheet>>();
export const sheet = computed(() => (photo.value?.ok ? photo.value.value : undefined));
export const isPeeking = signal(false);
export const showsNumerals = signal(remembered<{ numerals: boolean }>().numerals ?? false);

export const explainNoPhoto = (): void =>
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
