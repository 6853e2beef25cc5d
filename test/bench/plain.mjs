// node plain.mjs solve|check|generate|judge INPUT
// The simplest programs that do the command's work, for clean 3×3 records and the natural goal only.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const GOAL = '123456780';
const AROUND = ['13', '024', '15', '046', '1357', '248', '37', '468', '57'];
const [job, input] = process.argv.slice(2);

const slid = (board, tile) => board.replace('0', '_').replace(tile, '0').replace('_', tile);
const movable = (board) => Array.from(AROUND[board.indexOf('0')], (cell) => board[cell]);

/** Breadth first from the goal: for each board, the tile to move. */
function tabulate() {
  const next = new Map([[GOAL, undefined]]);
  for (const board of next.keys())
    for (const tile of movable(board)) {
      const before = slid(board, tile);
      if (!next.has(before)) next.set(before, tile);
    }
  return next;
}

function solve(next, board) {
  const moves = [];
  for (; board !== GOAL; board = slid(board, next.get(board))) moves.push(Number(next.get(board)));
  return moves;
}

const records = () => readFileSync(input, 'utf8').split('\n').map(JSON.parse);
const play = (board, moves) =>
  moves.reduce((at, tile) => (movable(at).includes(`${tile}`) ? slid(at, `${tile}`) : at), board);
const inversions = (tiles) => tiles.flatMap((tile, at) => tiles.slice(at).filter((later) => later && later < tile));

function scramble() {
  const tiles = [];
  for (let tile = 0; tile < 9; tile++) tiles.splice(Math.floor(Math.random() * (tile + 1)), 0, tile);
  return inversions(tiles).length % 2 === 0 ? tiles : scramble();
}

const JOBS = {
  solve(next = tabulate()) {
    return records().map(({ board }) => ({ moves: solve(next, board.join('')) }));
  },
  check(next = tabulate()) {
    return records().map(({ board, moves }) => ({
      solves: play(board.join(''), moves) === GOAL,
      fewest: solve(next, board.join('')).length,
    }));
  },
  generate: () => Array.from({ length: Number(input) }, () => ({ tiles: scramble() })),
  judge(next = tabulate()) {
    return Array.from({ length: Number(input) }, () => {
      const board = scramble().join('');
      const { stdout } = spawnSync('echo', ['R'], { input: board, encoding: 'utf8' });
      return { passed: stdout.trim() === solve(next, board).join(' ') };
    });
  },
};

const lines = JOBS[job]().map((result) => JSON.stringify(result));
console.log(lines.join('\n'));
