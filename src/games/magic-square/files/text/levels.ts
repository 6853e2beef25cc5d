// Makes a level of a start and its goal, and a tree by which its faults can be placed.

import { chunk } from 'es-toolkit';
import type { TextLevel } from '../../../../core/game-files';
import { titled } from '../../../../syntax/fields';
import { refuseTooMany } from '../../../../syntax/problem';
import { findTitleIn, lineSpan, list, scalar, SET_ASIDE, struct } from '../../../../syntax/text';
import type { List, Scalar, Struct } from '../../../../syntax/tree';
import { GOAL_NAMES, type GoalName } from '../../goals';
import { GAP, type MagicSquare } from '../../rules';
import { createGoal } from '../interpret';
import { createGrid, isBoard, type Board } from './board';
import { spanOfCells, type Cell } from './cells';
import type { Puzzle } from './goals';
import { readId } from './headers';
import { findRole } from './labels';

const CELL_SET_ASIDE = new RegExp(`(?<=^|[,;|\\t])${SET_ASIDE}`, 'g');

export function createLevel(puzzle: Puzzle, isListed: boolean): TextLevel<MagicSquare> {
  const { problems, mayBeGoal } = puzzle;
  const start = puzzle.goal?.kind === 'board' ? shapeLike(puzzle.start, puzzle.goal) : puzzle.start;
  const goal = puzzle.goal?.kind === 'board' ? shapeLike(puzzle.goal, start) : puzzle.goal;
  const span = start.rows[0].length > 0 ? spanOfCells(start.rows[0]) : lineSpan(start.lines[0].line);
  const fault = start.tiles ? undefined : (refuseTooMany(start.rows.flat().length, span) ?? start.fault);
  const title = findTitle(puzzle, isListed);
  const refusal = fault ?? (goal?.kind === 'board' ? goal.fault : undefined);
  const { fields } = puzzle.entry.section;
  const id = fields && start.lines.length === 1 ? readId(start.lines[0], fields) : undefined;
  const buildTree = (): Struct => {
    if (refusal) throw refusal;
    return struct({ title, tiles: buildRows(start), goal: goal?.kind === 'board' ? buildRows(goal) : goal, id }, span);
  };
  return {
    buildTree,
    span,
    problems,
    mayBeGoal,
    id: id?.value as TextLevel<MagicSquare>['id'],
    statesGoal: goal !== undefined,
    level: refusal ? undefined : createSound(start, goal, title),
  };
}

/** Nothing unless the board and its goal are sound. */
function createSound(
  { rows: { length: rows }, tiles }: Board,
  stated?: Board | Scalar,
  title?: Scalar,
): MagicSquare | undefined {
  if (!tiles) return undefined;
  const columns = tiles.length / rows;
  const name = (stated?.kind === 'scalar' ? stated.value : 'natural') as GoalName;
  const fits =
    stated?.kind === 'board'
      ? stated.rows.length === rows && stated.tiles?.length === tiles.length
      : GOAL_NAMES.includes(name);
  if (!fits) return undefined;
  const goal = stated?.kind === 'board' ? stated.tiles! : createGoal(name, { rows, columns });
  const level = { game: 'magic-square', rows, columns, tiles, goal } as const;
  return title ? { ...level, ...titled(String(title.value)) } : level;
}

/** The words above a board, or in a list those before it on its line. A table's header is no title. */
function findTitle({ entry: { section, isFirst }, start }: Puzzle, isListed: boolean): Scalar | undefined {
  const [{ label, line }] = start.lines;
  const isAlone =
    isFirst && !start.beside && (section.role !== undefined || section.pieces.filter(isBoard).length === 1);
  if (!isAlone && label === '') return undefined;
  const above = isAlone
    ? section.captions.map((caption) => caption.line).filter(({ text }) => !section.role || !findRole(text))
    : [];
  const before =
    isListed && !section.role && /\p{L}{2}/u.test(label)
      ? [{ ...line, text: label.replace(CELL_SET_ASIDE, '').replace(/[\s:=[({]+$/, '') }]
      : [];
  return findTitleIn([...above, ...before]);
}

/** A board on one line takes its shape from the other of its pair. */
function shapeLike(board: Board, other: Board): Board {
  const [cells] = board.rows;
  const isFlat = board.rows.length === 1 && cells.slice(2).every(({ separator }) => separator === cells[1].separator);
  const isShapeless = isFlat && other.tiles?.length === cells.length;
  return isShapeless ? createGrid(board.lines, chunk(cells, other.rows[0].length)) : board;
}

/** With no other blank, the highest numeral is one. */
export function listValues({ rows }: Board): (number | string)[][] {
  const cells = rows.flat();
  const blank = cells.some(({ value }) => value === GAP) ? GAP : cells.length;
  const parse = ({ text, value }: Cell): number | string =>
    Number.isNaN(value) ? text : value === blank ? GAP : value;
  return rows.map((row) => row.map(parse));
}

function buildRows(board: Board): List {
  const values = listValues(board);
  const rows = board.rows.map((cells, row) =>
    list(
      cells.map((cell, column) => scalar(values[row][column], spanOfCells([cell]))),
      spanOfCells(cells),
    ),
  );
  return list(rows, rows[0].span);
}
