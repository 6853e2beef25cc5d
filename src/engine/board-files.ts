// Turns files and folders into boards, for the command line and VS Code alike. Boards come in runs: long enough that
// the solver can batch and share them, and short enough that a list of any length is never held whole.
import type { Level } from '../core/game';
import { isNamedAsLevel, mayHoldBoards, type FiledBoard } from '../level-files/collection';
import type { GoalChoice } from '../level-files/goal-choice';
import { MAX_BOARDS, MAX_BYTES, readBoards, unreadable, type Reading } from '../level-files/read';
import { BoardStream } from '../level-files/stream';
import { decode } from '../syntax/decode';
import { entriesOf, walkFolder, type FoundFile, type ListFolder } from './folders';

/** A file up to this size is best read whole, and a larger one in chunks of it. */
export const CHUNK_BYTES = 2 ** 16;
const RUN_BOARDS = 1000;

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

/** A platform's files. */
export interface BoardFiles<P> {
  isFolder(path: P): boolean | Promise<boolean>;
  readonly list: ListFolder<P>;
  read(path: P): Content | Promise<Content>;
  /** A failure of `read`, in the user's terms. */
  explain(error: unknown): string;
  /** The path as results show it. */
  nameOf(path: P): string;
}

export interface FoundBoard<P> extends FiledBoard {
  readonly path: P;
}

/** Something in a folder that gave no board. */
export interface Skipped {
  readonly file: string;
  /** Only where it may have been a level: why that could not be told. */
  readonly problem?: string;
}

export interface ReadOptions {
  readonly goal?: GoalChoice;
  /** An abort ends the boards early. */
  readonly signal?: AbortSignal;
  readonly onSkip?: (skipped: Skipped) => void;
}

interface Part {
  readonly readings: Reading[];
  /** Whether the file has more to come, which may mean waiting for another program. */
  readonly isPartial?: boolean;
  /** Whether the reader had no chance to tell a level from another file. */
  readonly isUnknown?: boolean;
}

/** The boards of files and folders, in order. What was named and cannot be read comes as a reading with no level. */
export async function* readBoardRuns<P>(
  files: BoardFiles<P>,
  paths: Iterable<P>,
  { goal, signal, onSkip }: ReadOptions = {},
): AsyncIterable<FoundBoard<P>[]> {
  let run: FoundBoard<P>[] = [];
  for (const target of paths) {
    const isInFolder = await files.isFolder(target);
    const targets: AsyncIterable<FoundFile<P>> | FoundFile<P>[] = isInFolder
      ? walkFolder(files.list, target)
      : [{ path: target }];
    let isEmpty = true;
    for await (const { path, problem } of targets) {
      if (signal?.aborted) return;
      const file = files.nameOf(path);
      if (isInFolder && !mayHoldBoards(file)) {
        onSkip?.({ file, problem });
        continue;
      }
      for await (const { readings, isPartial, isUnknown } of readParts(files, path, goal)) {
        if (isInFolder && readings[0].isForeign && !isNamedAsLevel(file)) {
          onSkip?.({ file, problem: isUnknown ? readings[0].problems[0].message : undefined });
          break;
        }
        isEmpty = false;
        for (const reading of readings) run.push({ file, path, number: reading.number, reading, isInFolder });
        if (!isPartial && run.length < RUN_BOARDS) continue;
        yield run;
        run = [];
      }
    }
    if (isEmpty) run.push({ file: files.nameOf(target), path: target, reading: unreadable(NO_LEVEL) });
  }
  if (run.length > 0) yield run;
}

const NO_LEVEL = 'There is no level in this folder.';

/** One file's readings, in parts that are never empty. */
async function* readParts<P>(files: BoardFiles<P>, path: P, goal?: GoalChoice): AsyncGenerator<Part, void, void> {
  try {
    const content = await files.read(path);
    if (typeof content !== 'string' && Symbol.asyncIterator in content) return yield* streamParts(content, goal);
    const readings = readBoards(content, goal);
    yield { readings, isUnknown: readings[0].isForeign && (content.length > MAX_BYTES || isBlank(content)) };
  } catch (error) {
    yield { readings: [unreadable(files.explain(error))] };
  }
}

/** All of one file's readings, or nothing if they are more than `MAX_BOARDS`. */
export async function readWhole<P>(files: BoardFiles<P>, path: P, goal?: GoalChoice): Promise<Reading[] | undefined> {
  let all: Reading[] = [];
  for await (const { readings } of readParts(files, path, goal)) {
    all = all.concat(readings);
    if (all.length > MAX_BOARDS) return undefined;
  }
  return all;
}

async function* streamParts(chunks: AsyncIterable<Uint8Array>, goal?: GoalChoice): AsyncGenerator<Part, void, void> {
  const stream = new BoardStream(goal);
  for await (const chunk of chunks) {
    const readings = stream.push(chunk);
    if (readings.length > 0) yield { readings, isPartial: true };
    if (stream.isDone) break;
  }
  const readings = stream.end();
  if (readings.length > 0) yield { readings };
}

function isBlank(content: string | Uint8Array): boolean {
  if (typeof content === 'string') return content.trim() === '';
  const decoded = decode(content);
  return decoded.ok && isBlank(decoded.value.text);
}

/** The levels in a folder's own files. There are none where there is no such folder. */
export async function levelsIn<P>(files: BoardFiles<P>, folder: P): Promise<Level[]> {
  const entries = (await files.isFolder(folder)) ? await entriesOf(files.list, folder) : [];
  const paths = entries.filter(({ name, kind }) => kind === 'file' && mayHoldBoards(name)).map(({ path }) => path);
  const levels: Level[] = [];
  for await (const run of readBoardRuns(files, paths))
    levels.push(...run.flatMap(({ reading }) => reading.level ?? []));
  return levels;
}
