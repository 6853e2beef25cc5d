import { kebabCase } from 'es-toolkit';
import { titleOf } from '../../registry/games';
import { createLevelFile } from '../editor/new-level';
import { run, type Commands } from '../services';
import { confirm, inform } from '../ui/notify';
import type { PuzzlesView } from './puzzles-view';
import type { Row } from './steady-tree';
import type { ViewNode } from './view-node';

/** VS Code passes no row if it has gone since its menu opened, or in the instant that its group is listed again. */
const onRow =
  (act: (node: ViewNode) => unknown) =>
  (row?: Row): unknown =>
    row ? act(row.node) : void inform('The Puzzles view changed just then, so nothing was done. Try again.');

export const viewCommands = (view: PuzzlesView): Commands => ({
  'view.refresh': () => view.searchAgain(),
  'view.edit': onRow(({ resourceUri }) => run('puzzles.editLevel', resourceUri)),
  'view.editCopy': onRow(
    ({ level }) => level && createLevelFile(level, kebabCase(titleOf(level)).slice(0, 60) || 'level'),
  ),
  'view.solve': onRow(({ resourceUri }) => run('puzzles.solveLevel', resourceUri)),
  'view.remove': onRow(async (node) => {
    if (await confirm(`Delete "${node.label as string}"?`, 'This cannot be undone.', 'Delete')) await node.remove?.();
  }),
});
