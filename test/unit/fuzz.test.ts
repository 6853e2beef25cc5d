// A short seeded run. `npm run fuzz` makes it long: FUZZ_RUNS and FUZZ_SEED choose how long and from where.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, range } from 'es-toolkit';
import fc from 'fast-check';
import { fromRecord } from '../../src/base/records';
import { DEFAULT_STYLE } from '../../src/core/game';
import { afterEdit } from '../../src/levels/design';
import { readBoards, readLevel } from '../../src/levels/read';
import { writeLevel } from '../../src/levels/write';
import { newAttempt, resume } from '../../src/play/attempt';
import { afterMoves } from '../../src/play/move-history';
import { checkMoves } from '../../src/play/move-list';
import { gameIdOf, parseGameId } from '../../src/play/recipe';
import { savedGameFormat } from '../../src/play/saved-game';
import { fromPlay } from '../../src/protocol/play';
import { gameOf } from '../../src/registry/games';
import { Dialogue } from '../../src/terminal/dialogue';
import { TextGame } from '../../src/terminal/text-game';
import { makeWay, solveHere, threeSwaps } from './examples';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 600) };
const PIECES = [
  ...' \n\t,;:=|/\\[]{}()<>"\'#-_*.&xBR019\0\ufeff🐇',
  '\r\n',
  '-1',
  '1e9',
  '99999999999',
  'null',
  'Goal:',
  '4x3',
  '__proto__',
];

const fixtures = (folder) => {
  const path = join(__dirname, '..', 'fixtures', 'v1', folder);
  return readdirSync(path).map((name) => readFileSync(join(path, name), 'utf8'));
};

/** Valid texts with a few stretches cut, repeated or replaced. */
function mutated(texts) {
  const change = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', 'twice', ...PIECES));
  return fc.tuple(fc.constantFrom(...texts), fc.array(change, { minLength: 1, maxLength: 3 })).map(([valid, changes]) =>
    changes.reduce((text, [at, length, piece]) => {
      const start = at % (text.length + 1);
      const stretch = text.slice(start, start + length);
      return text.slice(0, start) + (piece === 'twice' ? stretch + stretch : piece) + text.slice(start + length);
    }, valid),
  );
}

const withCause = (result) => assert.ok(result.ok || /\w+ \w+/.test(result.reason), JSON.stringify(result));
const fuzz = (texts, check) =>
  fc.assert(
    fc.asyncProperty(mutated(texts), async (text) => void (await check(text))),
    RUNS,
  );
const isSound = (level) => assert.deepEqual(readLevel(writeLevel(level, 'json')).level, level);

describe('Mutated input', () => {
  const BOARDS = [
    '1 5 2\n4 0 3\n7 8 6',
    'Start: 152 4b3 786\nGoal:\n1,2,3\n8,,4\n7,6,5',
    '4x3:1,2,3,4,5,0,6,8,9,10,7,11',
    '| 1 | 5 | 2 |\n| 4 |   | 3 |\n| 7 | 8 | 6 |',
  ];
  const LISTS = [
    'id,board,length\n1,"1 5 2 4 0 3 7 8 6",4\n2,"1 0 3 4 2 6 7 5 8",3\n3,"2 3 5 1 4 6 0 7 8",10',
    'goal: snake\n1 0\n3 2\n\n0 1\n3 2\n\n3 1\n0 2',
  ];

  it('as a level or a list gives sound levels, and faults with a cause and a place', () =>
    fuzz([...fixtures('levels'), ...BOARDS, ...LISTS], (text) => {
      for (const { level, problems, isForeign } of readBoards(text)) {
        if (level) isSound(level);
        else assert.equal(problems[0].severity, 'error');
        for (const { message, line } of problems)
          assert.ok(/\w+ \w+/.test(message) && (line >= 1 || isForeign), message);
      }
    }));

  it('as one board is never taken in silence for a board of another size', () =>
    fuzz([BOARDS[0], '[[1, 5, 2], [4, 0, 3], [7, 8, 6]]', '1 5 2 4 0 3 7 8 6'], (text) => {
      const [{ level, problems }, another] = readBoards(text);
      const isAllThere = range(9).every((numeral) => text.includes(`${numeral}`)) && !/#|\/\//.test(text);
      if (level && !another && problems.length === 0 && isAllThere) assert.equal(level.tiles.length, 9);
    }));

  it('as a list of moves is refused, or played by the rules', () =>
    fuzz(
      [
        '4; 5; 8',
        'LUL',
        "['Right', 'Down', 'Right']",
        'F1 west ×3; GR south',
        '[{"piece":"F1","row":3,"direction":"west"}]',
      ],
      (text) => {
        for (const level of [threeSwaps, makeWay]) {
          const checked = checkMoves(level, text);
          withCause(checked);
          if (!checked.ok) continue;
          const end = afterMoves(level, checked.value.moves).value;
          assert.equal(gameOf(level).isWon(end) && !checked.value.fault, checked.value.status === 'solves');
        }
      },
    ));

  it('as a game ID is refused, or means one recipe', () =>
    fuzz(['J1-24-k3x9', 'M1-4-2026-01-02', 'M1-4x3m20-a', 'J1-12r3-a'], (text) => {
      const recipe = parseGameId(text);
      withCause(recipe);
      if (recipe.ok) assert.deepEqual(parseGameId(gameIdOf(recipe.value)), recipe);
    }));

  it('as commands of the text game gets an answer, and drives no terminal', () =>
    fuzz(['4; undo; redo\nhint\n5 8', 'f1 w x3\n(GR, SOUTH)', 'restart; help; solve'], async (text) => {
      for (const level of [threeSwaps, makeWay]) {
        const lines = text.split('\n');
        let shown = '';
        const terminal = {
          write: (output) => (shown += output),
          readLine: async () => lines.shift(),
          signal: new AbortController().signal,
          close() {},
        };
        await new TextGame(newAttempt(level), new Dialogue(terminal), {
          solve: solveHere,
          seconds: 5,
          style: DEFAULT_STYLE,
        }).play();
        assert.match(shown, /^[^\p{Cc}]+(\n[^\p{Cc}]*)+$/u);
      }
    }));

  it('as a stored game is refused, or replays', () =>
    fuzz([...fixtures('storage/games'), ...fixtures('storage/saves')], (text) => {
      const record = fromRecord(savedGameFormat, text);
      withCause(record);
      if (record.ok) isSound(resume(record.value.state).history.position);
    }));

  it('as a message from a webview is dropped, or leaves a sound game and level', () => {
    const messages = [
      { type: 'act', action: { type: 'play', turn: [4] } },
      { type: 'act', action: { type: 'follow', moves: [{ piece: 1, direction: 'west' }] } },
      { type: 'act', action: { type: 'goTo', cursor: 0 } },
      { type: 'swap', layer: 'tiles', a: 1, b: 2 },
      { type: 'resize', rows: 6, columns: 5 },
      { type: 'place', piece: { type: 'fox', facing: 'east', row: 1, column: 1 } },
    ];
    return fuzz(
      messages.map((sent) => JSON.stringify(sent)),
      (text) => {
        const [, data] = attempt(() => JSON.parse(text));
        for (const level of [threeSwaps, makeWay]) {
          const [game, action] = [newAttempt(level), fromPlay().safeParse(data).data?.action];
          if (action) withCause(game.apply(action));
          isSound(game.history.position);
          const edited = afterEdit(level, data);
          withCause(edited);
          if (edited.ok) assert.ok(readLevel(writeLevel(edited.value.level, 'json')).draft);
        }
      },
    );
  });
});
