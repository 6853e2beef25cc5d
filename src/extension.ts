import { join } from 'node:path';
import * as vscode from 'vscode';
import { fileCommands } from './host/file-commands';
import { gameCommands } from './host/game-commands';
import { GAME_VIEW_TYPE, GamePanels } from './host/game-panels';
import { registerLevelEditor } from './host/level-editor';
import { LevelLanguage } from './host/level-language';
import { reportingErrors, warn } from './host/notify';
import { playCommands } from './host/play-commands';
import { PuzzlesView } from './host/puzzles-view';
import { saveCommands } from './host/save-commands';
import type { Commands, Services } from './host/services';
import { solveCommands } from './host/solve-commands';
import { playInTerminal } from './host/terminal-game';
import { viewCommands } from './host/view-commands';
import { Assessor } from './solving/assessor';
import { SolverClient } from './solving/client';
import { Store } from './storage/store';

let store: Store | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const storage = context.globalStorageUri.fsPath;
  const storeChanged = new vscode.EventEmitter<void>();
  const solver = new SolverClient({ dist: context.asAbsolutePath('dist'), cache: join(storage, 'tables') });
  store = new Store(storage, { changed: () => storeChanged.fire(), warn: (message) => void warn(message) });
  const services: Services = {
    extensionId: context.extension.id,
    extensionUri: context.extensionUri,
    solver,
    assessor: new Assessor(solver.solve),
    store,
    onDidChangeStore: storeChanged.event,
  };
  const panels = new GamePanels(services);
  const view = new PuzzlesView(services, panels);
  const commands: Commands = {
    ...playCommands(services, panels),
    ...gameCommands(panels),
    ...saveCommands(services, panels),
    ...solveCommands(services, panels),
    ...fileCommands,
    ...viewCommands(view),
    playInTerminal: (file: unknown) => playInTerminal(services, file),
  };

  context.subscriptions.push(
    solver,
    storeChanged,
    view,
    new LevelLanguage(services),
    registerLevelEditor(services),
    vscode.window.registerWebviewPanelSerializer(GAME_VIEW_TYPE, panels),
    ...Object.entries(commands).map(([name, command]) =>
      vscode.commands.registerCommand(`puzzles.${name}`, (...args: never[]) => reportingErrors(() => command(...args))),
    ),
  );
}

export async function deactivate(): Promise<void> {
  await store?.settle();
}
