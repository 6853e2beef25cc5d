import {
  closeSync,
  createReadStream,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { attempt } from 'es-toolkit';
import { glob } from 'tinyglobby';
import { inNaturalOrder, messageOf } from '../base/words';
import {
  CHUNK_BYTES,
  readBoardRuns,
  readWhole,
  type BoardFiles,
  type Content,
  type ReadOptions,
} from '../engine/board-files';
import type { FolderEntry } from '../engine/folders';
import type { FiledBoard } from '../level-files/collection';
import type { GoalChoice } from '../level-files/goal-choice';
import { onlyReading, unreadable, type Reading } from '../level-files/read';

export const STANDARD_INPUT = '-';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a level file.',
  EACCES: 'Permission to read this file was denied.',
};

const statsOf = (path: string): Stats | null => attempt(() => statSync(path))[1];

export function kindOf(path: string): 'file' | 'folder' | undefined {
  const stats = statsOf(path);
  return stats ? (stats.isDirectory() ? 'folder' : 'file') : undefined;
}

/** A link to a folder on the way here would never end. */
function leadsBack(link: string): boolean {
  const target = realpathSync(link);
  for (let folder = dirname(link); ; folder = dirname(folder)) {
    if (!relative(target, realpathSync(folder)).startsWith('..')) return true;
    if (folder === dirname(folder)) return false;
  }
}

function listFolder(folder: string): FolderEntry<string>[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): FolderEntry<string> | [] => {
    const [name, path] = [entry.name, join(folder, entry.name)];
    const target = entry.isSymbolicLink() ? statsOf(path) : entry;
    if (!target) return { name, path, kind: 'link' };
    if (target.isDirectory()) return target !== entry && leadsBack(path) ? [] : { name, path, kind: 'folder' };
    return target.isFile() ? { name, path, kind: 'file' } : [];
  });
}

const buffer = Buffer.allocUnsafe(CHUNK_BYTES);

/** Shorter than the buffer only at the file's end. */
function readChunk(file: number): Uint8Array {
  let length = 0;
  for (let read = 1; read > 0 && length < CHUNK_BYTES; length += read)
    read = readSync(file, buffer, { offset: length });
  return Buffer.from(buffer.subarray(0, length));
}

async function* chunksAfter(first: Uint8Array, file: number): AsyncIterable<Uint8Array> {
  const rest = createReadStream('', { fd: file, highWaterMark: CHUNK_BYTES });
  try {
    yield first;
    yield* rest;
  } finally {
    rest.destroy();
  }
}

/** The command has nothing else to do meanwhile, and a small file is read several times faster without waiting. */
function readFile(path: string): Content {
  const file = openSync(path, 'r');
  const [error, first] = attempt(() => readChunk(file));
  if (first?.length === CHUNK_BYTES) return chunksAfter(first, file);
  closeSync(file);
  if (!first) throw error as Error;
  return first;
}

export const nodeBoardFiles: BoardFiles<string> = {
  isFolder: (path) => path !== STANDARD_INPUT && kindOf(path) === 'folder',
  list: listFolder,
  read: (path) => (path === STANDARD_INPUT ? process.stdin : readFile(path)),
  explain: (error) => UNREADABLE[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error),
  nameOf: (path) => path,
};

/** The files of a wildcard that the shell left as it was. A folder that exists is no pattern, whatever its name. */
async function expandWildcard(argument: string): Promise<string[]> {
  if (!/[*?[]/.test(argument) || kindOf(argument)) return [argument];
  let folder = dirname(argument);
  while (kindOf(folder) !== 'folder' && folder !== dirname(folder)) folder = dirname(folder);
  const pattern = relative(folder, argument).replaceAll(sep, '/').replace(/[()!]/g, '\\$&');
  const options = { cwd: folder, ignore: ['**/node_modules'], expandDirectories: false, caseSensitiveMatch: false };
  const names = await glob(pattern, options);
  return names.length > 0 ? names.sort(inNaturalOrder).map((name) => join(folder, name)) : [argument];
}

/** The boards of a command's arguments, in runs. Each argument is a file, a folder, a wildcard or `-`. */
export async function* readRunsAt(args: readonly string[], options?: ReadOptions): AsyncIterable<FiledBoard[]> {
  yield* readBoardRuns(nodeBoardFiles, (await Promise.all(args.map(expandWildcard))).flat(), options);
}

export async function* readBoardsAt(args: readonly string[], options?: ReadOptions): AsyncIterable<FiledBoard> {
  for await (const run of readRunsAt(args, options)) yield* run;
}

/** The one level of a file, or of standard input. */
export async function readLevelAt(path: string, goal?: GoalChoice): Promise<Reading> {
  const all = await readWhole(nodeBoardFiles, path, goal);
  return all ? onlyReading(all) : unreadable('This is a long list of boards, not one level.');
}
