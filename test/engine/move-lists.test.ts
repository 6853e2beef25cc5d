import assert from 'node:assert/strict';
import { chunk } from 'es-toolkit';
import { checkReading, checkSolution } from '../../src/engine/check';
import { findSolution } from '../../src/engine/check/find-solution';
import { jumpInText } from '../../src/games/jumpin/text-board';
import { magicSquare } from '../../src/games/magic-square/game';
import { naturalSquare, seededSquare } from '../../src/games/magic-square/rules';
import { readLevel } from '../../src/level-files/read';
import { positionsAlong } from '../../src/play/move-history';
import { makeWay, solveHere, square } from '../support/examples';

/** Solved by 2, 5, 8. */
const board = square(1, 0, 3, 4, 2, 6, 7, 5, 8);
const way = positionsAlong(board, [2, 5, 8]).map(({ tiles }) => tiles);
const grid = (tiles, gap = '0', between = ' ') =>
  chunk(tiles, Math.sqrt(tiles.length))
    .map((row) => row.map((tile) => tile || gap).join(between))
    .join('\n');
const grids = (boards, ...style) => boards.map((tiles) => grid(tiles, ...style)).join('\n\n');
const captioned = (captions) => way.map((tiles, at) => `${captions[at]}\n${grid(tiles)}`).join('\n');

function outcome(level, text, options = {}) {
  const { value, reason } = findSolution(level, text, options);
  return value ? [value.status, value.moves?.length].join(' ').trim() : `invalid: ${reason}`;
}

function reads(expected, outputs, level = board) {
  for (const text of outputs)
    it(JSON.stringify(text).slice(0, 110), () => {
      const found = outcome(level, text);
      if (expected.test) assert.match(found, expected);
      else assert.equal(found, expected);
    });
}

describe('Finding the solution in an output', () => {
  describe('reads numerals', () =>
    reads('solves 3', [
      '2 5 8',
      '258',
      'path = [2, 5, 8]',
      '2 → 5 → 8',
      '2\n5\n8\n',
      '2 5\n8',
      '1. 2\n2. 5\n3. 8',
      '1. 2 2. 5 3. 8',
      '1 2\n2 5\n3 8',
      'Move 1: 2\nMove 2: 5\nMove 3: 8',
      'Move 2\nMove 5\nMove 8\n',
      'Move 2, Move 5, Move 8',
      'Swap 0 with 2\nSwap 0 with 5\nSwap 0 with 8',
      'Move tile 2 from (1, 1) to (0, 1)\nMove tile 5 from (2, 1) to (1, 1)\nMove tile 8 from (2, 2) to (2, 1)',
      '{"file":"a 1 2","status":"solved","moves":[2,5,8],"optimal":true,"lowerBound":3}',
      'a.txt: 3 moves, proven shortest\n  2; 5; 8',
    ]));

  describe('reads directions', () =>
    reads('solves 3', [
      'U2L',
      '2U L',
      '#1 down\n#2 down\n#3 right',
      'up x2 -> left',
      'up 2, left',
      'ddr',
      'S S E',
      'DownDownRight',
      'Down → Down → Right',
      "['Down', 'Down', 'Right']",
      '[None, Direction.DOWN, Direction.DOWN, Direction.RIGHT]',
      'Step 1: ↓, Step 2: ↓, Step 3: →',
      '1 Down\n2 Down\n3 Right',
      'Move 1 Down\nMove 2 Down\nMove 3 Right',
      'move 0 to down\nmove 0 to down\nmove 0 to right\n',
      'Action taken: Down, cost 1\nAction taken: Down, cost 2\nAction taken: Right, cost 3',
      '[INFO] move down\n[INFO] move down\n[INFO] move right',
      'Down 1\nDown 2\nRight 3',
      '\x1b[32mDown\x1b[0m\r\n\x1b[32mDown\x1b[0m\r\n\x1b[32mRight\x1b[0m\r\n',
    ]));

  describe('reads steps that name both', () =>
    reads('solves 3', [
      '2 up, 5 up, 8 left',
      '2U 5U 8L',
      '2: up\n5: up\n8: left',
      'Up 2\nUp 5\nLeft 8',
      "[(2, 'up'), (5, 'up'), (8, 'left')]",
      '[[2, "up"], [5, "up"], [8, "left"]]',
      JSON.stringify(
        [2, 5, 8].map((tile) => ({ direction: tile < 8 ? 'up' : 'left', tile })),
        null,
        2,
      ),
      'Visited: 40\nQueue peak: 22\nSteps:\nMove 2 Up\nMove 5 Up\nMove 8 Left\n',
      'First slide 2 up, then 5 up, and finally 8 left.',
      '1. Slide tile **2** up into the empty space.\n2. Slide tile **5** up.\n3. Slide tile **8** left, and you are done.',
      '1. Move the blank down (2 slides up)\n2. Move the blank down (5 slides up)\n3. Move the blank right (8 slides left)',
      'Move blank down (swap with 2)\nMove blank down (swap with 5)\nMove blank right (swap with 8)',
    ]));

  describe('reads boards', () =>
    reads('solves 3', [
      grids(way),
      grids(way.slice(1)),
      way.map((tiles) => grid(tiles)).join('\n'),
      ...['_', '*', '-', '.', 'x', 'B', ' ', '9', '-1', 'None'].map((gap) => grids(way, gap)),
      grids(way, '0', ''),
      grids(way, ' ', '][').replace(/.+/g, '[$&]'),
      grids(way, ' ', ' | ').replace(/.+/g, '-------------\n| $& |'),
      `Minimum number of moves = 3\n${way.map((tiles) => `3\n${grid(tiles)}\n`).join('\n')}`,
      way.map((tiles, at) => `After ${at}: [${tiles}]`).join('\n'),
      way.map((tiles, at) => `${at} ${tiles.join(' ')}`).join('\n'),
      way.map((tiles) => tiles.join('')).join(' -> '),
      way.map((tiles) => grid(tiles)).join('\n  ↓\n'),
      JSON.stringify(way.map((tiles) => chunk(tiles, 3))),
      `Start:\n${grid(way[0])}\nGoal:\n${grid(way[3])}\nSolution:\n${grids(way)}\nFinal:\n${grid(way[3])}`,
      `Start:\n${grid(way[0])}\nGoal:\n${grid(way[3])}\nSolution:\n${grids(way.slice(1))}`,
      `BFS\n${grids(way)}\nA*\n${grids(way)}`,
      captioned(['Start', '2', '5', '8']),
      captioned(['Move 0', 'Move 1', 'Move 2', 'Move 3']),
      captioned(['g=0 h=3', 'Step #1: move up', 'Step #2: move up', 'Step #3: move left']),
      `A path of 3 moves: ['down', 'down', 'right']\n${captioned(['', 'After 1 move: down', 'After 2 moves: down', 'After 3 moves: right'])}`,
    ]));

  describe('passes over clutter', () =>
    reads('solves 3', [
      'DDR\n3\n',
      'DDR 3',
      'DDR 91',
      'Moves (3): 2 5 8',
      '2 5 8 (3)',
      'U2L, 3 moves',
      '3 U2L',
      '2 5 8, 3 moves',
      '2 5 8 steps: 3',
      'Move 2\nMove 5\nMove 8\nSolved with 3 moves',
      '1. Down\n2. Down\n3. Right\nThat is all, no moves are left.',
      'astar,3,91,DDR',
      'DDR,3,91,0.004',
      '3 DDR',
      'down down right 3',
      '3\ndown\ndown\nright\n',
      '3\n2\n5\n8',
      '3\n2 5 8',
      '2 5 8\n3',
      '2 5 8\n3\n7\n0.01',
      '2 5 8 (3 moves)',
      'Moves: 3\nPath: 2 5 8\nNodes: 1,234 in 0.004 s',
      'Done in 3 steps: ddr\n',
      'The solution is ddr.',
      "route: ['Down', 'Down', 'Right']\nroute_cost: 3\nvisited: 91\nseconds: 0.004\n",
      `${grid(way[0])}\n\n${grid(way[3])}\n\n3\n7\nD D R\n3 3 3 3`,
      'Scramble: 1 0 3/4 2 6/7 5 8\nSolution: U2L\nTime: 1.234 Moves: 3 TPS: 2.4',
      'Heuristic 1\nMoves: DDR\nNodes: 9\nHeuristic 2\nMoves: DDR\nNodes: 4',
      'DDR\nDown\nDown\nRight',
      'Possible moves: Down, Left, Right\nThe gap has to reach the bottom right, so we go on.\nAnswer: Down, Down, Right',
      '<think>Perhaps L R? No.</think>\nHere it is. <answer>2 5 8</answer>',
      'Left, Down fails.\n**Final answer:** $\\boxed{DDR}$',
      'No solution within 2 moves.\nFound: DDR',
    ]));

  describe('finds the illegal move', () =>
    reads('illegal 1', [
      '2 8 5',
      '2 9 8',
      '285',
      'Move 2 Up\nMove 7 Up\nMove 8 Left\n',
      '2 up, 5 down, 8 left',
      'Visited: 9\nPath: [2, 8, 5]\nTime: 0.1 s',
      grids(way.toSpliced(2, 1)),
      grids(way.with(2, [2, 1, 3, 4, 5, 6, 7, 0, 8])),
    ]));

  describe('finds a list unfinished', () => {
    reads('unfinished 1', ['2', '[2]', 'Path: Down', '2 up', grids(way.slice(0, 2))]);
    reads('illegal 3', [grids([...way, [1, 2, 3, 4, 5, 6, 7, 8, 8]])]);
    reads('unfinished 0', ['[]', 'path_to_goal: []\ncost: 0']);
    reads('unfinished 4', ['2 5 8 8', `2 5 8${' '.repeat(1.1e6)}8`]);
  });

  describe('knows a claim that there is no solution', () =>
    reads('claims-unsolvable', [
      'No solution possible',
      `${grid(way[0])}\nThis puzzle is NOT solvable.`,
      'solvable: false',
    ]));

  describe('refuses, and never guesses', () => {
    reads(/^invalid: The output is empty/, ['', ' \n']);
    reads(/^invalid: There is no solution in/, [
      '2 five',
      'Minimum number of moves = 3',
      'Nodes expanded: 2',
      grids([way[0], way[3]]),
      '(0, 1) (1, 1) (2, 1) (2, 2)',
      'Unsolvable: false',
      'Usage: solve BOARD, which prints the moves or unsolvable',
    ]);
    reads(/^invalid: .* two different/, [
      'BFS: DDR\nDFS: LRDDR',
      'Tried: DDR\nAnswer: L',
      'DDR\nAnswer: 2 7 8',
      'Path: 2 5 8\nPath: 2 5',
      '<answer>DDR</answer> or <answer>DD</answer>',
    ]);
    reads(/^invalid: It is not clear whether/, [
      '2 5 eight',
      'D D R X',
      'Moves: 2\n5 8',
      'Down\nDown\nRight\nNow we also go Up',
      'Down, Down, Rihgt',
      'Dwon Down Right',
      'down\ndwon\nright',
      "['Down', 'Down', 'Right', 'Sideways']",
      'D D R and after that left',
    ]);
    reads(/also says that there is none/, ['Try 2 5 8\nAnswer: unsolvable']);
    reads(/may not mean .* as its solution/, [
      'Do not play DDR',
      "Don't play 2 5 8.",
      'DDR does not work',
      'The path 2 5 8 is wrong',
      'The answer is not DDR',
    ]);
    reads(/solve the board as cells/, ['4 7 8', '[1, 4, 7, 8]', '5\n8\n9', '2 5 8 9']);
    reads(/may be a move or a statistic/, ['3 2 5 8', '2 5 8 91']);
    reads(/the others may be no moves/, [
      '3 7\n2 5 8',
      '2 5 8\n7',
      'DDR\nL',
      'BFS:\nDown\nDown\nRight\nDFS:\nLeft\nRight',
    ]);
    reads(/may be no list of moves/, [
      'Move 4 to 1\nMove 7 to 4\nMove 8 to 7',
      '2 5 -8',
      '2 5 8 -1',
      'Nodes by depth: 4 7 8',
      '1 0 3 4 2 6 7 5 5',
    ]);
    reads(/from the goal back to the start/, [grids(way.toReversed())]);
    reads(/do not begin with the start/, [grids(way.slice(2))]);
    reads(/positions that a search visited/, [
      grids([way[0], [0, 1, 3, 4, 2, 6, 7, 5, 8], way[1], way[2], way[0], way[3]]),
    ]);
    reads(/do not show the moves that are listed/, [captioned(['', 'Move 2 up', 'Move 7 up', 'Move 8 left'])]);
    reads(/too long: the limit is 200000 moves/, ['U'.repeat(1e6), '2 '.repeat(200_001)]);
    reads('illegal 2', ['U999999999']);
    reads(/too large .* 8 MB/, [`2 5 8${' '.repeat(2 ** 23)}`]);
  });

  describe('takes the reading that solves', () => {
    const lines = (write) => [2, 5, 8].map((tile, at) => write(tile, at < 2 ? 'Down' : 'Right', at + 1)).join('\n');
    reads('solves 3', [
      lines((_, way, step) => `Move ${step} of 3: ${way}`),
      lines((_, way, step) => `${step}/3 ${way}`),
      lines((tile, way) => `${way} (swap with ${tile})`),
      lines((tile, way) => `Swap ${tile} with the blank (${way})`),
      lines((tile, way) => `${way} (${tile})`),
      "[(0, 'Down'), (1, 'Down'), (2, 'Right')]",
      "[(1, 'Down'), (2, 'Down'), (3, 'Right')]",
      '1 Down 2 Down 3 Right',
      'R1: U2L',
      lines((_, way, step) => `=== Step ${step} ===\n${way}`),
      'D2 D5 R8',
      'Moves in order: 2 5 8',
      'Down\nDown\nRight\nMoves left: 0',
      'Down\nDown\nRight\nFinished!',
      'Down\nDown\nRight\nTime 0.01',
      'DDR\nNo solution is shorter.',
      'Solution (not proven shortest): DDR',
      '{"goal": [1, 2, 3, 4, 5, 6, 7, 8, null], "moves": [2, 5, 8], "fails": 0}',
      '[np.int64(2), np.int64(5), np.int64(8)]',
      '[<Action.DOWN: 2>, <Action.DOWN: 2>, <Action.RIGHT: 4>]',
      JSON.stringify({ board: chunk(way[0], 3), moves: [2, 5, 8] }, null, 2),
      JSON.stringify({ path: way.map((tiles) => chunk(tiles, 3)) }, null, 2),
    ]);
    const table = '| Step | Move |\n| --- | --- |\n| 1 | Down |\n| 2 | Right |';
    reads(
      'solves 2',
      ['1 Down\n2 Right', 'Move 1 Down\nMove 2 Right', '1,Down\n2,Right', '1 5\n2 8', table],
      square(...way[1]),
    );
    reads('solves 1', ['1 R', JSON.stringify({ board: chunk(way[2], 3), moves: [8] }, null, 2)], square(...way[2]));
    reads('illegal 0', ['Move 7 Left', 'Slide tile 1 left', 'Move 8 Right', 'Right (swap with 1)'], square(...way[2]));
  });

  describe('refuses a solution with one more line that is shaped like a step', () =>
    reads(/^invalid: It is not clear whether/, [
      'Down\nDown\nRight\nLeft (undo)',
      'Down\nDown\nRight\nRihgt',
      'Down\nDown\nRight\nMove diagonally',
      'Down\nDown\nRight\nundo left',
      '2\n5\n8\nnine',
      '1. Down\n2. Down\n3. Right\n4. Diagonal',
      '1. Down\n2. Down\n3. Right\n4. ???',
      '[2, 5, 8, null]',
      "['Down', 'Down', 'Right', None]",
      '1. 2\n2. 5\n3. 8\n4. Turn it over',
    ]));

  describe('refuses a failing list with a number or word that it cannot account for', () => {
    const beside = (between, gap) =>
      way.map((tiles) =>
        grid(tiles, gap).replace(/.+/g, (row, at) => row + between + grid(way[3], gap).slice(at, at + 5)),
      );
    reads(/^invalid/, [
      'Slide the tile below the blank up\nSlide the tile below the blank up\nSlide the tile beside the blank left',
      'Down Down Right 7',
      'Up 2\nUp 7\nLeft 8',
      'Down\nDown\nRight\n'.repeat(2),
      '2\n5\n8\n'.repeat(2),
      '2 (4->1)\n5 (7->4)\n8 (8->7)',
      'Blank positions: 1 4 7 8',
      ...['    ', ' | ', ' -> '].flatMap((between) => ['0', '_'].map((gap) => beside(between, gap).join('\n\n'))),
    ]);
    reads(/^invalid/, ['2\n1 0\n3 2'], square(1, 0, 3, 2));
    reads('solves 1', ['1\n3 2\n\n1 2\n3\n'], square(1, 0, 3, 2));
  });

  describe('takes a claim of no solution only as the last word', () => {
    const unsolvable = square(2, 1, 3, 4, 5, 6, 7, 8, 0);
    reads(
      'claims-unsolvable',
      [
        'No solutions',
        'No possible solution',
        'Solution not found',
        'NO_SOLUTION',
        'Checking solvability: unsolvable',
        'Unsolvable, no moves left',
        'Solvable? No',
        'Unsolvable. No moves.',
        `Unsolvable\n${grids([unsolvable.tiles, way[3]])}`,
      ],
      unsolvable,
    );
    reads('unfinished 2', ['Checking whether the board is unsolvable...\nSolvable. Path: UL'], unsolvable);
    reads(/^invalid/, ['Exception: impossible move', 'Checking if it is unsolvable'], unsolvable);
    reads(/also says that there is none/, ['No solution found\nMoves: 8'], square(...way[2]));
    reads('solves 3', [`No solution at depth 2\n${grids(way)}`]);
    reads('unfinished 3', ['Depth 1: no solution\nDepth 2: no solution\nPath: DDL']);
    reads(/also says that there is none/, ['Try DDR. No solution exists.']);
    reads('claims-unsolvable', ['DDR does not work. No solution exists.']);
  });

  describe('does not pass just any output for a solved board', () =>
    reads(
      /^(invalid|unfinished 1)/,
      ['8', '[8]', 'Solution: 8', 'Solution: 8\nCost: 0', 'Traceback: IndexError', 'Error: goal not found'],
      square(...way[3]),
    ));

  describe('reads a solution of one move', () =>
    reads(
      'solves 1',
      ['8', 'R', 'Moves: 1\nPath: 8', '1\n8', '1\n3\nR', 'Move 8', grids(way.slice(2))],
      square(...way[2]),
    ));

  describe('reads a solution of no move', () =>
    reads('solves 0', ['', '0', 'Already solved', `Moves = 0\n3\n${grid(way[3])}`], square(...way[3])));

  describe("reads JumpIN'", () => {
    const exported = [
      ...Array(3).fill({ piece: 'F1', row: 3, direction: 'west' }),
      { direction: 'south', piece: 'GR' },
    ];
    const outputs = [
      'F1 west ×3; GR south',
      'F1 west x3\n.W.1.\n.M..R\nGR south\n.W.1.\n.M.R.',
      ['', 'F1 west x3', 'GR south'].map((move) => `${move}\n${jumpInText.draw(makeWay)}`).join('\n\n'),
      '(f1, W) x3\n(GR, Down)',
      JSON.stringify({ moves: exported, lowerBound: 4 }),
      'Fox 1 slides west 3\nThe grey rabbit jumps south into the hole at row 5, column 1.\nSolved in 4 moves',
    ];
    reads('solves 4', outputs, makeWay);
    reads('illegal 1', ['F1 west, F2 west'], makeWay);
    reads(/^invalid/, ['F1 west, GR', 'west west', 'GR'], makeWay);
  });

  it('keeps to one reading of directions when told to', () => {
    assert.equal(outcome(board, 'DDR', { directions: 'tile' }), 'illegal 0');
    assert.equal(outcome(board, 'DDR', { directions: 'gap' }), 'solves 3');
  });
});

describe('Judging a solution', () => {
  const check = (level, text, options = {}) => checkSolution(level, text, { solve: solveHere, seconds: 5, ...options });

  it('names the first wasted move, and a better one', async () => {
    const { answer, mistake } = await check(board, '2 4 4 5 8');
    assert.deepEqual([answer.status, answer.moves, answer.shortestKnown, answer.wastedAt], ['solves', 5, 3, 2]);
    assert.match(
      answer.message,
      /^The list reaches the natural goal in 5 moves\. That is 2 more than the shortest, 3\./,
    );
    assert.deepEqual(mistake, { at: 2, better: 5, text: 'Move 2 is wasted. Better: Slide 5 up.' });
    assert.equal((await check(board, '2 5 8 8 8')).answer.wastedAt, 4);
  });

  it('finds the wasted move wherever it is', async () => {
    const level = seededSquare({ rows: 3, columns: 3 }, 'waste');
    const { moves } = await solveHere(level, { seconds: 5 });
    for (let made = 1; made <= moves.length; made++) {
      const { answer } = await check(level, moves.toSpliced(made, 0, moves[made - 1], moves[made - 1]));
      assert.equal(answer.wastedAt, made + 1);
    }
  });

  it('says how many moves are left, and which was illegal', async () => {
    const [short, wrong] = [await check(board, '2'), await check(board, [2, 8])];
    assert.deepEqual([short.answer.movesLeft, short.answer.wastedAt, short.mistake.at], [2, undefined, 2]);
    assert.deepEqual([wrong.answer.at, wrong.mistake.better], [2, 5]);
  });

  it('takes the goal that the moves reach only where it was assumed', async () => {
    const level = square(1, 2, 5, 3, 4, 0, 6, 7, 8);
    const answer = await checkReading(readLevel('1 2 5 3 4 0 6 7 8'), 'ULL', { solve: solveHere, seconds: 5 });
    assert.deepEqual([answer.status, answer.goal, answer.lowerBound], ['solves', 'gap-first', 3]);
    assert.deepEqual(answer.otherGoals, ['natural']);
    assert.equal((await check(level, 'ULL')).answer.status, 'unfinished');
  });

  it('takes an array as it is', async () => {
    const statusOf = async (moves, level = board) => (await check(level, moves)).answer.status;
    const objects = [2, 5, 8].map((tile) => ({ tile, direction: tile < 8 ? 'up' : 'left' }));
    for (const moves of [
      [2, 5, 8],
      ['2', '5', '8'],
      ['D', 'D', 'R'],
      ['2 up', '5 up', '8 left'],
      objects,
      way,
      way.map((tiles) => tiles.join('')),
    ])
      assert.equal(await statusOf(moves), 'solves', `${moves}`);
    for (const last of ['?', 1.5, -1, null, undefined, 'Rihgt', 'Left (undo)', {}])
      assert.match((await check(board, [2, 5, 8, last])).answer.message, /^Item 4 is .*no move/);
    assert.match((await check(board, Object.assign([2], { 2: 8 }))).answer.message, /^Item 2 is undefined/);
    assert.deepEqual([await statusOf([258]), await statusOf([3, 2, 5, 8])], ['illegal', 'illegal']);
    const solved = square(...way[3]);
    assert.deepEqual([await statusOf([8], solved), await statusOf([], solved)], ['unfinished', 'solves']);
  });

  it('does not play the number of moves as a move', async () =>
    assert.match((await check(board, '3\n')).answer.message, /only 3, the number of moves/));

  it('says whether a claim of no solution is right', async () => {
    assert.match((await check(board, 'Unsolvable')).answer.message, /can be reached in 3 moves/);
    assert.match((await check(square(2, 1, 3, 0), 'Unsolvable')).answer.message, /that is right/);
  });

  it('gives a range where the shortest is not proven, and no wasted move', async () => {
    const solve = async () => ({ status: 'solved', moves: [2, 5, 8], lowerBound: 1 });
    const { answer } = await check(board, '2 5 8 8 8', { solve });
    assert.match(answer.message, /between 2 and 4 more than the shortest\.$/);
  });

  it('asks for only a moment of search where the list fails', async () => {
    const level = seededSquare(naturalSquare({ rows: 6, columns: 6 }), 'hard');
    const asked = [];
    const solve = async (_, { seconds }) => (asked.push(seconds), { status: 'gave-up', reason: '', lowerBound: 9 });
    const tile = level.tiles.find((numeral) => magicSquare.move(level, numeral).ok);
    assert.equal((await check(level, [tile], { solve })).answer.movesLeft, 9);
    assert.ok(asked.reduce((sum, seconds) => sum + seconds) < 1);
  });
});
