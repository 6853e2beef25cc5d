import * as vscode from 'vscode';
import { writeLevel } from '../levels/write';
import type { Level } from '../puzzles/games';
import { hasLevelName } from './level-files';
import { pickFormat } from './pickers';
import { run } from './services';

export const EDITOR_VIEW_TYPE = 'puzzles.levelEditor';
/** The same editor, offered under Open With for files that are not ours by name. */
export const OPTIONAL_EDITOR_VIEW_TYPE = 'puzzles.levelEditor.optional';

export const openInEditor = (uri: vscode.Uri, column?: vscode.ViewColumn): Thenable<unknown> =>
  run(
    'vscode.openWith',
    uri,
    hasLevelName(uri) || uri.scheme === 'untitled' ? EDITOR_VIEW_TYPE : OPTIONAL_EDITOR_VIEW_TYPE,
    column,
  );

export const exists = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );

export async function writeAndOpen(uri: vscode.Uri, text: string): Promise<void> {
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  await openInEditor(uri);
}

export async function openUntitled(content: string, format: string): Promise<void> {
  await openInEditor((await vscode.workspace.openTextDocument({ language: `puzzle-${format}`, content })).uri);
}

async function askForFile(folder: vscode.Uri, stem: string, ending: string): Promise<vscode.Uri | undefined> {
  const fileFor = (name: string): vscode.Uri =>
    vscode.Uri.joinPath(folder, name.trim().replace(/(\.puzzle)?\.(json|xml)$/i, '') + ending);
  let free = stem;
  for (let number = 2; await exists(fileFor(free)); number++) free = `${stem}-${number}`;
  const name = await vscode.window.showInputBox({
    title: 'Name of the level file',
    value: free + ending,
    valueSelection: [0, free.length],
    async validateInput(text) {
      if (/^\s*(\.|$)|[\\/:*?"<>|]/.test(text)) return 'Type a file name without \\ / : * ? " < > or |.';
      return (await exists(fileFor(text))) ? 'A file of that name is there already.' : undefined;
    },
  });
  return name === undefined || (await exists(fileFor(name))) ? undefined : fileFor(name);
}

/** Asks for a format and a name, never overwrites, and falls back on an untitled document where no folder is open. */
export async function createLevelFile(
  level: Level,
  stem: string,
  folder = vscode.workspace.workspaceFolders?.[0]?.uri,
): Promise<void> {
  const format = await pickFormat();
  if (!format) return;
  const text = writeLevel(level, format);
  if (!folder) return openUntitled(text, format);
  const uri = await askForFile(folder, stem, `.puzzle.${format}`);
  if (uri) await writeAndOpen(uri, text);
}
