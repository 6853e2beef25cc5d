/*
 * Tells whether an open level repeats another of its folder. A folder is read once, however many of its levels are
 * open, and after that only the files that change. The reading stops when the last of them is closed.
 */
import { chunk, debounce } from 'es-toolkit';
import * as vscode from 'vscode';
import type { Level } from '../../core/game';
import { KnownLevels } from '../../level-files/repeats';
import { filesIn, folderOf, nameOf, sameUri } from '../files/file-system';
import { isLevelFile } from '../files/find-levels';
import { READS_AT_ONCE } from '../files/read-ahead';
import { readLevelAt } from '../files/read-levels';
import { isLong, readDocument } from './read-document';

const QUIET_MILLISECONDS = 100;

type Read = { level?: Level } | Promise<{ level?: Level }>;

class FolderLevels {
  /** By file name. */
  readonly levels = new Map<string, Level | undefined>();
  /** Each is told which file changed, or nothing when the whole folder has been read. */
  readonly listeners = new Set<(name?: string) => void>();
  private readonly latestReads = new Map<string, object>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly folder: vscode.Uri) {
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
    const reread = (uri: vscode.Uri): unknown => this.update(uri, () => readLevelAt(uri));
    this.subscriptions = vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(reread),
      watcher.onDidChange(reread),
      watcher.onDidDelete((uri) => this.update(uri, () => ({}))),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => reread(uri)),
      vscode.workspace.onDidChangeTextDocument(({ document }) =>
        this.update(document.uri, () => (isLong(document) ? {} : readDocument(document))),
      ),
    );
    void this.readAll();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async readAll(): Promise<void> {
    const files = (await filesIn(this.folder)).filter(isLevelFile);
    for (const batch of chunk(files, READS_AT_ONCE)) {
      if (this.listeners.size === 0) return;
      await Promise.all(batch.map((uri) => this.store(uri, readLevelAt(uri))));
    }
    for (const listener of this.listeners) listener();
  }

  private async update(uri: vscode.Uri, read: () => Read): Promise<void> {
    if (!isLevelFile(uri) || !sameUri(folderOf(uri), this.folder)) return;
    await this.store(uri, read());
    for (const listener of this.listeners) listener(nameOf(uri));
  }

  private async store(uri: vscode.Uri, read: Read): Promise<void> {
    const name = nameOf(uri);
    this.latestReads.set(name, read);
    const { level } = await read;
    if (this.latestReads.get(name) === read) this.levels.set(name, level);
  }
}

const folders = new Map<string, FolderLevels>();

/** Calls `onChange` whenever the answer for the file may have changed without the file itself changing. */
export class RepeatWatch implements vscode.Disposable {
  private readonly key: string;
  private readonly folder: FolderLevels;
  private others?: KnownLevels;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly onChange: () => void,
  ) {
    this.key = folderOf(uri).toString();
    this.folder = folders.get(this.key) ?? new FolderLevels(folderOf(uri));
    folders.set(this.key, this.folder);
    this.folder.listeners.add(this.listener);
  }

  /** A sentence, if the level repeats a built-in challenge or another level file of the folder. */
  repeatOf(level: Level): string | undefined {
    return (this.others ??= this.indexOthers()).repeatOf(level);
  }

  dispose(): void {
    this.tell.cancel();
    this.folder.listeners.delete(this.listener);
    if (this.folder.listeners.size > 0) return;
    this.folder.dispose();
    folders.delete(this.key);
  }

  /** A checkout or a new pack changes many files at once. */
  private readonly tell = debounce(() => {
    this.others = undefined;
    this.onChange();
  }, QUIET_MILLISECONDS);

  private readonly listener = (name?: string): void => {
    if (name !== nameOf(this.uri)) this.tell();
  };

  private indexOthers(): KnownLevels {
    const known = new KnownLevels();
    for (const [name, level] of this.folder.levels) if (level && name !== nameOf(this.uri)) known.add(level, name);
    return known;
  }
}
