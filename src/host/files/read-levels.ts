import { delay } from 'es-toolkit';
import * as vscode from 'vscode';
import type { Level } from '../../core/game';
import { CHUNK_BYTES, readWhole, type BoardFiles } from '../../engine/board-files';
import { placeOfBoard } from '../../level-files/collection';
import { MAX_BOARDS, MAX_BYTES, onlyReading, unreadable, type Reading } from '../../level-files/read';
import { goalSettingApplier } from '../ui/goal-picker';
import { listFolder } from './list-folder';
import { statOf, whyUnreadable } from './file-system';
import { openDocument } from './tabs';

/** Text that is not on disk counts. Otherwise the bytes do, since they know their own encoding. */
export async function contentOf(uri: vscode.Uri): Promise<string | Uint8Array> {
  const open = openDocument(uri);
  if (open && (open.isDirty || open.isUntitled || !(await statOf(uri)))) return open.getText();
  const { size } = await vscode.workspace.fs.stat(uri);
  // The reader refuses by length alone, so a huge file need not be fetched.
  return size > MAX_BYTES ? new Uint8Array(MAX_BYTES + 1) : vscode.workspace.fs.readFile(uri);
}

/** With a pause after each, so that a long list does not hold up the other extensions. */
async function* chunksOf(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await delay(0);
  }
}

export const workspaceFiles: BoardFiles<vscode.Uri> = {
  isFolder: async (uri) => !!(((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory),
  list: listFolder,
  async read(uri) {
    const content = await contentOf(uri);
    const isLong = content.length > CHUNK_BYTES && content.length <= MAX_BYTES;
    return isLong && typeof content !== 'string' ? chunksOf(content) : content;
  },
  explain: whyUnreadable,
  nameOf: (uri) => vscode.workspace.asRelativePath(uri),
};

export const TOO_MANY_BOARDS = `There are more than ${MAX_BOARDS.toLocaleString('en')} boards, which is the limit in VS Code. The command line has none.`;

/** With the goal of the user's setting, where the file states none. */
export async function readBoardsAt(uri: vscode.Uri): Promise<Reading[]> {
  const all = await readWhole(workspaceFiles, uri);
  return all?.map(goalSettingApplier()) ?? [unreadable(TOO_MANY_BOARDS)];
}

export const readLevelAt = async (uri: vscode.Uri): Promise<Reading> => onlyReading(await readBoardsAt(uri));

/** A level with no title is called after its file. */
export const withTitle = (level: Level, stem: string, number?: number): Level => ({
  ...level,
  title: level.title ?? placeOfBoard({ file: stem, number }),
});
