import { sample } from 'es-toolkit';
import * as vscode from 'vscode';
import { freshSeed } from '../../base/random';
import { ok, refuse, type Result } from '../../base/result';
import { count, wholeNumberIn } from '../../base/words';
import type { GameName } from '../../core/game';
import { levelsIn } from '../../engine/board-files';
import { generateLevel, withOrigin, withVariant, type LevelRequest } from '../../engine/generate';
import { generatePack, MAX_PACK, possibleKinds, savePack, type PackFolder } from '../../engine/packs';
import { levelToData } from '../../level-files/write';
import { gameIdOf, narrowed } from '../../play/game-id';
import { GAMES } from '../../registry/games';
import { createLevelFile } from '../editor/new-level';
import { nameOf, statOf, writeText } from '../files/file-system';
import { readingAhead } from '../files/read-ahead';
import type { GamePanels } from '../play/game-panels';
import { run, type Services } from '../services';
import { goalSetting } from '../ui/goal-picker';
import { listFolder } from '../files/list-folder';
import { complain, offer, warn, withProgress } from '../ui/notify';
import { askFor, pick, separator } from '../ui/prompts';

/** Runs a generator with progress and Cancel, and tells the user if it refuses. */
function generating<T>(
  work: (signal: AbortSignal, report: (message: string) => void) => Promise<Result<T>>,
): Promise<T | undefined> {
  return withProgress('Generating', async (signal, report) => {
    const result = await work(signal, report);
    if (!result.ok && !signal.aborted) void warn(result.reason);
    return result.ok ? result.value : undefined;
  });
}

async function askForFolder(): Promise<vscode.Uri | undefined> {
  const [workspace] = vscode.workspace.workspaceFolders ?? [];
  const title = 'Folder for the levels';
  if (!workspace)
    return (await vscode.window.showOpenDialog({ title, canSelectFolders: true, canSelectFiles: false }))?.[0];
  const options = {
    title,
    value: 'pack',
    prompt: `In ${workspace.name}. It may be new; nothing in it is overwritten.`,
  };
  return askFor(options, (text) =>
    /^\s*$|[\\:*?"<>|]|\.\.|[^/]{200}/.test(text)
      ? refuse('Type a short folder name without .. \\ : * ? " < > or |.')
      : ok(vscode.Uri.joinPath(workspace.uri, text.trim())),
  );
}

const packFolder = (folder: vscode.Uri): PackFolder => ({
  names: async () => ((await statOf(folder)) ? (await listFolder(folder)).map(({ name }) => name) : []),
  write: (name, text) => writeText(vscode.Uri.joinPath(folder, name), text),
  async remove(name) {
    const uri = vscode.Uri.joinPath(folder, name);
    if (await statOf(uri)) await vscode.workspace.fs.delete(uri);
  },
});

async function askAndSavePack({ solver }: Services, kinds: readonly LevelRequest[]): Promise<void> {
  const amount = await askFor({ title: 'How many levels?', value: '6' }, (text) => {
    const value = wholeNumberIn(text, 1, MAX_PACK);
    return value ? ok(value) : refuse(`Type a whole number from 1 to ${MAX_PACK}.`);
  });
  const folder = amount && (await askForFolder());
  if (!folder) return;
  const present = await levelsIn(readingAhead(), folder);
  const pack = await generating((signal, report) =>
    generatePack(solver, { kinds, amount, present, signal, onProgress: (made) => report(`${made} of ${amount}`) }),
  );
  if (!pack) return;
  const saved = await savePack(packFolder(folder), pack.levels.map(levelToData));
  if (!saved.ok) return void complain(saved.reason);
  offer(`Saved ${count(amount, 'level')} in ${nameOf(folder)}. ${pack.warning ?? ''}`, {
    'Solve Them': () => run('puzzles.solveLevel', folder),
    'Print Cards…': () => run('puzzles.printCards', folder),
  });
}

/** Generates a level of one of the kinds, and asks what is to be done with it. */
async function offerGenerated(services: Services, panels: GamePanels, wanted: readonly LevelRequest[]): Promise<void> {
  const possible = wanted.length > 1 ? await possibleKinds(services.solver, wanted) : wanted;
  // Where none is possible, the generator's refusal of the easiest says why.
  const request = possible.length > 0 ? sample(possible) : wanted[0];
  const level = await generating((signal) => generateLevel(services.solver, request, signal));
  if (!level) return;
  const { narrowing } = GAMES[request.game].params;
  const filed = withOrigin(level, request);
  const gameId = request.variant ? undefined : gameIdOf(request);
  const narrow = async (): Promise<void> => {
    const stricter = await askFor({ title: narrowing.prompt }, (text) => narrowedKinds(wanted, text));
    if (stricter) await offerGenerated(services, panels, stricter);
  };
  const use = await pick(filed.title!, [
    { label: 'Play it', value: () => panels.play(level, { gameId }) },
    { label: 'Save it as a file', value: () => createLevelFile(filed, gameId ?? request.seed) },
    { label: 'Save several like it in a folder…', value: () => askAndSavePack(services, possible) },
    separator(''),
    { label: narrowing.label, value: narrow },
  ]);
  await use?.();
}

function narrowedKinds(kinds: readonly LevelRequest[], typed: string): Result<LevelRequest[]> {
  const results = kinds.map((kind) => narrowed(kind, typed));
  return results.find((result) => !result.ok) ?? ok(results.flatMap((result) => (result.ok ? result.value : [])));
}

/** All the parameters that the user's answer stands for, such as each length of a tier. */
async function pickParamsRange(game: GameName): Promise<readonly string[] | undefined> {
  const { params } = GAMES[game];
  const { title, other } = params.question;
  const choices = params.question.choices().map((choice) => ({ ...choice, value: choice.range ?? [choice.value] }));
  const range = await pick(title, [...choices, { label: other.label, value: [] }]);
  if (range?.length !== 0) return range;
  const typed = await askFor({ title: other.prompt }, (text) => params.parse(text));
  return typed === undefined ? undefined : [typed];
}

export async function askAndGenerate(services: Services, panels: GamePanels, game: GameName): Promise<void> {
  const range = await pickParamsRange(game);
  if (!range) return;
  const first = { game, params: range[0], seed: freshSeed() };
  // A file that states no goal would be read with the setting's, so the levels are made for that goal.
  const goal = goalSetting({ game });
  const request = goal?.ok ? await withVariant(services.solver, first, goal.value) : (goal ?? ok(first));
  if (!request.ok) return void warn(request.reason);
  await offerGenerated(
    services,
    panels,
    range.map((params) => ({ ...request.value, params })),
  );
}
