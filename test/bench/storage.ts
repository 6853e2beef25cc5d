import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, range } from 'es-toolkit';
import { Autosave } from '../../src/host/play/autosave';
import { gatherStatistics } from '../../src/host/statistics/gather-statistics';
import { nodeFiles } from '../../src/platform/node/files';
import { newAttempt } from '../../src/play/attempt';
import { dailiesOn, dayOf } from '../../src/play/daily';
import { gameIdOf, kindKey } from '../../src/play/game-id';
import { snapshot } from '../../src/play/saved-game';
import { GAME_NAMES, GAMES } from '../../src/registry/games';
import { fingerprint, hash } from '../../src/storage/fingerprint';
import { progressByTier } from '../../src/storage/statistics';
import { Store } from '../../src/storage/store';
import { SyncedCopy } from '../../src/storage/synced-copy';

const ROUNDS = 21;
const YEAR_MILLISECONDS = 365 * 86_400_000;
const challenges = GAME_NAMES.flatMap((game) => GAMES[game].challenges());
export const storeOn = (folder) => new Store(nodeFiles(folder), { changed() {}, warn: console.error });
const firstSteps = GAMES['magic-square'].challenges()[0].level;

/** A year's play: of ten wins, one is of a challenge, one of a daily puzzle, and the rest of scrambles. */
export async function filled(wins: number, games: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'puzzles-bench-'));
  const store = storeOn(folder);
  for (const index of range(wins)) {
    const wonAt = Date.now() - Math.round(YEAR_MILLISECONDS * (1 - index / wins));
    const params =
      index % 10 === 1
        ? dailiesOn(dayOf(new Date(wonAt)))[((index - 1) / 10) % 6]
        : { game: 'magic-square' as const, params: `${3 + (index % 3)}`, seed: `${index}` };
    const game =
      index % 10 === 0
        ? { level: fingerprint(challenges[(index / 10) % challenges.length].level) }
        : { level: hash(gameIdOf(params)), kind: kindKey(params), gameId: gameIdOf(params) };
    const score = { moves: 80 + ((index * 37) % 101), milliseconds: 9000 + ((index * 7919) % 60_000), helped: false };
    store.wins.log.add([{ ...game, ...score, attempt: crypto.randomUUID(), restarts: 0, wonAt }]);
  }
  await store.flush();
  const game = newAttempt(firstSteps);
  for (let move = 0; move < 60; move++) game.apply({ type: 'play', turn: [2] });
  for (const index of range(games))
    await store.games.write(snapshot(Object.assign(game, { id: crypto.randomUUID() }), undefined, index));
  return folder;
}

const TASKS = {
  async 'What the Puzzles view reads'(store) {
    await Promise.all([store.games.latest(5), store.challenges.ids(), store.saves.ids()]);
    (await store.wins.index()).calendar();
    await Promise.all(GAME_NAMES.map((game) => progressByTier(store, game)));
  },
  'Statistics, as sent to the page': async (store) => JSON.stringify(await gatherStatistics(store)),
  async 'A game of two moves, its win and its bests'(store) {
    const attempt = newAttempt(firstSteps, 'M1-4-bench');
    const autosave = new Autosave(store, { attempt });
    for (const tile of [5, 8]) {
      attempt.apply({ type: 'play', turn: [tile] });
      autosave.save();
      await store.settle();
    }
    await Promise.all([store.wins.onLevel(firstSteps), store.wins.ofKind(attempt.gameId)]);
  },
  'Making the synced copy': (store) => new SyncedCopy(store, { read() {}, async write() {} }).merge(),
  'Only reading and parsing the wins'({ files }) {
    for (const name of readdirSync(files.locate('wins')))
      for (const line of readFileSync(files.locate(`wins/${name}`), 'utf8').split('\n')) if (line) JSON.parse(line);
  },
};

async function millisecondsOf(task, storeFor): Promise<string> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const store = storeFor();
    const start = process.cpuUsage();
    await task(store);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return median(times).toFixed(1);
}

export async function run(): Promise<void> {
  console.log(`Processor time in ms, the median of ${ROUNDS}: in a new window, and in one that has done it before`);
  for (const [wins, games] of [
    [100, 5],
    [10_000, 500],
  ]) {
    console.log(`With ${wins} wins and ${games} games in progress`);
    const folder = await filled(wins, games);
    for (const [name, task] of Object.entries(TASKS)) {
      const used = storeOn(folder);
      const first = await millisecondsOf(task, () => storeOn(folder));
      console.log(`  ${name}: ${first} and ${await millisecondsOf(task, () => (used.wins.refresh(), used))}`);
    }
    rmSync(folder, { recursive: true });
  }
}
