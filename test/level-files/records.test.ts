import assert from 'node:assert/strict';
import { chunk, pick, range } from 'es-toolkit';
import Papa from 'papaparse';
import fc from 'fast-check';
import { analyse, MAX_BYTES, parseGoalChoice, readBoards, readLevel } from '../../src/level-files/read';
import { BoardStream } from '../../src/level-files/stream';

const [A, B, C] = ['152403786', '235146078', '103426758'];
const [NATURAL, SPIRAL] = ['123456780', '123804765'];
const flat = (board) => [...board].map(Number);
const rows = (board) => board.match(/.../g).map(flat);
const line = (board, separator = ' ') => flat(board).join(separator);

const summarise = ({ level, goalSource, problems: [problem] }) =>
  level ? `${level.tiles.join('')} ${goalSource} ${level.goal.join('')}` : `${problem.line}: ${problem.message}`;
const read = (text, choice?) => readBoards(text, choice).map(summarise);

describe('JSON records', () => {
  it('have their board under any of the usual keys, flat, in rows or as text', () => {
    for (const key of ['tiles', 'board', 'start', 'initial', 'state', 'puzzle', 'initialState'])
      for (const board of [flat(A), rows(A), A, line(A), A.match(/.../g)])
        assert.deepEqual(read(JSON.stringify({ [key]: board })), [`${A} assumed ${NATURAL}`], `${key} ${board}`);
  });

  it('have their goal under any of the usual keys', () => {
    for (const key of ['goal', 'goal_state', 'target'])
      for (const goal of [flat(SPIRAL), rows(SPIRAL), flat(SPIRAL.replace('0', '9')), SPIRAL, 'Spiral'])
        assert.deepEqual(read(JSON.stringify({ start: flat(A), [key]: goal })), [`${A} stated ${SPIRAL}`]);
  });

  it('need a shape for a flat rectangle', () => {
    assert.equal(readLevel('{"start": [4, 5, 0, 1, 2, 3], "rows": 3, "cols": 2}').level.columns, 2);
    assert.match(read('{"start": [4, 5, 0, 1, 2, 3]}')[0], /write the rows/);
  });

  it('are refused if two keys disagree', () => {
    assert.match(read(JSON.stringify({ start: flat(A), state: flat(B) }))[0], /"start" and "state" differ/);
    assert.deepEqual(read(JSON.stringify({ start: flat(A), state: A })), [`${A} assumed ${NATURAL}`]);
  });

  it('keep their ID and their answer, whatever it holds', () => {
    const answer = [rows(A), rows(B)];
    const reading = readLevel(JSON.stringify({ id: 'q1', board: flat(A), answer }));
    assert.deepEqual([reading.id, reading.answer, reading.problems], ['q1', answer, []]);
  });

  it('have no answer if they have two, unless one is a count', () => {
    const readAnswer = (keys) => {
      const { level, answer, answerFault } = readLevel(JSON.stringify({ board: A, ...keys }));
      assert.ok(level);
      return answer ?? answerFault;
    };
    for (const answer of ['UUU', null])
      assert.match(readAnswer({ moves: [2, 5, 8], answer }), /both "moves" and "answer"/);
    for (const moves of [3, '3', null, 'UUU']) assert.equal(readAnswer({ moves, answer: 'UUU' }), 'UUU');
    assert.equal(readAnswer({ moves: '8' }), '8');
  });

  it('keep each digit of a long ID', () => {
    assert.equal(readLevel(`{"id": 9007199254740993, "board": "${A}"}`).id, '9007199254740993');
  });

  it('take no seed, ID or path for a goal', () => {
    const path = JSON.stringify([rows(A), rows(B)]);
    for (const other of [
      '"seed": 123456789',
      '"nodes": 123456780',
      '"id": 1700000000123456789',
      '"id": "123456780"',
      '"at": "1700000000123456780"',
      `"solution": ${path}`,
    ])
      assert.deepEqual(read(`{"board": "${A}", ${other}}`), [`${A} assumed ${NATURAL}`], other);
    for (const other of [`"final": ${B}`, `"prompt": "From ${A} reach ${B}."`])
      assert.match(read(`{"board": "${A}", ${other}}`)[0], /Did you mean "goal"/);
  });

  it('tell an answer of one numeral from a count', () => {
    const read = (keys) => readLevel(JSON.stringify({ board: A, ...keys }));
    assert.equal(read({ answer: 8 }).answer, '8');
    assert.match(read({ moves: 8 }).answerFault, /taken for a count/);
    assert.match(read({ answer: null }).answerFault, /neither a text nor a list/);
    assert.match(readLevel(`board,moves\n${C},8`).answerFault, /taken for a count/);
  });

  for (const delimiter of [',', ';', '\t', '|'])
    for (const newline of ['\n', '\r\n'])
      it(`keep a table's answers whole, with ${JSON.stringify(delimiter + newline)}`, () => {
        const outputs = [
          '2; 5; 8',
          'D, D|R',
          '8',
          'Step #1: Down // "so"',
          `Right\n${line(B)}\n\nid,board\nLeft`,
          'U\tL',
        ];
        const data = range(9000).map((id) => ({
          id,
          answer: outputs[id % 6],
          board: [A, B][id % 2],
          note: 'é'.repeat(99),
        }));
        const read = (some) => {
          const stream = new BoardStream();
          const bytes = new TextEncoder().encode(Papa.unparse(some, { delimiter, newline }));
          const parts = range(0, bytes.length, 50_000).flatMap((at) => stream.push(bytes.subarray(at, at + 50_000)));
          return [...parts, ...stream.end()].map(({ id, answer, level, problems }) => [
            id,
            answer,
            level.tiles,
            problems,
          ]);
        };
        for (const some of [data.slice(0, 1), data.slice(0, 6), data.slice(0, 500), data])
          assert.deepEqual(
            read(some),
            some.map(({ id, answer, board }) => [id, answer, flat(board), []]),
          );
      });

  it('take their title from the words before the board, less the answers', () => {
    const titles = (text) => readBoards(text).map(({ level }) => level.title);
    assert.deepEqual(titles(`Wait… what: ${line(A)}\nEasy: ${line(B)}\nLast: ${line(C)}`), [
      'Wait… what',
      'Easy',
      'Last',
    ]);
    assert.deepEqual(titles(`name,moves,answer,board\nOne…,UL,UL,${A}\nTwo,L,L,${B}`), ['One…', 'Two']);
  });

  it('may have any other headings, but none in a comment', () => {
    assert.equal(readLevel(`,1st try,board,(s),answer\n0,no,${C},2.5,D;D;R`).answer, 'D;D;R');
    assert.deepEqual(read(`# id, answer\n1, ${line(C)}`), [`${C} assumed ${NATURAL}`]);
  });

  it('may have arrays in cells without quotes', () => {
    const { level, answer } = readLevel(`board,moves\n${JSON.stringify(rows(C))},[(2, "up"), (5, "up")]`);
    assert.deepEqual([level.tiles, answer], [flat(C), '[(2, "up"), (5, "up")]']);
  });

  it('have no answer in a row that is wider than its header, or has an open quote', () => {
    const readings = readBoards(`id,board,answer\n1,${A},R,L\n2,${B},"R\n3,${C},L`);
    assert.match(readings[0].answerFault, /more cells than the header/);
    assert.match(readings[1].answerFault, /never closed/);
    assert.equal(readings[2].answer, 'L');
  });

  it('may have a board of several lines in one cell', () => {
    const readings = readBoards('id,board\r\n1,"1 0 3\r\n4 2 6\r\n7 5 8"\r\n2,"1 2 3\r\n4 0 5"\r\n');
    assert.deepEqual(
      readings.map(({ id, line, level }) => [id, line, level.rows, level.tiles.join('')]),
      [
        [1, 2, 3, '103426758'],
        [2, 5, 2, '123405'],
      ],
    );
  });

  it('may be the rows of a table, with an ID and an answer', () => {
    const text = `id,moves,board,answer\nq1,3,${C},DDR\n"7",4,"${line(A, ',')}","['Up', ""Left""]"\n007,LL,${B},\n8,3,${C},8`;
    assert.deepEqual(
      readBoards(text).map(({ id, answer }) => [id, answer]),
      [
        ['q1', 'DDR'],
        [7, `['Up', "Left"]`],
        ['007', undefined],
        [8, '8'],
      ],
    );
    assert.equal(readLevel(`board;moves\n${C};2 5 8`).answer, '2 5 8');
  });

  it('fail one by one in an array or in lines', () => {
    const records = [{ start: flat(A) }, { note: 1 }, { start: flat(B.replace('2', '1')) }, { start: flat(C) }];
    const lines = records.map((record) => JSON.stringify(record));
    for (const text of [lines.join('\n'), `[${lines.join(',\n')}]`]) {
      assert.match(
        read(text).join(' + '),
        /^152\d+ .* \+ 2: This is not a level.* \+ 3: Tile 1 appears twice.* \+ 103/,
      );
      assert.deepEqual(
        readBoards(text).map(({ number, isForeign }) => isForeign || number),
        [1, 2, 3, 4],
      );
    }
  });

  it("are told from other programs' JSON", () => {
    for (const text of ['{"start": "node a.js"}', '[{"start": [0, 1], "state": "CA"}]', '{"step": 1}\n{"step": 2}\n'])
      assert.deepEqual(
        readBoards(text).map(({ isForeign }) => isForeign),
        [true],
      );
  });
});

describe("The user's goal", () => {
  const two = `${line(A)}\n${line(B)}`;

  it('comes after a stated one', () => {
    assert.deepEqual(read(A, 'spiral'), [`${A} chosen ${SPIRAL}`]);
    assert.deepEqual(read(A, [flat(B)]), [`${A} chosen ${B}`]);
    assert.deepEqual(read(`goal: natural\n${A}`, 'spiral'), [`${A} stated ${NATURAL}`]);
    assert.match(read('1 0\n3 2', rows(B))[0], /The goal has 3 rows of 3/);
  });

  it('settles how two boards are read, and both ways are on offer without it', () => {
    assert.deepEqual(read(two, 'second'), [`${A} stated ${B}`]);
    assert.deepEqual(read(`1 ${line(A)}\n2 ${line(B)}`, 'second'), [`${A} stated ${B}`]);
    assert.deepEqual(read(two, 'natural'), [`${A} chosen ${NATURAL}`, `${B} chosen ${NATURAL}`]);
    assert.match(read(A, 'second')[0], /not just two boards/);
    const { level, twoBoards } = readLevel(two);
    assert.deepEqual([level, summarise(twoBoards.asStartAndGoal)], [undefined, `${A} stated ${B}`]);
    assert.deepEqual(twoBoards.asList.map(summarise), [`${A} assumed ${NATURAL}`, `${B} assumed ${NATURAL}`]);
  });

  it('is a name, a board or the text of a file', () => {
    assert.equal(parseGoalChoice('Gap First').value, 'gap-first');
    for (const text of [line(B), `Goal:\n${B}`, JSON.stringify({ tiles: rows(B) })])
      assert.deepEqual(parseGoalChoice(text).value, rows(B));
    assert.deepEqual(readLevel('450/123', parseGoalChoice('0 1 2 3 4 5').value).level.goal, [0, 1, 2, 3, 4, 5]);
    assert.match(parseGoalChoice('zigzag').reason, /natural, .* or a board/);
    assert.match(parseGoalChoice('1 1 2 3 4 5 6 7 8').reason, /twice/);
  });
});

describe('A stream of boards', () => {
  function stream(content, size) {
    const [bytes, boards] = [Buffer.from(content), new BoardStream()];
    const early = [];
    for (let at = 0; at < bytes.length && !boards.isDone; at += size)
      early.push(boards.push(bytes.subarray(at, at + size)));
    return { early: early.flat(), all: [...early.flat(), ...boards.end()] };
  }

  it('reads a small file as a whole one is read, in chunks of any size', () => {
    const texts = [`é\r\n${A}\r\n${B}\r\ngoal: spiral`, `{\n"board": [${flat(A)}]\n}\n`, '', `{"start": "${A}"}`];
    for (const bytes of [...texts, Buffer.from(`\ufeff${A}\n`, 'utf16le')].map((text) => Buffer.from(text)))
      for (const size of [1, 7, 1000]) assert.deepEqual(stream(bytes, size).all, readBoards(bytes));
  });

  it('refuses a broken first JSON line alone', () => {
    const found = read(`{"board":[1,0,3\n{"board":"${A}"}\n{"board":"${B}"}\n`);
    assert.match(found[0], /^1: The JSON ends too early/);
    assert.deepEqual(found.slice(1), [`${A} assumed ${NATURAL}`, `${B} assumed ${NATURAL}`]);
  });

  it('answers each JSON line as soon as it ends', () => {
    const boards = new BoardStream('spiral');
    const push = (text) => boards.push(Buffer.from(text)).map(summarise);
    assert.deepEqual(push(`{"board": "${A}"}\n`), [`${A} chosen ${SPIRAL}`]);
    assert.deepEqual(push('{"board": '), []);
    assert.deepEqual(push(`"${B}"}\r\n`), [`${B} chosen ${SPIRAL}`]);
    assert.match(push('oops\n')[0], /^3: /);
    assert.deepEqual(boards.end(), []);
  });

  it('reads a list past the limit in parts, under its goal and its header', () => {
    const padding = ','.padEnd(150, 'x');
    const length = Math.ceil(MAX_BYTES / 150);
    const boards = Array.from({ length }, (_, index) => [A, B, C][index % 3]).with(5000, '113426758');
    for (const [head, writeRow, goal] of [
      [`Goal:\n${B.match(/.../g).join('\n')}\n\n,0,1,2,3,4,5,6,7,8,note`, (board) => line(board, ','), B],
      ['id,goal,start,note', (board) => `${line(C)},${line(board)}`, C],
    ]) {
      const text = [head, ...boards.map((board, index) => `${index},${writeRow(board)}${padding}`)].join('\r\n');
      const { early, all } = stream(text, 2 ** 16);
      assert.ok(early.length > length / 2, summarise(all.at(-1)));
      assert.deepEqual(
        all.toSpliced(5000, 1).map(summarise),
        boards.toSpliced(5000, 1).map((board) => `${board} stated ${goal}`),
      );
      assert.deepEqual([all[5000].number, all[5000].problems[0].line], [5001, 5001 + head.split('\n').length]);
    }
  });

  it('refuses anything else that is past the limit', () => {
    for (const piece of ['Epoch 1\n', '1 0\n3 2\n\n', ' ', '[{"a": 1},'])
      assert.match(
        stream(piece.repeat((2 * MAX_BYTES) / piece.length), 2 ** 16)
          .all.map(summarise)
          .join('+'),
        /^[^+]*1 MB[^+]*$/,
      );
  });
});

describe('A long list', () => {
  const ANSWERS = [[2, 5, 8], [], ['U', 5], 'Path:\n"2"\t5 \\ →', '', [[5, 'left']], [1.5], '\u001b[0m'];
  const board = fc.shuffledSubarray(flat(NATURAL), { minLength: 9 });
  const spoilt = fc.oneof({ arbitrary: board, weight: 400 }, fc.array(fc.nat(10), { minLength: 8, maxLength: 9 }));
  for (const [name, [head, write]] of Object.entries({
    plain: ['goal: snake', (tiles) => tiles.join(' ')],
    digits: ['id,board,depth', (tiles, id) => `${id},${tiles.join('')},${id % 31}`],
    pairs: ['id start goal', (tiles, id) => `${id} ${tiles.join(' ')} -> ${line(id < 700 ? B : C)}`],
    records: [
      '',
      (tiles, id) => JSON.stringify({ depth: id / 4, state: tiles, id: id % 2 ? id : `q${id}`, goal: 'spiral' }),
    ],
    answers: ['', (tiles, id) => JSON.stringify({ board: tiles, moves: id % 99 ? ANSWERS[id % ANSWERS.length] : id })],
    counted: ['', (tiles, id) => JSON.stringify({ board: tiles, moves: id % 9 ? 3 : [5], answer: `U${id}` })],
    levels: [
      '',
      (tiles, id) => JSON.stringify({ id, title: 'A', tiles: chunk(tiles, 3), version: id === 900 ? 2 : 1 }),
    ],
  })) {
    it(`reads each line as a short one does: ${name}`, () => {
      const lines = fc.sample(spoilt, { seed: 1, numRuns: 1200 }).map(write);
      const readAll = (some) =>
        readBoards([head, ...some].join('\n')).map((reading) =>
          pick(reading, ['level', 'id', 'goalSource', 'answer', 'answerFault']),
        );
      const whole = readAll(lines);
      assert.deepEqual(whole, chunk(lines, 30).flatMap(readAll));
      assert.ok(whole.some(({ level }) => !level) && whole.filter(({ level }) => level).length > 1150);
    });
  }
});

describe('The files of a pack', () => {
  it('are read the same after many that are alike', () => {
    const titles = fc.sample(fc.oneof(fc.string({ unit: 'binary' }), fc.nat().map(String)), { seed: 1, numRuns: 300 });
    for (const [index, title] of titles.entries()) {
      const tiles = rows(index % 70 === 69 ? '113426758' : [A, B, C][index % 3]);
      const text = JSON.stringify({ version: 1, id: index, title, tiles }, null, 2);
      assert.deepEqual(readLevel(text), analyse(text).reading, text);
    }
  });
});
