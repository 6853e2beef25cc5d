import { cellAt, clockwise, indexOf, inRows, step, type Direction } from '../grid';
import { naturalOrder, sameOrder, type MagicSquare } from './rules';

const snakeOrder = (size: number): number[] =>
  inRows(naturalOrder(size), size).flatMap((row, index) => (index % 2 === 0 ? row : row.reverse()));

function spiralOrder(size: number): number[] {
  const goal = new Array<number>(size * size).fill(-1);
  let cell = cellAt(0, size);
  let heading: Direction = 'east';
  for (const tile of naturalOrder(size)) {
    goal[indexOf(cell, size)] = tile;
    const ahead = step(cell, heading);
    if (ahead.column < 0 || ahead.column >= size || goal[indexOf(ahead, size)] !== -1) heading = clockwise(heading);
    cell = step(cell, heading);
  }
  return goal;
}

export const GOALS = { natural: naturalOrder, snake: snakeOrder, spiral: spiralOrder };
export type GoalName = keyof typeof GOALS;
export const GOAL_NAMES = Object.keys(GOALS) as GoalName[];

export const goalName = ({ size, goal }: MagicSquare): GoalName | undefined =>
  GOAL_NAMES.find((name) => sameOrder(GOALS[name](size), goal));
