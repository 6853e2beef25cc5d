import { ok, refuse, type Result } from '../../base/result';
import type { Level } from '../../core/game';
import type { Verdict } from '../../core/search';
import { provenLength, searchText, verdictText } from '../../core/verdict';
import { newAttempt } from '../../play/attempt';
import type { MoveHistory } from '../../play/move-history';
import { checkMoves, checkText, type CheckedMoves } from '../../play/move-list';
import { titleOf } from '../../registry/games';
import { asUri, onLevel } from '../files/level-prompts';
import type { Commands, Services } from '../services';
import { offer, warn, withProgress } from '../ui/notify';
import { askFor, pick } from '../ui/prompts';
import type { GamePanels } from './game-panels';
import { unusedName } from './save-commands';

const OUTCOMES = {
  added: 'was added to your challenges',
  updated: 'was updated among your challenges',
  unchanged: 'was among your challenges already, and is up to date',
};

/** Commands that judge a level, or a player's moves on it. */
export function levelCommands({ store, prover, ...services }: Services, panels: GamePanels): Commands {
  /** `isEnough` ends the search early. */
  function assess(level: Level, isEnough: (soFar: Verdict) => boolean = () => false): Promise<Verdict> {
    const enough = new AbortController();
    const search = (signal: AbortSignal, report: (message: string) => void): Promise<Verdict> => {
      const onProgress = (soFar: Verdict): void => (isEnough(soFar) ? enough.abort() : report(searchText(soFar)));
      return services.assess(level, { signal, onProgress });
    };
    return withProgress(`Checking "${titleOf(level)}"`, search, enough.signal);
  }

  /** The title to add a level under, and the challenge that it replaces. Nothing if the user thinks better of it. */
  async function placeFor(level: Level): Promise<{ title: string; replaces?: string } | undefined> {
    const title = titleOf(level);
    const { sameBoard, sameTitle } = await store.challenges.likenesses(level);
    const listedAs = sameBoard && titleOf(sameBoard.level);
    if (listedAs && listedAs !== title) {
      const renames = await pick(`This board is among your challenges already, as "${listedAs}"`, [
        { label: 'Keep that title', value: false },
        { label: `Rename it to "${title}"`, value: true },
      ]);
      if (!renames) return undefined;
    }
    if (!sameTitle) return { title };
    const taken = (await store.challenges.all()).map((own) => titleOf(own.level));
    const other = unusedName(title, taken);
    return pick<{ title: string; replaces?: string }>(`Another of your challenges is called "${title}"`, [
      { label: 'Replace it', value: { title, replaces: sameTitle.id } },
      { label: 'Keep both', description: `this one is called "${other}"`, value: { title: other } },
    ]);
  }

  async function addToChallenges(read: Level): Promise<void> {
    const verdict = await assess(read, ({ status }) => status === 'solved');
    if (verdict.status !== 'solved' || provenLength(verdict) === 0) {
      return void warn(`"${titleOf(read)}" was not added to your challenges. ${verdictText(verdict)}`);
    }
    const place = await placeFor(read);
    if (!place) return;
    const level = { ...read, title: place.title };
    const outcome = await store.challenges.add(level);
    if (place.replaces) await store.challenges.remove(place.replaces);
    offer(`"${place.title}" is solvable and ${OUTCOMES[outcome]}.`, { Play: () => panels.play(level) });
  }

  /** A game's list may start at its level, or where the game stands now. */
  async function checkMyMoves(level: Level, history?: MoveHistory): Promise<void> {
    const starts = history && !history.isWon ? [level, history.position] : [level];
    const options = { title: `Moves for ${titleOf(level)}`, prompt: 'Paste the list of moves to check.' };
    const found = await askFor(options, (text) => {
      if (!text.trim()) return refuse('Paste the list of moves to check.');
      const solves = (checked: Result<CheckedMoves>): boolean => checked.ok && checked.value.status === 'solves';
      const start = starts.find((position) => solves(checkMoves(position, text))) ?? level;
      const checked = checkMoves(start, text);
      return checked.ok ? ok({ start, checked: checked.value }) : checked;
    });
    if (!found) return;
    const { start, checked } = found;
    const origin = start === level ? '' : 'Played from where your game stands. ';
    const report = origin + checkText(start, checked, await assess(start));
    const attempt = Object.assign(newAttempt({ ...start, title: `Check: ${titleOf(start)}` }), { isPractice: true });
    panels.open({ attempt, check: { moves: checked.moves, report } });
  }

  async function proveIt(level: Level): Promise<void> {
    const verdict = await prover.prove(level, { seconds: Infinity });
    panels.tellFewest(level, verdict);
    const show = (): void => panels.open({ attempt: newAttempt(level), showSolution: true });
    offer(`${titleOf(level)}: ${verdictText(verdict)}`, verdict.status === 'solved' ? { 'Show Solution': show } : {});
  }

  /** For the game in front, unless a file was clicked. */
  function onGameOrFile(action: (level: Level, history?: MoveHistory) => unknown): Commands[string] {
    return (clicked: unknown) => {
      const history = asUri(clicked) ? undefined : panels.active?.attempt.history;
      return history ? action(history.level, history) : onLevel((level) => action(level))(clicked);
    };
  }

  return {
    addToChallenges: onLevel(addToChallenges),
    checkMoves: onGameOrFile(checkMyMoves),
    proveIt: onGameOrFile(proveIt),
  };
}
