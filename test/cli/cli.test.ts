import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { chunk, omit, pick } from 'es-toolkit';
import { squareShape } from '../../src/base/grid';
import { seededSquare } from '../../src/games/magic-square/rules';
import { writeLevel } from '../../src/level-files/write';
import released from '../fixtures/v1/command-lines.json';
import { DIST, scratchFolder } from '../support/examples';
import { nodeOnFullDisk } from '../support/full-disk';

const folder = scratchFolder();
const sample = (name) => join(__dirname, '..', 'sample', name);
const [SQUARE, RABBITS, UNSOLVABLE] = ['three-swaps', 'make-way', 'odd-one'].map((name) =>
  sample(`${name}.puzzle.json`),
);

function puzzles(args, input = '', cwd = folder) {
  const env = { XDG_CACHE_HOME: folder };
  return spawnSync(process.execPath, [join(DIST, 'cli.js'), ...args], { input, env, cwd, encoding: 'utf8' });
}

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('puzzles solve', () => {
  it('prints a JSON line for each file, whatever the outcome', () => {
    const broken = file('broken.txt', '1 2 3\n4 4 6\n7 8 0');
    const { stdout, status } = puzzles(['solve', '--json', SQUARE, broken, 'missing.json', UNSOLVABLE, RABBITS]);
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.deepEqual(lines[0], {
      file: SQUARE,
      status: 'solved',
      moves: [4, 5, 8],
      optimal: true,
      lowerBound: 3,
      goal: 'natural',
      otherGoals: ['gap-first'],
    });
    assert.deepEqual([lines[1].status, lines[1].line], ['invalid', 2]);
    assert.deepEqual(lines[2], { file: 'missing.json', status: 'invalid', message: 'There is no such file.' });
    assert.match(lines[3].message, /parity/);
    assert.deepEqual(lines[4].moves.slice(2), [
      { piece: 'F1', row: 3, column: 2, direction: 'west' },
      { piece: 'GR', row: 2, column: 0, direction: 'south' },
    ]);
    assert.equal(status, 2);
  });

  describe('with a fault among many boards (posix)', () => {
    const lines = Array.from({ length: 4000 }, (_, at) =>
      at % 50 ? '{"board":"103426758","moves":[2,5,8]}' : '{"tiles":[[1,1]]}',
    );
    const inShell = (script) => {
      const env = {
        ...process.env,
        NODE: process.execPath,
        CLI: join(DIST, 'cli.js'),
        LIST: file('mix.jsonl', lines.join('\n')),
      };
      return spawnSync('bash', ['-c', `puzzles() { "$NODE" "$CLI" "$@" "$LIST"; }; ${script}`], {
        env,
        encoding: 'utf8',
      }).stdout;
    };

    it('keeps remarks and answers in order in a full pipe', () => {
      const output = inShell('puzzles check 2>&1 | (sleep 1; cat)');
      const numbers = output
        .trim()
        .split('\n')
        .map((line) => Number(/mix\.jsonl(?::|, board )(\d+)/.exec(line)[1]));
      assert.deepEqual(
        [...new Set(numbers)],
        lines.map((_, at) => at + 1),
      );
      assert.deepEqual(
        numbers,
        numbers.toSorted((a, b) => a - b),
      );
    });

    it('answers all when nobody reads the remarks, and keeps its status when nobody reads the answers', () => {
      assert.equal(inShell('puzzles check 2>&1 >"$LIST.out" | true; wc -l <"$LIST.out"').trim(), '3920');
      assert.equal(inShell('puzzles solve 2>/dev/null | true; echo ${PIPESTATUS[0]}').trim(), '2');
    });
  });

  it('loses no line to a slow reader, and stops quietly when the reader leaves', async () => {
    // Touching the stream makes the pipe refuse writes when it is full, as other programs on it can.
    const impatient = ['--require', file('impatient.cjs', 'process.stdout')];
    const names = Array.from({ length: 2000 }, (_, index) => `${index}`.padStart(200, 'x'));
    const start = () => spawn(process.execPath, [...impatient, join(DIST, 'cli.js'), 'solve', '--json', ...names]);
    const slow = start();
    await sleep(1000);
    const lines = (await text(slow.stdout)).trim().split('\n');
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).file),
      names,
    );
    const left = start();
    left.stdout.destroy();
    assert.equal(await text(left.stderr), '');
  });

  it('fails with a message when its output cannot be written', () => {
    const readOnly = openSync(SQUARE, 'r');
    const { status, stderr } = spawnSync(process.execPath, [join(DIST, 'cli.js'), 'solve', SQUARE], {
      stdio: ['ignore', readOnly, 'pipe'],
      encoding: 'utf8',
    });
    closeSync(readOnly);
    assert.match(stderr, /^puzzles: The output could not be written/m);
    assert.equal(status, 2);
  });

  it('exits with 0, 1 or 2', () => {
    const calls = [
      ['solve', SQUARE],
      ['solve', SQUARE, UNSOLVABLE],
      ['solve'],
      ['solve', '--time', 'soon', SQUARE],
      ['solve', '--fast', SQUARE],
      ['dance'],
      [],
      ['--help'],
    ];
    assert.deepEqual(
      calls.map((args) => puzzles(args).status),
      [0, 1, 2, 2, 2, 2, 2, 0],
    );
  });

  it('has help with examples for each command, and suggests the flag that was meant', () => {
    for (const command of ['solve', 'generate', 'play'])
      assert.match(puzzles([command, '--help']).stdout, new RegExp(`Examples:\n  puzzles ${command}`));
    assert.match(puzzles(['solve', '--stirct', SQUARE]).stderr, /^puzzles: unknown option.*\n.*Did you mean --strict/);
  });

  const answers = (args, input?) =>
    puzzles(['solve', '--json', ...args], input)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  it('names the goal, and for an unsolvable board the goals in reach', () => {
    const board = '0 3 4\n1 2 5\n8 7 6';
    assert.match(answers(['-'], board)[0].message, /reaches the natural goal.*can reach the spiral or snake goal/);
    assert.deepEqual(
      [answers(['--goal', 'spiral', '-'], board), answers(['--goal', 'spiral', '-'], `goal: natural\n${board}`)].map(
        ([{ goal, status }]) => [goal, status],
      ),
      [
        ['spiral', 'solved'],
        ['natural', 'unsolvable'],
      ],
    );
    assert.match(puzzles(['solve', '--goal', 'zigzag', SQUARE]).stderr, /"zigzag".*natural, gap-first, spiral, snake/);
  });

  it("tells in the verdict's line which goal holds, and whether it was assumed", () => {
    const said = (...flags) => pick(puzzles(['solve', ...flags, '-'], '1 2 5\n3 4 0\n6 7 8'), ['stdout', 'stderr']);
    assert.match(
      said().stdout,
      /^-: 21 moves, proven shortest\. The natural goal was assumed; .* also reach the gap-first goal\.\n/,
    );
    const chosen = { stdout: '-: 3 moves, proven shortest, for the gap-first goal\n  5; 2; 1\n', stderr: '' };
    for (const goal of ['Gap First', '0 1 2 3 4 5 6 7 8', file('goal.txt', '0 1 2\n3 4 5\n6 7 8')])
      assert.deepEqual(said('--goal', goal), chosen);
    assert.equal('otherGoals' in answers(['--goal', 'natural', SQUARE])[0], false);
  });

  it('answers each JSON line of its input before the next is sent', async () => {
    const child = spawn(process.execPath, [join(DIST, 'cli.js'), 'solve', '--json', '-'], {
      env: { XDG_CACHE_HOME: folder },
    });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const said = [];
    for (const line of ['{"id":"a","board":[1,2,0,3]}', '{"board":', '{"id":3,"board":[2,1,0,3]}']) {
      child.stdin.write(`${line}\n`);
      said.push(pick(JSON.parse((await lines.next()).value), ['id', 'status']));
    }
    child.stdin.end();
    assert.deepEqual(said, [{ id: 'a', status: 'solved' }, { status: 'invalid' }, { id: 3, status: 'unsolvable' }]);
    assert.deepEqual(await once(child, 'exit'), [2, null]);
  });

  it('prints each position of the solution', () => {
    const { stdout } = puzzles(['solve', '--notation', 'boards', '-'], '1 2\n0 3');
    assert.match(stdout, /\n {2}1 2\n {2}[0*] 3\n\n {2}1 2\n {2}3 [0*]\n$/);
  });

  it('prints boards that check takes back, for any goal and game', () => {
    for (const level of [SQUARE, RABBITS, sample('spiral.puzzle.xml')]) {
      const { stdout } = puzzles(['solve', '--notation', 'boards', level]);
      assert.equal(puzzles(['check', '--strict', level, '-'], stdout).status, 0);
    }
  });

  it('finds a wildcard in a folder with brackets, and a copy of a level', () => {
    mkdirSync(join(folder, 'levels (1) [a]', 'b (2)'), { recursive: true });
    const path = file(join('levels (1) [a]', 'b (2)', 'a.txt'), '1 2 0 3');
    for (const pattern of ['b (2)/*.txt', '*/*.txt', '* (2)/a.txt'])
      assert.equal(answers([join(folder, 'levels (1) [a]', pattern)])[0].file, path);
    file(join('levels (1) [a]', '03.puzzle copy.json'), '{');
    assert.equal(answers(['levels (1) [a]'])[0].status, 'invalid');
  });

  for (const [name, spoil] of Object.entries({
    'an emptied board': (path) => writeFileSync(`${path}.txt`, '\ufeff\n'),
    'a file over the limit': (path) => writeFileSync(`${path}.json`, `[${'{"tiles":[[1,2],[0,3]]},'.repeat(50_000)}]`),
    'a broken link (posix)': (path) => symlinkSync('gone', path),
  })) {
    it(`names what it could not read in a folder, and fails on it when strict: ${name}`, () => {
      const pack = scratchFolder();
      writeFileSync(join(pack, 'a.txt'), '1 2 0 3');
      assert.equal(puzzles(['solve', '--strict', pack]).status, 0);
      spoil(join(pack, 'spoilt'));
      const { status, stderr } = puzzles(['solve', '--strict', pack]);
      assert.notEqual(status, 0);
      assert.match(stderr, /spoilt/);
    });
  }

  it('follows a link to a folder, but not in a circle (posix)', () => {
    const [a, b] = [scratchFolder(), scratchFolder()];
    writeFileSync(join(b, 'level.txt'), '1 2 0 3');
    symlinkSync(b, join(a, 'to-b'));
    symlinkSync(a, join(b, 'to-a'));
    assert.deepEqual(
      answers([a]).map(({ file }) => file),
      [join(a, 'to-b', 'level.txt')],
    );
  });

  it("keeps the reader's warnings with their level, and fails on them only when strict", () => {
    const level = file(
      'misspelt.xml',
      '<MagicSquare>\n<Tiles><Row>1 2</Row><Row>0 3</Row></Tiles>\n<Titel/></MagicSquare>',
    );
    assert.match(answers([level])[0].warnings[0], /^Line 3: "Titel" means nothing/);
    const calls = [[level], ['--strict', level], ['--strict', SQUARE], ['--strict', file('done.txt', '1 2 3 0')]];
    assert.deepEqual(
      calls.map((args) => puzzles(['solve', ...args]).status),
      [0, 1, 0, 1],
    );
  });

  it('solves the levels of a folder or a wildcard in natural order, and counts the other files', () => {
    mkdirSync(join(folder, 'pack'));
    const names = ['2.txt', '10.PUZZLE.JSON', 'challenge 4.xml'];
    const texts = [
      '1 2 0 3\n0 2 1 3\n2 0 1 3',
      '{',
      '<GameBoard><Rabbit><Row>0</Row><Column>0</Column></Rabbit></GameBoard>',
    ];
    names.forEach((name, index) => file(join('pack', name), texts[index]));
    for (const name of ['package.json', 'notes.txt', 'run.py']) file(join('pack', name), '{"version": "1.2.3"}');
    const found = (argument) =>
      answers([join(folder, argument)]).map(({ file, board }) => basename(file) + (board ?? ''));
    assert.deepEqual(found('pack'), ['2.txt1', '2.txt2', '2.txt3', ...names.slice(1)]);
    assert.deepEqual(found('p*/*.xml'), ['challenge 4.xml']);
    assert.match(puzzles(['solve', join(folder, 'pack')]).stderr, /Skipped 3 files/);
  });

  it('escapes in JSON whatever could drive a terminal', () => {
    const { stdout } = puzzles(['solve', '--json', 'a\x9b\u202e']);
    assert.match(stdout, /^[ -~]+\n$/);
    assert.equal(JSON.parse(stdout).file, 'a\x9b\u202e');
  });

  it('does no more work once its reader has left', async () => {
    const endless = file('endless.json', writeLevel(seededSquare(squareShape(9), 'endless'), 'json'));
    const child = spawn(process.execPath, [join(DIST, 'cli.js'), 'solve', '--time', '3600', SQUARE, endless]);
    child.stdout.destroy();
    assert.deepEqual(await once(child, 'exit').finally(() => child.kill()), [0, null]);
  });

  it('prints each notation, and check takes each back', () => {
    for (const [notation, moves] of Object.entries({ tiles: '4; 5; 8', 'tile-moves': 'LUL', 'gap-moves': 'RDR' })) {
      assert.equal(
        puzzles(['solve', '--goal', 'natural', '--notation', notation, SQUARE]).stdout,
        `${SQUARE}: 3 moves, proven shortest, for the natural goal\n  ${moves}\n`,
      );
      assert.match(
        puzzles(['check', SQUARE, moves]).stdout,
        /reaches the natural goal in 3 moves\. That is proven shortest/,
      );
    }
    const checks = ['4 5 8', '4', '4 8', 'four'].map((moves) => puzzles(['check', '--json', SQUARE, moves]));
    assert.deepEqual(
      checks.map(({ status, stdout }) => [status, JSON.parse(stdout).status, JSON.parse(stdout).at]),
      [
        [0, 'solves', undefined],
        [1, 'unfinished', undefined],
        [1, 'illegal', 2],
        [2, 'invalid', undefined],
      ],
    );
  });

  it("takes check's argument for a file if there is one of that name, and else for moves", () => {
    const outcome = () => JSON.parse(puzzles(['check', '--json', SQUARE, '458']).stdout);
    assert.deepEqual(pick(outcome(), ['status', 'moves']), { status: 'solves', moves: 3 });
    file('458', '4');
    assert.deepEqual(pick(outcome(), ['status', 'moves']), { status: 'unfinished', moves: 1 });
  });

  it('prints moves that the text game takes', () => {
    const [summary, moves] = puzzles(['solve', RABBITS]).stdout.split('\n');
    assert.match(summary, /4 moves, proven shortest$/);
    assert.match(puzzles(['play', RABBITS], moves).stdout, /Solved in 4 moves\n$/);
  });
});

describe('puzzles generate', () => {
  it('makes a level of exactly the length asked for, the same from its seed or its ID', () => {
    const { stdout } = puzzles(['generate', '--game', 'jumpin', '--moves', '23', '--seed', '7']);
    assert.equal(JSON.parse(puzzles(['solve', '--json', file('made.puzzle.json', stdout)]).stdout).lowerBound, 23);
    assert.equal(puzzles(['generate', '--id', 'J1-23-7']).stdout, stdout);
    assert.match(puzzles(['generate', '--id', 'J1-23-7 try this one']).stderr, /You may mean J1-23-7\./);
  });

  it('adds a pack to a folder that passes a strict check, and overwrites nothing', () => {
    const out = join(folder, 'course', 'week 1');
    const make = (moves) =>
      puzzles(['generate', '--game', 'magic-square', '--size', '3', '--moves', moves, '--count', '2', '--out', out]);
    assert.deepEqual([make('10').status, make('20').status], [0, 0]);
    const { stdout, status } = puzzles(['solve', '--strict', out]);
    assert.deepEqual([status, stdout.match(/\d+(?=\.puzzle| moves)/g).join(' ')], [0, '01 10 02 10 03 20 04 20']);
  });

  it('states a goal that was asked for, even the natural one', () => {
    const natural = chunk([1, 2, 3, 4, 5, 6, 7, 8, 0], 3);
    const goalOf = (...flags) =>
      JSON.parse(puzzles(['generate', '--game', 'magic-square', '--size', '3', ...flags]).stdout).goal;
    assert.deepEqual(
      [goalOf(), goalOf('--goal', 'natural'), goalOf('--goal', 'natural', '--count', '1')],
      [undefined, natural, natural],
    );
  });

  it('prints many different levels as JSON Lines, which solve takes', () => {
    const { stdout } = puzzles('generate --game magic-square --size 3 --goal spiral --moves 9 --count 50'.split(' '));
    const solved = puzzles(['solve', '--strict', '-'], stdout);
    assert.deepEqual(
      [solved.status, solved.stdout.match(/: 9 moves, proven shortest, for the spiral goal/g).length],
      [0, 50],
    );
  });

  it('leaves no part of a pack when the disk fills up (posix)', () => {
    const out = scratchFolder();
    // With a seed this long, the tenth level is the first that does not fit, by the one more digit in its title.
    const call = (seed) => ['generate', '--game', 'magic-square', '--size', '3', '--seed', seed];
    const length = puzzles(call('s-1')).stdout.replace('\\u00d7', '..').length;
    const flags = [...call('s'.repeat(4097 - length)), '--out', out, '--count'];
    const { status, stderr } = nodeOnFullDisk(join(DIST, 'cli.js'), ...flags, '10');
    assert.deepEqual([status, readdirSync(out)], [2, []]);
    assert.match(stderr, /none of it was kept/);
    assert.equal(nodeOnFullDisk(join(DIST, 'cli.js'), ...flags, '9').status, 0);
  });

  it('fails when the file that takes its output is cut short (posix)', () => {
    const call = [process.execPath, join(DIST, 'cli.js'), 'generate', '--id', `M1-3-${'s'.repeat(5000)}`];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8 && exec "$@" > out.json', 'sh', ...call], {
      cwd: folder,
    });
    assert.deepEqual([status, /could not be written/.test(`${stderr}`)], [2, true]);
  });

  it('names the flag that is wrong, and prints only ASCII', () => {
    const square = ['generate', '--game', 'magic-square', '--size', '4x3'];
    for (const wrong of [
      ['--moves', 'ten'],
      ['--rabbits', '2'],
      ['--count', '0'],
    ])
      assert.match(puzzles([...square, ...wrong]).stderr.split('\n')[0], new RegExp(wrong[0]));
    assert.match(puzzles(square).stdout, /^[\n -~]*Random 4 \\u00d7 3[\n -~]*$/);
  });

  it('says what the range is', () => {
    const refusals = [['jumpin', '--moves', '88'], ['magic-square', '--size', '10'], ['magic-square']].map((args) =>
      puzzles(['generate', '--game', ...args]),
    );
    assert.deepEqual(
      refusals.map(({ status, stderr }) => [status, /from \d+ to \d+/.exec(stderr)[0]]),
      [
        [2, 'from 1 to 87'],
        [2, 'from 2 to 9'],
        [2, 'from 2 to 9'],
      ],
    );
  });
});

describe('puzzles play', () => {
  it('takes every way of writing a move', () => {
    for (const input of [
      '(F1, WEST) x3\n(GR, SOUTH)',
      'f1 w; F1 west ×2; gr s',
      'f1 left x3\r\nundo\r\nredo\r\nGR south\r\n',
    ]) {
      assert.match(puzzles(['play', RABBITS], input).stdout, /Solved in 4 moves\n$/);
    }
  });

  it('explains refusals, drops the rest of their line, and counts none', () => {
    const { stdout } = puzzles(['play', SQUARE], '8; 4\nwhat\nundo\n4; 5\nrestart\n4 5 8');
    for (const expected of [/8 is not next to \*/, /"what" is neither/, /nothing to undo/, /Solved in 3 moves\n$/])
      assert.match(stdout, expected);
  });

  it('hints in two steps, and solves', () => {
    const { stdout } = puzzles(['play', RABBITS], 'hint\nhint\nsolve\nquit');
    assert.match(
      stdout,
      /Hint: move Fox 1\.[^]*Hint: Fox 1 slides west[^]*4 moves, proven shortest:\nF1 west; F1 west; F1 west; GR south/,
    );
  });

  it('asks for the game, asks again after a wrong size, and leaves cleanly at the end of input', () => {
    const { stdout, status } = puzzles(['play'], 'magic\n10\nbig\n2\nnatural\n3\n3\n');
    assert.equal(stdout.match(/from 2 to 9/g).length, 2);
    assert.match(stdout, / 1 +2\n +\* +3/);
    assert.doesNotMatch(stdout, /Solved/);
    assert.equal(status, 0);
    assert.match(puzzles(['play'], '2\nJunior 1\n').stdout, /Junior 1\n/);
  });

  it('lets no terminal escape through from a title or from input', () => {
    const level = file(
      'loud.puzzle.json',
      JSON.stringify({
        game: 'magic-square',
        title: 'a\x1b[2J\x9b31m\x07b',
        tiles: [
          [1, 2],
          [0, 3],
        ],
      }),
    );
    const { stdout } = puzzles(['play', level], '\x1b[1m\n3');
    assert.match(stdout, /Solved in 1 move\n$/);
    assert.doesNotMatch(stdout.replaceAll('\n', ''), /\p{Cc}/u);
  });
});

describe("Version 1's command lines", () => {
  const levels = join(__dirname, '..', 'fixtures', 'v1', 'levels');
  const withoutAdditions = (line) =>
    line.startsWith('{"file"')
      ? JSON.stringify(omit(JSON.parse(line), ['goal', 'otherGoals', 'warnings']))
      : line.replace(/(, for the .* goal|\. The natural goal was assumed.*)$/, '');

  for (const { call, ...then } of released) {
    it(`still print what they did: ${call}`, () => {
      const { status, stdout, stderr } = puzzles(call.split(' '), '', levels);
      assert.deepEqual([status, stdout.split('\n').map(withoutAdditions)], [then.status, then.stdout]);
      if (then.complaint) assert.equal(stderr.split('\n')[0], then.complaint);
    });
  }
});
