import { range } from 'es-toolkit';
import { count } from '../src/base/words';
import type { Totals } from '../src/games/jumpin/census/survey';

const [WIDTH, HEIGHT] = [720, 400];
const PLOT = { left: 90, right: 700, top: 20, bottom: 345 };
const MOVES_PER_TICK = 10;

/** Each line differs in its dashes too, for readers who cannot tell the colours apart. */
const STROKES = [
  'stroke="#0072b2" stroke-dasharray="2 3"',
  'stroke="#00845f" stroke-dasharray="7 3"',
  'stroke="#c65100"',
  'stroke="#9b4f96" stroke-dasharray="10 3 2 3"',
];

const grouped = (amount: number): string => amount.toLocaleString('en-US');

/** In Markdown. */
export function tableOf(totals: readonly Totals[]): string {
  const rows = totals.map(
    ({ rabbits, positions, solvable, hardest, byDistance }) =>
      `| ${rabbits} | ${grouped(positions)} | ${grouped(solvable)} | ${hardest} moves | ${grouped(byDistance[hardest])} |\n`,
  );
  return `| Rabbits | Positions | Solvable | Hardest | Positions that hard |\n${'| ---: '.repeat(5)}|\n${rows.join('')}`;
}

/** Positions by distance on a logarithmic scale, in SVG. It has its own background, so it reads on any page. */
export function chartOf(totals: readonly Totals[]): string {
  const longest = MOVES_PER_TICK * Math.ceil(Math.max(...totals.map(({ hardest }) => hardest)) / MOVES_PER_TICK);
  const decades = Math.ceil(Math.log10(Math.max(...totals.flatMap(({ byDistance }) => byDistance))));
  const x = (moves: number): number => Math.round(PLOT.left + ((PLOT.right - PLOT.left) * moves) / longest);
  const y = (amount: number): number =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * Math.log10(amount)) / decades);

  const amountAxis = range(decades + 1).flatMap((decade) => [
    `<path d="M${PLOT.left} ${y(10 ** decade)}H${PLOT.right}" stroke="#d8dee4"/>`,
    label(grouped(10 ** decade), PLOT.left - 8, y(10 ** decade) + 4, 'end'),
  ]);
  const movesAxis = range(0, longest + 1, MOVES_PER_TICK).map((at) =>
    label(`${at}`, x(at), PLOT.bottom + 20, 'middle'),
  );
  const lines = totals.flatMap(({ rabbits, byDistance }, order) => {
    const points = byDistance.map((amount, moves) => `${x(moves)} ${y(amount)}`);
    const [keyX, keyY] = [PLOT.right - 120, PLOT.top + 10 + 20 * order];
    return [
      `<path d="M${points.join('L')}M${keyX} ${keyY}h36" fill="none" stroke-width="2" ${STROKES[order]}/>`,
      label(count(rabbits, 'rabbit'), keyX + 44, keyY + 4, 'start'),
    ];
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    '<title>Solvable positions by their distance from a win</title>',
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="6" fill="#fff"/>`,
    ...amountAxis,
    ...movesAxis,
    label('Positions by the fewest moves to a win', (PLOT.left + PLOT.right) / 2, HEIGHT - 12, 'middle'),
    ...lines,
    '</svg>\n',
  ].join('\n');
}

const label = (text: string, x: number, y: number, anchor: string): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
