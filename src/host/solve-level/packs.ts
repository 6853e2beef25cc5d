import type * as vscode from 'vscode';
import { count, inNaturalOrder } from '../../base/words';
import type { Level } from '../../core/game';
import { readBoardRuns, type ReadOptions, type Skipped } from '../../engine/board-files';
import type { FiledBoard } from '../../level-files/collection';
import { MAX_BOARDS, unreadable } from '../../level-files/read';
import { stemOf } from '../files/file-system';
import { readingAhead } from '../files/read-ahead';
import { TOO_MANY_BOARDS, withTitle, workspaceFiles } from '../files/read-levels';
import { withProgress } from '../ui/notify';
import { askAboutTwoBoards, goalSettingApplier, readTwoBoardsAs, type TwoBoardsAs } from '../ui/goal-picker';

export interface PackBoard extends FiledBoard {
  readonly uri: vscode.Uri;
}

/** The boards of some files and folders, in natural order. */
export interface Pack {
  readonly boards: readonly PackBoard[];
  readonly skipped: readonly Skipped[];
  /** What the user said of the files that hold just two boards. */
  readonly twoBoardsAs?: TwoBoardsAs;
}

/** Asks nothing, and does not look at the goal setting. Too many boards come as one that says so. */
export async function readPack(targets: readonly vscode.Uri[], options: ReadOptions = {}): Promise<Pack> {
  const [boards, skipped]: [PackBoard[], Skipped[]] = [[], []];
  const paths = targets.toSorted((a, b) => inNaturalOrder(a.path, b.path));
  for await (const run of readBoardRuns(readingAhead(), paths, { ...options, onSkip: (file) => skipped.push(file) })) {
    for (const { path, ...board } of run) boards.push({ ...board, uri: path });
    if (boards.length <= MAX_BOARDS) continue;
    return {
      boards: [{ file: workspaceFiles.nameOf(paths[0]), uri: paths[0], reading: unreadable(TOO_MANY_BOARDS) }],
      skipped,
    };
  }
  return { boards, skipped };
}

/** The boards ready for use, with the goal of the user's setting. Nothing if the user cancels. */
export async function openPack(targets: readonly vscode.Uri[], answer?: TwoBoardsAs): Promise<Pack | undefined> {
  const pack = await withProgress('Reading levels', async (signal) => {
    const read = await readPack(targets, { signal });
    return signal.aborted ? undefined : read;
  });
  if (!pack) return undefined;
  const unclear = pack.boards.filter(({ reading }) => reading.twoBoards);
  const name = unclear.length === 1 ? unclear[0].file : `each of ${count(unclear.length, 'file')}`;
  const twoBoardsAs = answer ?? (unclear.length > 0 ? await askAboutTwoBoards(name) : undefined);
  if (unclear.length > 0 && !twoBoardsAs) return undefined;
  const withSetting = goalSettingApplier();
  const boards = pack.boards.flatMap((board) =>
    readTwoBoardsAs(board.reading, twoBoardsAs).map((each) => ({
      ...board,
      number: each.number,
      reading: withSetting(each),
    })),
  );
  return { ...pack, boards, twoBoardsAs };
}

export const titledLevel = ({ reading: { level }, uri, number }: PackBoard): Level | undefined =>
  level && withTitle(level, stemOf(uri), number);
