import * as vscode from 'vscode';
import { count, listed } from '../../base/words';
import { exportProgress, importProgress, type Imported } from '../../storage/export-import';
import type { SyncedCopy } from '../../storage/synced-copy';
import { bytesAt, nameOf, writeText } from '../files/file-system';
import type { GamePanels } from '../play/game-panels';
import type { Commands, Services } from '../services';
import { confirm, inform, warn } from '../ui/notify';

const filters = { 'Puzzles progress': ['json'] };
/** Some 400,000 wins. */
const MAX_MEGABYTES = 100;

function importedText({ wins, games, challenges }: Imported): string {
  const amounts = Object.entries({ win: wins, game: games, challenge: challenges }).filter(([, amount]) => amount > 0);
  const words = amounts.map(([noun, amount]) => count(amount, noun));
  return words.length > 0 ? `Imported ${listed(words, 'and')}.` : 'All that the file holds was here already.';
}

export function progressCommands({ store }: Services, panels: GamePanels, copy: SyncedCopy): Commands {
  async function resetProgress(): Promise<void> {
    const [reset, withSaves] = ['Reset Progress', 'Reset and Delete Saved Games'];
    const detail =
      'Stars, best results, the streak and games in progress are deleted, and open games close. Level files and your own challenges stay.';
    const choice = await confirm('Reset your progress in Puzzles?', detail, reset, withSaves);
    if (!choice) return;
    await panels.closeAll();
    await store.reset();
    if (choice === withSaves) await store.saves.clear();
    await copy.merge();
    void inform('Your progress was reset.');
  }

  async function exportTo(given: unknown): Promise<void> {
    const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
    const defaultUri = folder && vscode.Uri.joinPath(folder, 'puzzles-progress.json');
    const uri =
      given instanceof vscode.Uri
        ? given
        : await vscode.window.showSaveDialog({ title: 'Export Progress', defaultUri, filters });
    if (!uri) return;
    await writeText(uri, await exportProgress(store));
    void inform(`Your progress was exported to ${nameOf(uri)}.`);
  }

  async function importFrom(given: unknown): Promise<void> {
    const [uri] =
      given instanceof vscode.Uri
        ? [given]
        : ((await vscode.window.showOpenDialog({ title: 'Import Progress', filters })) ?? []);
    if (!uri) return;
    const bytes = await bytesAt(uri, MAX_MEGABYTES);
    const imported = bytes.ok ? await importProgress(store, new TextDecoder().decode(bytes.value)) : bytes;
    if (imported.ok) void inform(importedText(imported.value));
    else void warn(`${nameOf(uri)} was not imported. ${imported.reason}`);
  }

  return { resetProgress, exportProgress: exportTo, importProgress: importFrom };
}
