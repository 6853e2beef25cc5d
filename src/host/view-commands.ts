import { confirm } from './notify';
import type { PuzzlesView } from './puzzles-view';
import { run, type Commands } from './services';
import type { ViewNode } from './view-node';

export const viewCommands = (view: PuzzlesView): Commands => ({
  'view.open': ({ open }: { open: () => unknown }) => open(),
  'view.refresh': () => view.refresh(),
  'view.edit': ({ resourceUri }: ViewNode) => run('puzzles.editLevel', resourceUri),
  'view.solve': ({ resourceUri }: ViewNode) => run('puzzles.solveLevel', resourceUri),
  'view.remove': async (node: ViewNode) => {
    if (await confirm(`Delete "${node.label as string}"?`, 'This cannot be undone.', 'Delete')) await node.remove?.();
  },
});
