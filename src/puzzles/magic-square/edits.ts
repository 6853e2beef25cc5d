import * as z from 'zod/mini';
import type { Designer, Edited } from '../designer';
import { once } from '../once';
import { dice } from '../random';
import { ok, refuse, type Result } from '../result';
import { GOAL_NAMES, goalName, GOALS } from './goals';
import { GAP, MAX_SIZE, MIN_SIZE, naturalSquare, scrambled, swapped, type MagicSquare } from './rules';

const schema = once(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.literal('swap'), layer: z.enum(['tiles', 'goal']), a: z.int(), b: z.int() }),
    z.object({ type: z.literal('size'), size: z.int().check(z.gte(MIN_SIZE), z.lte(MAX_SIZE)) }),
    z.object({ type: z.literal('shuffle'), seed: z.string() }),
    z.object({ type: z.literal('order') }),
    z.object({ type: z.literal('goal'), preset: z.enum(GOAL_NAMES) }),
  ]),
);

export type MagicSquareEdit = z.infer<ReturnType<typeof schema>>;

const tileName = (tile: number): string => (tile === GAP ? 'the symbol' : `${tile}`);

function apply(level: MagicSquare, edit: MagicSquareEdit): Result<Edited<MagicSquare>> {
  const done = (changes: Partial<MagicSquare>, summary: string): Result<Edited<MagicSquare>> =>
    ok({ level: { ...level, ...changes }, summary });
  switch (edit.type) {
    case 'swap': {
      const { layer, a, b } = edit;
      if (!level.tiles.includes(a) || !level.tiles.includes(b)) return refuse('There is no such tile.');
      const where = layer === 'goal' ? ' in the goal' : '';
      return done({ [layer]: swapped(level[layer], a, b) }, `Swapped ${tileName(a)} and ${tileName(b)}${where}.`);
    }
    case 'size': {
      const { size } = edit;
      const goal = GOALS[goalName(level) ?? 'natural'](size);
      return done(size === level.size ? {} : { size, goal, tiles: goal }, `Resized to ${size} × ${size}.`);
    }
    case 'shuffle':
      return done(scrambled(level, dice(edit.seed)), 'Shuffled.');
    case 'order':
      return done({ tiles: level.goal }, 'The tiles are in the order of the goal.');
    case 'goal':
      return done({ goal: GOALS[edit.preset](level.size) }, `The goal is the ${edit.preset} order.`);
  }
}

function mendUnsolvable(level: MagicSquare): Edited<MagicSquare> {
  const [a, b] = level.tiles.filter((tile) => tile !== GAP).slice(-2);
  return { level: { ...level, tiles: swapped(level.tiles, a, b) }, summary: `Swap ${a} and ${b} to make it solvable` };
}

export const magicSquareDesigner: Designer<MagicSquare, MagicSquareEdit> = {
  blank: naturalSquare(3),
  schema,
  apply,
  mendUnsolvable,
};
