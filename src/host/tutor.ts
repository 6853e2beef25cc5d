import type { ToWebview } from '../protocol';
import { Advisor } from '../puzzles/advisor';
import type { Action, Game } from '../puzzles/game';
import { titleOf } from '../puzzles/games';
import { review } from '../puzzles/review';
import type { Verdict } from '../puzzles/search';
import { positionKey } from '../puzzles/session';
import { searchText, tighter } from '../puzzles/verdict';
import { Latest } from '../solving/latest';
import { withProgress } from './notify';
import type { Services } from './services';
import { solverSeconds } from './settings';

const REVIEW_PAUSE_MILLISECONDS = 100;

type Topic = 'fewest' | 'coach' | 'hint' | 'solution' | 'review';

/** Works out, in the background, all that the solver can tell a player about their game. */
export class Tutor {
  private readonly advisor: Advisor;
  private readonly work: Record<Topic, Latest> = {
    fewest: new Latest(),
    coach: new Latest(),
    hint: new Latest(),
    solution: new Latest(),
    review: new Latest(),
  };
  private readonly told = new Map<Topic, ToWebview>();
  private solutionSeconds = 0;

  constructor(
    private readonly game: Game,
    private readonly services: Services,
    private readonly post: (message: ToWebview) => void,
  ) {
    this.advisor = new Advisor(services.solver.solve);
    void this.findFewest();
    void this.coach();
    void this.review();
  }

  /** For a webview that has just been made anew. */
  repeat(): void {
    for (const message of this.told.values()) this.post(message);
  }

  follow({ type }: Action): void {
    if (type === 'help' || type === 'show') return;
    if (type !== 'coach') this.forget('hint');
    if (type === 'play' || type === 'restart' || !this.told.has('review')) void this.review();
    void this.coach();
  }

  async hint(): Promise<void> {
    const { position } = this.game.session;
    const signal = this.work.hint.start();
    const hint = await this.advisor.hint(position, { seconds: solverSeconds(), signal });
    if (!signal.aborted) this.post({ type: 'hint', key: positionKey(position), hint });
  }

  /** Each search that goes on from an earlier one has twice its time, so that it gets further. */
  async solve(goOn: boolean): Promise<void> {
    const { position, level, cursor } = this.game.session;
    const key = positionKey(position);
    const signal = this.work.solution.start();
    const seconds = (this.solutionSeconds = Math.max(solverSeconds(), goOn ? 2 * this.solutionSeconds : 0));
    const show = (verdict: Verdict | undefined, searching: boolean): void => {
      if (this.work.solution.isCurrent(signal)) this.tell({ type: 'solution', key, verdict, searching });
      if (verdict && cursor === 0) this.tellFewest(verdict);
    };
    // The start may be under search already, for the header's figure or the editor's.
    const solve = cursor === 0 ? this.services.assessor.assess : undefined;
    show(this.advisor.recall(position), true);
    const verdict = await withProgress(
      titleOf(level),
      () => this.stop(),
      (report) => {
        const onProgress = (soFar: Verdict): void => {
          report(searchText(soFar));
          show(soFar, true);
        };
        return this.advisor.assess(position, { seconds, signal, onProgress }, solve);
      },
    );
    show(verdict, false);
  }

  stop(): void {
    this.work.solution.cancel();
  }

  forget(topic: Topic): void {
    this.work[topic].start();
    this.told.delete(topic);
  }

  dispose(): void {
    for (const work of Object.values(this.work)) work.cancel();
  }

  private async findFewest(): Promise<void> {
    const signal = this.work.fewest.start();
    const onProgress = (verdict: Verdict): void => this.tellFewest(verdict);
    const verdict = await this.services.assessor.assess(this.game.session.level, {
      seconds: solverSeconds(),
      signal,
      onProgress,
    });
    if (!signal.aborted) this.tellFewest(verdict);
  }

  /** Several searches may report on the start, so the tightest bounds of them all are shown. */
  private tellFewest(verdict: Verdict): void {
    const old = this.told.get('fewest');
    this.tell({ type: 'fewest', verdict: old?.type === 'fewest' ? tighter(old.verdict, verdict) : verdict });
  }

  private async coach(): Promise<void> {
    this.forget('coach');
    if (!this.game.coach) return;
    const { position } = this.game.session;
    const signal = this.work.coach.start();
    const onProgress = (verdict: Verdict): void => {
      if (!signal.aborted) this.tell({ type: 'coach', key: positionKey(position), verdict });
    };
    onProgress(await this.advisor.assess(position, { seconds: solverSeconds(), signal, onProgress }));
  }

  private async review(): Promise<void> {
    this.forget('review');
    if (!this.game.isReviewable) return;
    const options = { seconds: solverSeconds(), signal: this.work.review.start() };
    let toldAt = -Infinity;
    for await (const soFar of review(this.game.session, this.advisor, options)) {
      if (soFar.movesToGo > 0 && performance.now() - toldAt < REVIEW_PAUSE_MILLISECONDS) continue;
      this.tell({ type: 'review', review: soFar });
      toldAt = performance.now();
    }
  }

  private tell(message: Extract<ToWebview, { type: Topic }>): void {
    this.told.set(message.type, message);
    this.post(message);
  }
}
