import { once } from 'es-toolkit';
import stored from '../../../media/challenges/jumpin.json';
import type { Cell, Direction } from '../../base/grid';
import { TIERS, type Challenge } from '../../core/game';
import { levelOf } from './census/diagram';
import { LESSONS } from './census/lessons';
import { PER_TIER, type StoredChallenge } from './census/selection';
import type { Color, Piece } from './pieces';
import type { JumpIn } from './rules';

/** The built-in challenges, in rising order. */
export const jumpInChallenges = once((): readonly Challenge<JumpIn>[] =>
  (stored as StoredChallenge[]).map(({ fewest, diagram, lesson }, slot) => ({
    level: { ...levelOf(diagram), title: `${TIERS[Math.floor(slot / PER_TIER)]} ${(slot % PER_TIER) + 1}` },
    fewest,
    ...(lesson && { lesson: LESSONS[lesson] }),
  })),
);

const at = (row: number, column: number): Cell => ({ row, column });
const rabbit = (color: Color, cell: Cell): Piece => ({ type: 'rabbit', color, ...cell });
const fox = (facing: Direction, tail: Cell): Piece => ({ type: 'fox', facing, ...tail });
const mushroom = (cell: Cell): Piece => ({ type: 'mushroom', ...cell });

const TUTORIAL = [
  {
    name: 'Jump',
    lesson: 'A rabbit moves only by jumping over something. Get it into the hole.',
    fewest: 2,
    columns: 3,
    holes: [at(0, 2)],
    pieces: [rabbit('grey', at(2, 0)), mushroom(at(2, 1)), mushroom(at(1, 2))],
  },
  {
    name: 'Long jump',
    lesson: 'One jump clears a whole line of pieces, and lands on the first empty cell.',
    fewest: 2,
    columns: 4,
    holes: [at(2, 3)],
    pieces: [rabbit('grey', at(0, 0)), mushroom(at(0, 1)), mushroom(at(0, 2)), mushroom(at(1, 3))],
  },
  {
    name: 'Foxes',
    lesson: 'A fox slides along its length. Put it where the rabbit can jump over it.',
    fewest: 3,
    columns: 4,
    holes: [at(0, 0)],
    pieces: [rabbit('grey', at(2, 0)), fox('west', at(1, 3))],
  },
  {
    name: 'Teamwork',
    lesson: 'Rabbits jump over each other too, even over one in a hole. Each needs a hole of its own.',
    fewest: 2,
    columns: 4,
    holes: [at(0, 1), at(0, 2)],
    pieces: [rabbit('grey', at(0, 0)), rabbit('white', at(2, 1)), mushroom(at(1, 1))],
  },
  {
    name: 'Out again',
    lesson: 'A rabbit may leave its hole to help another, and sometimes it has to.',
    fewest: 3,
    columns: 3,
    holes: [at(0, 1), at(2, 2)],
    pieces: [rabbit('grey', at(0, 1)), rabbit('white', at(2, 0)), mushroom(at(1, 1))],
  },
];

export const jumpInTutorial = once((): readonly Challenge<JumpIn>[] =>
  TUTORIAL.map(({ name, lesson, fewest, columns, holes, pieces }, index) => ({
    level: {
      game: 'jumpin',
      title: `Tutorial ${index + 1} of ${TUTORIAL.length}: ${name}`,
      board: { rows: 3, columns, holes, raised: [] },
      pieces,
    },
    fewest,
    lesson,
  })),
);
