import { randomUUID } from 'node:crypto';
import type { Action, Game } from '../puzzles/game';
import { messageOf } from '../puzzles/words';
import { snapshot, type SavedGame } from './saved-game';
import type { Stored } from './shelf';
import type { Store } from './store';

/** Keeps one game on disk as it is played. A failing disk is reported once, and play goes on. */
export class Autosave {
  id: string;
  onNewId: (() => void) | undefined;
  private lastText: string | undefined;
  private queue = Promise.resolve();
  private saveIsQueued = false;
  private failing = false;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
    resumed?: Stored<SavedGame>,
  ) {
    this.id = resumed?.id ?? randomUUID();
    this.lastText = resumed?.text;
  }

  /** Call after the game has carried out an action. */
  note(action: Action): void {
    if (action.type === 'play' && this.game.session.isWon) {
      const written = this.store.wins.add(this.game).catch((error: unknown) => this.report(error));
      this.enqueue(() => written);
    }
    this.save();
  }

  save(): void {
    if (this.saveIsQueued) return;
    this.saveIsQueued = true;
    this.enqueue(async () => {
      this.saveIsQueued = false;
      if (await this.isTakenOver()) {
        this.id = randomUUID();
        this.onNewId?.();
      }
      this.lastText = await this.store.games.write(this.id, snapshot(this.game));
      this.failing = false;
    });
  }

  /** Only a game that is worth continuing stays. */
  close(): void {
    this.game.apply({ type: 'show', visible: false });
    if (this.game.isUnfinished) return this.save();
    this.enqueue(async () => {
      if (!(await this.isTakenOver())) await this.store.games.remove(this.id);
    });
  }

  /** Another window may be playing on from the same save. Then both games are kept. */
  private async isTakenOver(): Promise<boolean> {
    const text = await this.store.games.textOf(this.id);
    return text !== undefined && text !== this.lastText;
  }

  private enqueue(step: () => Promise<void>): void {
    const done = this.queue.then(step).catch((error: unknown) => this.report(error));
    this.queue = done;
    this.store.writing.add(done);
    void done.then(() => this.store.writing.delete(done));
  }

  private report(error: unknown): void {
    if (!this.failing) {
      this.store.listener.warn(
        `The game could not be saved. You can play on, and each move tries again. ${messageOf(error)}`,
      );
    }
    this.failing = true;
  }
}
