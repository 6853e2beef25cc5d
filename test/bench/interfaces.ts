// The command line and the library, each on a small and a large input, beside the plain programs. Times are of the whole process.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/programs';
import { scratchFolder } from '../support/examples';

const [CLI, LIBRARY] = ['cli.js', 'index.js'].map((name) => join(ROOT, 'dist', name));
const PLAIN = join(ROOT, 'test', 'bench', 'plain.mjs');
const BOARDS = 20_000;
const ROUNDS = 5;

export function run(): void {
  const cwd = scratchFolder();
  const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  const jsonLines = (...args: string[]) =>
    node(CLI, ...args)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const save = (name: string, records: object[]) =>
    writeFileSync(join(cwd, name), records.map((record) => JSON.stringify(record)).join('\n'));

  const generating = ['generate', '--game', 'magic-square', '--size', '3', '--seed', 'bench'];
  const boards = jsonLines(...generating, '--count', `${BOARDS}`).map(({ tiles }) => ({ board: tiles.flat() }));
  save('boards.jsonl', boards);
  const answers = jsonLines('solve', '--json', 'boards.jsonl');
  save(
    'answers.jsonl',
    boards.map((record, index) => ({ ...record, moves: answers[index].moves })),
  );
  save('one.jsonl', [{ board: [1, 0, 3, 4, 2, 6, 7, 5, 8], moves: [2, 5, 8] }]);
  writeFileSync(join(cwd, 'one.txt'), '1 0 3\n4 2 6\n7 5 8\n');

  const library = (body: string) => [
    '-e',
    `const { solve, check, generate } = require(${JSON.stringify(LIBRARY)}); (async () => { ${body} })()`,
  ];
  const eachRecord = (call: string) =>
    library(
      `for (const line of require('fs').readFileSync('answers.jsonl', 'utf8').split('\\n')) { const { board, moves } = JSON.parse(line); await ${call}; }`,
    );
  const jobs = {
    'Node alone': ['-e', ''],
    'solve, one board': [CLI, 'solve', 'one.txt'],
    [`solve, ${BOARDS} boards`]: [CLI, 'solve', '--json', 'boards.jsonl'],
    'check, one answer': [CLI, 'check', 'one.txt', 'DDR'],
    [`check, ${BOARDS} answers`]: [CLI, 'check', '--json', 'answers.jsonl'],
    'generate, one level': [CLI, ...generating],
    [`generate, ${BOARDS} levels`]: [CLI, ...generating, '--count', `${BOARDS}`],
    'judge, a ladder, with a program that only prints': [CLI, 'judge', '--', 'echo', 'R'],
    'compare, one board': [CLI, 'compare', 'one.txt'],
    'library: solve, one board': library(`await solve('1 0 3 / 4 2 6 / 7 5 8')`),
    [`library: solve, ${BOARDS} calls`]: eachRecord('solve({ board })'),
    'library: generate, one level': library(`await generate({ game: 'magic-square', size: 3 })`),
    [`library: generate, ${BOARDS} calls`]: eachRecord(`generate({ game: 'magic-square', size: 3 })`),
    'library: check, one answer': library(`await check('1 0 3 / 4 2 6 / 7 5 8', 'DDR')`),
    [`library: check, ${BOARDS} calls`]: eachRecord('check({ board }, moves)'),
    'plain: solve, one board': [PLAIN, 'solve', 'one.jsonl'],
    [`plain: solve, ${BOARDS} boards`]: [PLAIN, 'solve', 'boards.jsonl'],
    'plain: check, one answer': [PLAIN, 'check', 'one.jsonl'],
    [`plain: check, ${BOARDS} answers`]: [PLAIN, 'check', 'answers.jsonl'],
    'plain: generate, one level': [PLAIN, 'generate', '1'],
    [`plain: generate, ${BOARDS} levels`]: [PLAIN, 'generate', `${BOARDS}`],
    'plain: judge, 100 boards': [PLAIN, 'judge', '100'],
  };
  // The jobs take turns, so that a slow spell of the machine does not fall on one of them.
  const best = {};
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, args] of Object.entries(jobs)) {
      const start = performance.now();
      const { status, stderr } = node(...args);
      if (status > 1 || stderr) throw new Error(`${name}: ${stderr}`);
      best[name] = Math.min(best[name] ?? Infinity, performance.now() - start);
    }
  for (const name of Object.keys(jobs)) console.log(`${name}: ${best[name].toFixed(0)} ms`);
}
