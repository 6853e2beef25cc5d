import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { groupBy } from 'es-toolkit';
import type { Result } from '../base/result';
import { listed, printable, quoted, wholeNumberIn } from '../base/words';
import { levelsIn } from '../engine/board-files';
import {
  dataOfGenerated,
  generateLevel,
  parseWishes,
  withOrigin,
  type Generators,
  type LevelRequest,
  type Wishes,
} from '../engine/generate';
import { generateList, generatePack, MAX_LIST, MAX_PACK, savePack, type PackFolder } from '../engine/packs';
import { writeData } from '../level-files/write';
import { nodePool } from '../platform/node/workers';
import { writeAtomicallySync } from '../platform/node/write-atomically';
import { findGameIds, gameIdOf } from '../play/game-id';
import { GAME_NAMES, GAMES } from '../registry/games';
import { kindOf, nodeBoardFiles } from './input';
import { examples, goalOption, UsageError } from './options';
import { asciiJson, jsonText, print, printSoon, remark, showProgress } from './output';

interface Flags extends Wishes {
  readonly count?: string;
  readonly out?: string;
}

export function addGenerateCommand(program: Command): void {
  const command = program
    .command('generate')
    .description('make a level, a list or a pack')
    .option('--game <name>', listed(GAME_NAMES, 'or'));
  const parameters = GAME_NAMES.flatMap((game) => {
    const { flag, question, narrowing } = GAMES[game].params;
    return [
      { flag, help: `${game}: ${question.other.prompt}` },
      { flag: narrowing.flag, help: `${game}, optional: ${narrowing.prompt}` },
    ];
  });
  for (const [flag, uses] of Object.entries(groupBy(parameters, ({ flag }) => flag)))
    command.option(`--${flag} <${flag}>`, uses.map(({ help }) => help).join('\n'));
  const calls = GAME_NAMES.map((game) => {
    const { flag, daily } = GAMES[game].params;
    return `generate --game ${game} --${flag} ${daily.hard[0]}`;
  });
  command
    .option('--seed <text>', 'the same seed gives the same level')
    .addOption(goalOption('the goal of the boards'))
    .option('--unsolvable', 'boards that cannot reach the goal')
    .option('--count <number>', 'this many different levels, as JSON Lines')
    .option('--out <folder>', 'write each level as a file in this folder')
    .option('--id <id>', 'the level of a game ID, in place of all other flags')
    .addHelpText(
      'after',
      examples(
        `${calls[0]} > board.puzzle.json`,
        `${calls[0]} --count 500 --seed autumn > boards.jsonl`,
        `${calls.at(-1)} --count 6 --out pack`,
      ),
    )
    .action(generate);
}

function valueOf<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

async function generate({ count, out, ...wishes }: Flags): Promise<void> {
  const most = out === undefined ? MAX_LIST : MAX_PACK;
  const amount = wholeNumberIn(count ?? '1', 1, most);
  if (!amount) throw new UsageError(`--count must be a whole number from 1 to ${most}.`);
  if (out !== undefined && (out === '' || kindOf(out) === 'file')) throw new UsageError('--out must be a folder.');
  if (wishes.id !== undefined && (out ?? count) !== undefined)
    throw new UsageError(`--id stands alone, so not with ${out ? '--out' : '--count'}.`);
  const pool = nodePool();
  const request = await parseWishes(pool, wishes, (key) => `--${key}`);
  if (!request.ok) throw new UsageError(request.reason);

  const ids = typeof wishes.id === 'string' && findGameIds(wishes.id);
  if (ids && ids.ok && ids.value.length > 1)
    remark(
      `puzzles: All of ${quoted(request.value.seed)} is taken as the seed. You may mean ${gameIdOf(ids.value[0])}.`,
    );

  showProgress(() => `Generating… ${Math.round(process.uptime())} s`);
  if (out) return writePack(pool, request.value, amount, out, wishes);
  if (count) return printList(pool, request.value, amount, wishes);
  const level = withOrigin(valueOf(await generateLevel(pool, request.value)), request.value);
  await print(asciiJson(writeData(dataOfGenerated(level, wishes), 'json').trimEnd()));
}

async function printList(pool: Generators, request: LevelRequest, amount: number, wishes: Wishes): Promise<void> {
  let made = 0;
  showProgress(() => `Generated ${made} of ${amount}`);
  for await (const level of generateList(pool, request, amount)) {
    await printSoon(jsonText(dataOfGenerated(valueOf(level), wishes)));
    made++;
  }
}

const packFolder = (path: string): PackFolder => ({
  names: () => (existsSync(path) ? readdirSync(path) : []),
  write: (name, text) => writeAtomicallySync(join(path, name), text),
  remove: (name) => rmSync(join(path, name), { force: true }),
});

async function writePack(
  pool: Generators,
  request: LevelRequest,
  amount: number,
  folder: string,
  wishes: Wishes,
): Promise<void> {
  const present = await levelsIn(nodeBoardFiles, folder);
  const onProgress = (made: number): void => showProgress(() => `Generated ${made} of ${amount}`);
  const { levels, warning } = valueOf(await generatePack(pool, { kinds: [request], amount, present, onProgress }));
  const data = levels.map((level) => dataOfGenerated(level, wishes));
  const names = valueOf(await savePack(packFolder(folder), data));
  if (warning) remark(warning);
  await print(names.map((name) => printable(join(folder, name))).join('\n'));
}
