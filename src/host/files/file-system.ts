import * as vscode from 'vscode';
import { ok, refuse, type Result } from '../../base/result';
import { messageOf } from '../../base/words';
import { entriesOf, walkFolder } from '../../engine/folders';
import { listFolder } from './list-folder';

export const nameOf = ({ path }: vscode.Uri): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, '..');
export const sameUri = (a: vscode.Uri, b: vscode.Uri): boolean => a.toString() === b.toString();

/** The name without its ending: "03" for `03.puzzle.json`, and "03 copy" for `03.puzzle copy.json`. */
export const stemOf = (uri: vscode.Uri): string => nameOf(uri).replace(/(?:\.puzzle( [^.]*)?)?\.\w+$/i, '$1');

/** Nothing if there is no such file. */
export const statOf = (uri: vscode.Uri): Thenable<vscode.FileStat | undefined> =>
  vscode.workspace.fs.stat(uri).then(undefined, () => undefined);

export const writeText = (uri: vscode.Uri, text: string): Thenable<void> =>
  vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));

export const whyUnreadable = (error: unknown): string =>
  error instanceof vscode.FileSystemError && error.code === 'FileNotFound'
    ? 'The file is no longer there.'
    : `The file cannot be read. ${messageOf(error)}`;

export async function bytesAt(uri: vscode.Uri, mostMegabytes: number): Promise<Result<Uint8Array>> {
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    if (size > mostMegabytes * 1e6) return refuse(`It is larger than ${mostMegabytes} MB.`);
    // On Node this is a Buffer, which would reach a page as JSON.
    return ok(new Uint8Array(await vscode.workspace.fs.readFile(uri)));
  } catch (error) {
    return refuse(whyUnreadable(error));
  }
}

/** In natural order, leaving out hidden files and installed packages. */
export async function filesUnder(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const files: vscode.Uri[] = [];
  for await (const { path, problem } of walkFolder(listFolder, folder)) if (!problem) files.push(path);
  return files;
}

/** Only the folder's own, and none where there is no such folder. */
export async function filesIn(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const entries = await entriesOf(listFolder, folder).catch(() => []);
  return entries.filter(({ kind }) => kind === 'file').map(({ path }) => path);
}
