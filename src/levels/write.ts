import type { Level } from '../puzzles/games';
import { levelToData, type LevelData } from './data';
import { GAME_FILES } from './games';
import type { Format } from './reading';
import { jsonText } from './syntax/json-writer';
import { xmlText } from './syntax/xml-writer';
import type { Struct } from './tree';

/** Plain text holds only the position, and gives way to JSON where it cannot. */
export function writeLevel(level: Level, format: Format): string {
  const grid = format === 'text' ? GAME_FILES[level.game].toText(level) : undefined;
  return grid ?? writeData(levelToData(level), format);
}

export function writeData(data: LevelData, format: Format, destination?: Struct): string {
  if (format !== 'xml') return jsonText(data);
  const { version, game, title } = data;
  const files = GAME_FILES[game];
  return xmlText({ name: files.xmlRoot, attributes: { version, title }, content: files.toXml(data, destination) });
}
