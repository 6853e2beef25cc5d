import * as vscode from 'vscode';
import { writeLevel } from '../levels/write';
import type { About, ScreenCommand, ToHostOf } from '../protocol';
import { findChallenge } from '../puzzles/challenges';
import type { Action, Game } from '../puzzles/game';
import { puzzleOf, titleOf, type Level } from '../puzzles/games';
import { movesNotation } from '../puzzles/notation';
import { ok, refuse } from '../puzzles/result';
import { afterMoves } from '../puzzles/session';
import { shortened } from '../puzzles/words';
import { Autosave } from '../storage/autosave';
import type { SavedGame } from '../storage/saved-game';
import type { Stored } from '../storage/shelf';
import { run, type Services } from './services';
import { Tutor } from './tutor';
import { upNext, type UpNext } from './up-next';
import { gameIcon, WebviewLink } from './webview-link';

const TAB_TITLE_LENGTH = 60;

export interface Opening {
  readonly game: Game;
  readonly resumed?: Stored<SavedGame>;
  readonly showSolution?: boolean;
}

/** What a panel needs of the collection that it belongs to. */
export interface PanelOwner {
  play(level: Level, gameId?: string, column?: vscode.ViewColumn): Promise<void>;
  focusChanged(): void;
}

/**
 * One game in one panel. The webview plays each action at once and reports it; the host plays it again on its own
 * copy, which is the one that is saved.
 */
export class GamePanel {
  readonly game: Game;
  hasFocus = false;
  private readonly link: WebviewLink;
  private readonly autosave: Autosave;
  private readonly tutor: Tutor;
  private readonly next: UpNext | undefined;

  constructor(
    readonly panel: vscode.WebviewPanel,
    { game, resumed, showSolution }: Opening,
    private readonly services: Services,
    private readonly owner: PanelOwner,
  ) {
    this.game = game;
    this.next = upNext(services, game);
    panel.title = shortened(titleOf(game.session.level), TAB_TITLE_LENGTH);
    panel.iconPath = gameIcon(services.extensionUri, game.session.level.game);
    this.autosave = new Autosave(services.store, game, resumed);
    this.autosave.onNewId = () => this.postAbout();
    this.link = new WebviewLink(panel, services.extensionUri, 'game', {
      ready: () => this.greet(),
      ping: () => this.link.post({ type: 'pong' }),
      act: ({ action }) => this.act(action),
      focused: ({ focused }) => this.setFocus(focused),
      copy: (message) => this.copy(message),
      request: ({ name }) => this.requests[name](),
    });
    this.tutor = new Tutor(game, services, this.link.post);
    this.link.subscriptions.push(
      panel.onDidChangeViewState(() => panel.visible || this.hide()),
      this.tutor,
      { dispose: () => this.autosave.close() },
    );
    game.apply({ type: 'show', visible: false });
    this.autosave.save();
    if (showSolution) void this.tutor.solve(false);
    void services.store.wins.refresh().then(() => this.postAbout());
  }

  get saveId(): string {
    return this.autosave.id;
  }

  command(name: ScreenCommand): void {
    this.link.post({ type: 'command', name });
  }

  readonly requests: Record<ToHostOf<'request'>['name'], () => unknown> = {
    hint: () => this.tutor.hint(),
    solve: () => this.tutor.solve(false),
    keepSearching: () => this.tutor.solve(true),
    stop: () => this.tutor.stop(),
    closeSolution: () => this.tutor.forget('solution'),
    quit: () => this.panel.dispose() as unknown,
    save: () => run('puzzles.saveGame'),
    next: () => this.playNext(),
    changeKeys: () => run('workbench.action.openGlobalKeybindings', 'puzzles.'),
  };

  async copy({ what, moves }: Omit<ToHostOf<'copy'>, 'type'>): Promise<void> {
    const { session, gameId } = this.game;
    const legal = moves.filter((move) => puzzleOf(session.level).isMove(move));
    const shown = afterMoves(session.position, legal);
    if (!shown.ok) return;
    const { text, name } = {
      position: { name: 'position', text: writeLevel(shown.value, 'text') },
      solution: { name: 'solution', text: movesNotation(session.position, legal) },
      gameId: { name: 'game ID', text: gameId },
    }[what];
    if (text) await vscode.env.clipboard.writeText(text);
    this.link.post({
      type: 'say',
      outcome: text ? ok(`Copied the ${name}.`) : refuse(`This game has no ${name} to copy.`),
    });
  }

  private greet(): void {
    this.game.apply({ type: 'show', visible: this.panel.visible });
    this.link.post({ type: 'game', state: this.game.state, about: this.about() });
    this.tutor.repeat();
  }

  private act(action: Action): void {
    // The two copies disagree, so the webview starts again from this one.
    if (!this.game.apply(action).ok) return this.greet();
    this.autosave.note(action);
    this.tutor.follow(action);
    if (this.game.session.isWon) this.postAbout();
  }

  private hide(): void {
    this.setFocus(false);
    this.act({ type: 'show', visible: false });
  }

  private setFocus(focused: boolean): void {
    this.hasFocus = focused;
    this.owner.focusChanged();
  }

  private async playNext(): Promise<void> {
    const { next, panel } = this;
    if (!next) return this.link.post({ type: 'say', outcome: refuse('No challenge follows this level.') });
    const { viewColumn } = panel;
    await this.owner.play(await next.level(), next.gameId, viewColumn);
    panel.dispose();
  }

  private about(): About {
    const { session, gameId } = this.game;
    const { wins } = this.services.store;
    return {
      saveId: this.saveId,
      lesson: findChallenge(session.level).challenge?.lesson,
      nextTitle: this.next?.title,
      best: wins.bestFor(session.level),
      bestOfKind: wins.bestOfKind(gameId),
    };
  }

  private postAbout(): void {
    this.link.post({ type: 'about', about: this.about() });
  }
}
