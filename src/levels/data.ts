import type { Level } from '../puzzles/games';
import { ok, refuse, type Result } from '../puzzles/result';
import { VERSION } from './fields';
import { GAME_FILES } from './games';
import { readLevel } from './read';
import { titled } from './title';

export interface LevelData {
  readonly version: number;
  readonly game: Level['game'];
  readonly title?: string;
}

/** With the optional keys that `levelToData` leaves out. */
export const fullData = (level: Level): LevelData => ({
  version: VERSION,
  game: level.game,
  ...titled(level.title),
  ...GAME_FILES[level.game].toData(level),
});

/** The plain object of the JSON format. */
export function levelToData(level: Level): LevelData {
  const implied = GAME_FILES[level.game].impliedKeys(level);
  return Object.fromEntries(Object.entries(fullData(level)).filter(([key]) => !implied.includes(key))) as LevelData;
}

export function levelFromData(data: unknown): Result<Level> {
  const text = jsonOf(data);
  if (!text?.startsWith('{')) return refuse('This is not a level: a JSON level is one object.');
  const { level, problems } = readLevel(text);
  return level ? ok(level) : refuse(problems[0].message);
}

function jsonOf(data: unknown): string | undefined {
  try {
    return JSON.stringify(data);
  } catch {
    return undefined;
  }
}
