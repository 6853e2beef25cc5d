import * as vscode from 'vscode';
import type { Challenge } from '../puzzles/challenge';
import { challengesOf } from '../puzzles/challenges';
import { GAME_NAMES, PUZZLES, tierOf, titleOf, type GameName, type Level } from '../puzzles/games';
import { TIERS } from '../puzzles/puzzle';
import { starsFor } from '../puzzles/score';
import type { Verdict } from '../puzzles/search';
import { positionKey } from '../puzzles/session';
import { difficultyText, fewestText, provenLength } from '../puzzles/verdict';
import { count, printable } from '../puzzles/words';
import { resume } from '../storage/saved-game';
import type { GamePanels } from './game-panels';
import { dailyPuzzle } from './generated';
import { problemText, readLevelAt, stemOf } from './level-files';
import { listLevels, type Entry } from './level-listing';
import { openInEditor } from './new-files';
import { savedGameName, savedGameSummary } from './save-commands';
import { run, type Services } from './services';
import { group, leaf, starred, type ViewNode } from './view-node';
import { gameIcon } from './webview-link';
import { WorkspaceLevels } from './workspace-levels';

const REFRESH_MILLISECONDS = 300;
/** A row's figure is not worth a long search; a range will do. */
const ROW_SECONDS = 0.3;
const EXPANDED = { collapsibleState: vscode.TreeItemCollapsibleState.Expanded };
const icon = (name: string): Partial<ViewNode> => ({ iconPath: new vscode.ThemeIcon(name) });

function verdictNote(verdict: Verdict | undefined): string {
  if (!verdict) return '…';
  const fewest = provenLength(verdict);
  if (fewest) return count(fewest, 'move');
  return fewest === 0 || verdict.status === 'unsolvable' ? difficultyText(verdict) : `${fewestText(verdict)} moves`;
}

export class PuzzlesView implements vscode.TreeDataProvider<ViewNode>, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly files = new WorkspaceLevels(() => this.refresh());
  private readonly view = vscode.window.createTreeView('puzzles.view', { treeDataProvider: this });
  private readonly subscriptions: vscode.Disposable;
  private readonly solving = new Set<string>();
  private solved = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: Services,
    private readonly panels: GamePanels,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      this.files,
      this.view,
      services.onDidChangeStore(() => this.refresh()),
      // Another window may have played, or the day may have changed.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.refresh()),
      this.view.onDidChangeVisibility(({ visible }) => visible && this.refresh()),
    );
  }

  getTreeItem(node: ViewNode): vscode.TreeItem {
    return node;
  }

  async getChildren(node?: ViewNode): Promise<ViewNode[]> {
    return node ? ((await node.children?.()) ?? []) : this.sections();
  }

  refresh(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.view.visible) this.changed.fire();
    }, REFRESH_MILLISECONDS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private async sections(): Promise<ViewNode[]> {
    const { store } = this.services;
    await store.wins.refresh();
    const ifAny = (id: string, label: string, rows: ViewNode[], more: Partial<ViewNode>): ViewNode[] =>
      rows.length > 0 ? [group(id, label, () => rows, more)] : [];
    const games = (await store.gamesToContinue()).map(({ id, value }) =>
      leaf(`game ${id}`, savedGameName(value), () => this.panels.continue(id), {
        ...this.gameIcon(value.state.level.game),
        description: savedGameSummary(value),
        remove: () => store.games.remove(id),
      }),
    );
    const saves = (await store.savedGames()).map(({ id, value }) =>
      leaf(`save ${id}`, savedGameName(value), () => this.panels.start(resume(value)), {
        ...this.gameIcon(value.state.level.game),
        description: savedGameSummary(value),
        remove: () => store.saves.remove(id),
      }),
    );
    const own = await store.challenges.all();
    const ownRows = (): ViewNode[] =>
      own.map(({ id, level }) =>
        this.levelRow(`own ${id}`, titleOf(level), level, () => this.panels.play(level), {
          remove: () => store.challenges.remove(id),
        }),
      );
    return [
      ...ifAny('continue', 'Continue', games, { ...EXPANDED, ...icon('history') }),
      group('daily', 'Daily puzzles', () => Promise.all(GAME_NAMES.map((game) => this.dailyRow(game))), {
        ...EXPANDED,
        ...icon('calendar'),
      }),
      ...GAME_NAMES.toReversed().map((game) =>
        group(game, PUZZLES[game].name, () => this.tiers(game), { ...EXPANDED, ...this.gameIcon(game) }),
      ),
      ...(own.length > 0 ? [group('own', 'My challenges', ownRows, icon('bookmark'))] : []),
      ...ifAny('saves', 'Saved games', saves, icon('save')),
      group('workspace', 'Workspace levels', () => this.workspaceRows(), icon('files')),
    ];
  }

  private gameIcon(game: GameName): Partial<ViewNode> {
    return { iconPath: gameIcon(this.services.extensionUri, game) };
  }

  private async dailyRow(game: GameName): Promise<ViewNode> {
    const { level } = await dailyPuzzle(this.services, game);
    // The view may have been open since yesterday.
    const play = async (): Promise<void> => {
      const today = await dailyPuzzle(this.services, game);
      this.panels.play(today.level, today.gameId);
    };
    return this.levelRow(`daily ${game}`, `Daily ${PUZZLES[game].name}`, level, play);
  }

  private tiers(game: GameName): ViewNode[] {
    const { wins } = this.services.store;
    const row = ({ level, fewest }: Challenge): ViewNode => {
      const stars = starred(titleOf(level), wins.bestFor(level), fewest, count(fewest, 'move'));
      return leaf(`${game} ${level.title}`, titleOf(level), () => this.panels.play(level), stars);
    };
    return TIERS.map((tier) => {
      const challenges = challengesOf(game).filter(({ fewest }) => tierOf(game, fewest) === tier);
      const stars = challenges.reduce((sum, { level, fewest }) => sum + starsFor(wins.bestFor(level), fewest), 0);
      return group(`${game} ${tier}`, tier, () => challenges.map(row), {
        description: `★ ${stars} of ${3 * challenges.length}`,
      });
    });
  }

  private async workspaceRows(): Promise<ViewNode[]> {
    const files = await this.files.all();
    const rows = (entries: Entry[]): Promise<ViewNode[]> =>
      Promise.all(
        entries.map(async (entry) =>
          typeof entry === 'string'
            ? this.fileRow(files.get(entry) as vscode.Uri)
            : group(`folder ${entry.id}`, entry.label, () => rows(entry.entries()), icon('folder')),
        ),
      );
    return files.size > 0
      ? rows(listLevels([...files.keys()]))
      : [leaf('new', 'New Level…', () => run('puzzles.newLevel'), icon('add'))];
  }

  private async fileRow(uri: vscode.Uri): Promise<ViewNode> {
    const [id, label] = [`file ${uri.toString()}`, stemOf(uri)];
    const { level, problems } = await readLevelAt(uri);
    const file = { resourceUri: uri, contextValue: 'file' };
    if (level) return this.levelRow(id, label, level, () => run('puzzles.playLevel', uri), file);
    return leaf(id, label, () => openInEditor(uri), {
      ...file,
      ...icon('warning'),
      description: printable(problemText(problems[0])),
    });
  }

  /** Its figure fills in from the background, one level at a time. */
  private levelRow(
    id: string,
    label: string,
    level: Level,
    open: () => unknown,
    more: Partial<ViewNode> = {},
  ): ViewNode {
    const { assessor, store } = this.services;
    const verdict = assessor.recall(level);
    const key = positionKey(level);
    if (!verdict && !this.solving.has(key)) {
      this.solving.add(key);
      this.solved = this.solved.then(async () => {
        if (this.view.visible) await assessor.assess(level, { seconds: ROW_SECONDS });
        this.solving.delete(key);
        this.refresh();
      });
    }
    return leaf(id, label, open, {
      ...starred(label, store.wins.bestFor(level), provenLength(verdict), verdictNote(verdict)),
      ...more,
    });
  }
}
