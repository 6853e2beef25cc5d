import type { Designer, Edited } from './designer';
import type { GameName, Level } from './games';
import { jumpInDesigner, type JumpInEdit } from './jumpin/edits';
import { magicSquareDesigner, type MagicSquareEdit } from './magic-square/edits';
import { ok, refuse, type Result } from './result';

export type Edit = MagicSquareEdit | JumpInEdit;

const DESIGNERS: Record<GameName, Designer<Level, Edit>> = {
  'magic-square': magicSquareDesigner,
  jumpin: jumpInDesigner,
};

export const blankLevel = (game: GameName): Level => DESIGNERS[game].blank;

export function applyEdit(level: Level, untrusted: unknown): Result<Edited<Level>> {
  const designer = DESIGNERS[level.game];
  const edit = designer.schema().safeParse(untrusted);
  return edit.success ? designer.apply(level, edit.data) : refuse('That change does not apply to this level.');
}

export const mendUnsolvable = (level: Level): Edited<Level> | undefined =>
  DESIGNERS[level.game].mendUnsolvable?.(level);

export function retitle({ title: old, ...level }: Level, text: string): Result<Edited<Level>> {
  const title = text.trim();
  return ok(title ? { level: { ...level, title }, summary: 'Title changed.' } : { level, summary: 'Title removed.' });
}
