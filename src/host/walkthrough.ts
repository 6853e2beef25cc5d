import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { run } from './services';

const ATTEMPTS = 12;
const PAUSE_MILLISECONDS = 600;

/** In a new profile VS Code can take seconds to learn of a walkthrough, and meanwhile opens its own instead. */
export async function openWalkthrough(extensionId: string): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await run('workbench.action.openWalkthrough', `${extensionId}#gettingStarted`);
    await sleep(PAUSE_MILLISECONDS);
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab;
    const userHasMovedOn = !tab || tab.input !== undefined;
    if (userHasMovedOn || tab.label.includes('Puzzles')) return;
  }
}
