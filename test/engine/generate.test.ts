import assert from 'node:assert/strict';
import { ok } from '../../src/base/result';
import { provenLength } from '../../src/core/verdict';
import { ofType } from '../../src/games/jumpin/pieces';
import { isSolvable } from '../../src/games/magic-square/rules';
import { withGoal } from '../../src/level-files/goal-choice';
import { RepeatFinder } from '../../src/level-files/repeats';
import { levelToData } from '../../src/level-files/write';
import { parseGameId, paramsInTitle } from '../../src/play/game-id';
import { gameOf, GAMES } from '../../src/registry/games';
import { generate } from '../../src/registry/solvers';
import { generateLevel, parseWishes } from '../../src/engine/generate';
import { generateList, generatePack, packFileNames, possibleKinds, savePack, spread } from '../../src/engine/packs';
import { startTask } from '../../src/solver-pool/tasks';
import { finish, solveHere } from '../support/examples';

/** The real generators, on this thread. */
const solver = {
  run: async (name, input, { seconds }) => ok(finish((budget) => startTask(name, input, budget), seconds)),
};
const paramsOf = (id) => parseGameId(`${id}-seed`).value;
const pack = (id, amount, present = []) => generatePack(solver, { kinds: [paramsOf(id)], amount, present });
const identities = (levels) => levels.map((level) => gameOf(level).identity(level));

describe('Generating to order', () => {
  for (const [id, depth] of Object.entries({
    'M1-3m20': 20,
    'M1-2x3m9': 9,
    'M1-4m7': 7,
    'M1-4x3m33': 33,
    'M1-4m45': 45,
    'M1-7m24': 24,
    'J1-12r2': 12,
  })) {
    it(`makes ${id} levels of exactly ${depth} moves, all different, and each again from its ID`, async () => {
      const { levels, warning } = (await pack(id, 4)).value;
      for (const level of levels) assert.equal(provenLength(await solveHere(level, { seconds: 20 })), depth);
      const boards = levels
        .map((level, index) => ({ file: `${index}.puzzle.json`, isInFolder: true, reading: { level, problems: [] } }))
        .map(new RepeatFinder().note);
      assert.deepEqual([warning, boards.flatMap(({ reading }) => reading.problems)], [undefined, []]);
      assert.deepEqual(
        identities([(await generateLevel(solver, paramsInTitle(levels[3]).value)).value]),
        identities([levels[3]]),
      );
    });
  }

  it('keeps to the limit on rabbits', async () => {
    const { levels } = (await pack('J1-20r3', 6)).value;
    assert.equal(Math.max(...levels.map(({ pieces }) => ofType(pieces, 'rabbit').length)), 3);
    assert.match((await generateLevel(solver, paramsOf('J1-40r1'))).reason, /at most 1 rabbit.* The longest needs 21/);
  });

  it('refuses more boards than exist with the number that do, and repeats only when it must', async () => {
    assert.match((await pack('M1-3m31', 3)).reason, /^Only 2 of that kind exist,/);
    assert.match((await pack('M1-2', 12)).reason, /^Only 11 /);
    assert.match((await pack('M1-4m3', 11)).reason, /^Only 10 /);
    assert.match((await pack('J1-87', 500)).reason, /^Only \d+ /);
    const { levels, warning } = (await pack('M1-3m2', 4)).value;
    assert.equal(new Set(identities(levels)).size, 4);
    assert.match(warning, /3 of them repeat/);
    assert.match((await pack('M1-3m2', 2, levels.slice(1))).reason, /the folder holds 3 of them/);
  });

  it('tells a depth that no board has from one that was not found in time', async () => {
    assert.match((await pack('M1-3m32', 1)).reason, /^No 3 × 3 board needs 32 moves: the most is 31/);
    assert.match(finish((budget) => generate(paramsOf('M1-6m150'), budget), 0).reason, /in time\. One may exist/);
  });

  it('spreads a pack over the lengths that are possible', async () => {
    const expert = GAMES.jumpin.params.question.choices()[2].range.map((moves) => paramsOf(`J1-${moves}r1`));
    const kinds = await possibleKinds(solver, expert);
    const { levels } = (await generatePack(solver, { kinds, amount: 3, present: [] })).value;
    assert.equal(kinds.at(-1).params, '21r1');
    assert.deepEqual(
      levels.map(({ title }) => parseInt(title.slice('Expert in '.length))),
      [17, 19, 21],
    );
    assert.deepEqual(spread(7, [Infinity, 1, 0, Infinity]), [3, 1, 0, 3]);
  });

  const list = async (wishes, amount) => {
    const request = await parseWishes(solver, { game: 'magic-square', seed: 'a', ...wishes }, (key) => key);
    if (!request.ok) return request.reason;
    const levels = [];
    for await (const level of generateList(solver, request.value, amount)) {
      if (!level.ok) return level.reason;
      levels.push(level.value);
    }
    return levels;
  };

  for (const [size, goal, moves] of [
    ['3', 'spiral', 30],
    ['4', 'gap-first', 20],
    [
      '3x2',
      [
        [1, 0, 2],
        [3, 4, 5],
      ],
      9,
    ],
  ]) {
    it(`makes ${size} boards of ${moves} moves for the goal ${goal}, with no game ID`, async () => {
      const levels = await list({ size, goal, moves }, 3);
      assert.equal(new Set(identities(levels)).size, 3);
      for (const level of levels) {
        assert.deepEqual(level.goal, withGoal(level, goal).value.goal);
        assert.equal(provenLength(await solveHere(level, { seconds: 20 })), moves);
        assert.equal(paramsInTitle(level).ok, false);
      }
    });
  }

  it('gives the levels of the game IDs for the natural goal, and knows the greatest depth of another', async () => {
    assert.deepEqual(await list({ size: 3, goal: 'natural' }, 2), await list({ size: 3 }, 2));
    assert.match(await list({ size: 3, goal: 'spiral', moves: 31 }, 1), /^No 3 × 3 board needs 31 moves/);
  });

  it('makes every unsolvable board once, and no more', async () => {
    const levels = await list({ size: 2, goal: 'gap-first', unsolvable: true }, 12);
    assert.deepEqual([new Set(identities(levels)).size, levels.filter(isSolvable)], [12, []]);
    assert.match(await list({ size: 2, unsolvable: true }, 13), /^Only 12 /);
    assert.match(await list({ size: 3, unsolvable: true, moves: 4 }, 1), /no solution, so not moves/);
    assert.match(await list({ game: 'jumpin', moves: 4, goal: 'spiral' }, 1), /has no goal/);
  });

  it("never prints a game ID that gives another board than its seed's", async () => {
    for (const seed of ['a ', ' a', 'a b', 'a)', 'a\n', 'é']) {
      const levels = await list({ size: 3, seed }, 1);
      if (typeof levels === 'string') assert.match(levels, /^seed: /);
      else
        assert.deepEqual(
          identities([(await generateLevel(solver, paramsInTitle(levels[0]).value)).value]),
          identities(levels),
        );
    }
  });

  it('takes back the files of a pack when a later one cannot be written', async () => {
    const files = new Map([['01.puzzle.json', 'mine']]);
    const folder = {
      names: () => [...files.keys()],
      write(name, text) {
        files.set(name, files.size < 3 ? text : '');
        if (files.size > 3) throw new Error('No space is left.');
      },
      remove: (name) => files.delete(name),
    };
    const { levels } = (await pack('M1-3', 4)).value;
    assert.match((await savePack(folder, levels.map(levelToData))).reason, /none of it was kept\. No space is left/);
    assert.deepEqual([...files], [['01.puzzle.json', 'mine']]);
  });

  it('numbers its files on from those of the folder', () => {
    assert.deepEqual(packFileNames(['9.puzzle.xml', 'README.md', '02.puzzle.json'], 2), [
      '10.puzzle.json',
      '11.puzzle.json',
    ]);
  });
});
