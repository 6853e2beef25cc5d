import { chunk, noop, once } from 'es-toolkit';
import type * as vscode from 'vscode';
import type { BoardFiles, Content } from '../../engine/board-files';
import { entriesOf } from '../../engine/folders';
import { mayHoldBoards } from '../../level-files/collection';
import { listFolder } from './list-folder';
import { workspaceFiles } from './read-levels';

/** VS Code makes a round trip to the window for each read, so many had better share the wait. */
export const READS_AT_ONCE = 100;

function startReading(uri: vscode.Uri): Promise<Content> {
  const content = Promise.resolve(workspaceFiles.read(uri));
  // Its turn may never come.
  content.catch(noop);
  return content;
}

/** For one pass through some folders. To read a listed file is to start on a batch of its neighbours too. */
export function readingAhead(): BoardFiles<vscode.Uri> {
  const readers = new Map<vscode.Uri, () => Promise<Content>>();
  return {
    ...workspaceFiles,
    async list(folder) {
      const entries = await entriesOf(listFolder, folder);
      const files = entries.filter(({ kind, name }) => kind === 'file' && mayHoldBoards(name)).map(({ path }) => path);
      for (const batch of chunk(files, READS_AT_ONCE)) {
        const contents = once(() => batch.map(startReading));
        batch.forEach((uri, index) => readers.set(uri, () => contents()[index]));
      }
      return entries;
    },
    read(uri) {
      const reader = readers.get(uri);
      readers.delete(uri);
      return reader?.() ?? workspaceFiles.read(uri);
    },
  };
}
