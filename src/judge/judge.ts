// Tests someone's solver: runs it once for each board, and judges each answer as `check` would. The boards are solved
// beforehand (`cases.ts`), and the programs are run by whoever passes in `Programs`, so nothing here needs Node.
// A fault on a deep board is hard to debug, so a run with a failure ends by looking for a smaller board that fails too.
import { range } from 'es-toolkit';
import { ok, refuse, type Result } from '../base/result';
import { count, quoted } from '../base/words';
import type { Directions } from '../core/solution';
import { writeLevel } from '../level-files/write';
import { positionsAlong } from '../play/move-history';
import { exercisesOf } from '../registry/exercises';
import { gameOf } from '../registry/games';
import { depthOf, prepareCases, type Board, type Case } from './cases';
import { DirectionsVote } from './directions-vote';
import { answerOf, gradeRun, type Graded, type GradeOptions } from './grade';
import { BOARD_PLACEHOLDER, FILE_PLACEHOLDER, type Call, type Input, type Programs, type Run } from './programs';

export const DEFAULT_RUN_SECONDS = 10;
/** More at once would slow each other, and a slow run may be taken for an endless one. */
const MOST_AT_ONCE = 4;
const MOST_SHRINKING_RUNS = 32;

export interface JudgeOptions extends GradeOptions, Pick<Call, 'command' | 'folder'> {
  readonly programs: Programs;
  /** False to look for no failing board but the given ones. */
  readonly shrinks?: boolean;
  readonly onStart?: (testCase: Case) => void;
  /** In any order. */
  readonly onGraded?: (graded: Graded) => unknown;
}

export interface Summary {
  readonly passed: number;
  readonly failed: number;
  readonly directions?: Directions;
  /** The failing board nearest to the goal that could be found. */
  readonly smallest?: Graded;
}

export const describeNotStarted = ([program]: readonly string[], { reason }: Run): string =>
  `${quoted(program)} could not be started. ${reason}${/\s/.test(program) ? ' If that is a program and its arguments, give each apart.' : ''}`;

export function describeSummary({ passed, failed }: Summary): string {
  return failed > 0
    ? `${failed} of ${count(passed + failed, 'board')} failed.`
    : `${count(passed, 'board')} passed, and none failed.`;
}

function inputOf({ level, origin, format = 'json' }: Board): Input {
  const text = exercisesOf(level)?.writeFile(level);
  if (text) return { text, extension: 'txt' };
  if (origin && !origin.number) return { path: origin.path };
  return { text: writeLevel(level, format), extension: format === 'text' ? 'txt' : `puzzle.${format}` };
}

const takesLine = (command: readonly string[]): boolean => command.some((part) => part.includes(BOARD_PLACEHOLDER));

function runOn(board: Board, options: JudgeOptions): Promise<Run> {
  const { programs, folder, outputFile, seconds, signal } = options;
  const line = exercisesOf(board.level)?.writeLine(board.level) ?? '';
  const command = options.command.map((part) => part.replaceAll(BOARD_PLACEHOLDER, line));
  const isGiven = takesLine(options.command) && !command.some((part) => part.includes(FILE_PLACEHOLDER));
  return programs.run({ command, input: isGiven ? undefined : inputOf(board), folder, outputFile, seconds, signal });
}

/** Refuses a command that cannot be started. Once the signal fires, it sums up the boards that were done. */
export async function judgeProgram(cases: readonly Case[], options: JudgeOptions): Promise<Result<Summary>> {
  const { programs, command, signal, onStart, onGraded } = options;
  const lineless = takesLine(command) && cases.find(({ level }) => !exercisesOf(level));
  if (lineless)
    return refuse(`A ${gameOf(lineless.level).name} level has no ${BOARD_PLACEHOLDER}. Use ${FILE_PLACEHOLDER}.`);

  const vote = new DirectionsVote(cases.length, options.directions);
  const waiting: [Case, Run][] = [];
  const summary = { passed: 0, failed: 0, smallest: undefined as Graded | undefined };
  let [next, notStarted]: [number, Run?] = [0];

  async function report([testCase, run]: [Case, Run]): Promise<void> {
    const graded = await gradeRun(testCase, run, { ...options, directions: vote.leader });
    summary[graded.grade.status === 'passed' ? 'passed' : 'failed']++;
    if (graded.grade.status !== 'passed') summary.smallest = nearer(summary.smallest, graded, cases);
    await onGraded?.(graded);
  }

  async function runCases(): Promise<void> {
    while (next < cases.length && !notStarted && !signal?.aborted) {
      const testCase = cases[next++];
      onStart?.(testCase);
      const run = await runOn(testCase, options);
      if (run.end === 'not-started') notStarted = run;
      if (run.end === 'not-started' || run.end === 'cancelled') return;
      if (vote.count(testCase, answerOf(testCase, run))) waiting.push([testCase, run]);
      else await report([testCase, run]);
      if (vote.isDecided) for (const ran of waiting.splice(0)) await report(ran);
    }
  }

  await Promise.all(range(options.outputFile ? 1 : Math.min(programs.cores, MOST_AT_ONCE)).map(runCases));
  if (notStarted) return refuse(describeNotStarted(command, notStarted));
  for (const ran of waiting) await report(ran);
  const directions = vote.leader;
  return ok({
    ...summary,
    directions,
    smallest: summary.smallest && (await shrink(summary.smallest, { ...options, directions })),
  });
}

/** Of two at one depth, the earlier, so that the choice does not depend on which run ended first. */
function nearer(a: Graded | undefined, b: Graded, cases: readonly Case[]): Graded {
  if (!a) return b;
  const inOrder = cases.indexOf(a.testCase) < cases.indexOf(b.testCase) ? [a, b] : [b, a];
  return depthOf(inOrder[1].testCase) < depthOf(inOrder[0].testCase) ? inOrder[1] : inOrder[0];
}

/**
 * Tries the boards on a shortest solution of the failing one, from the goal outwards, and stops at the first that
 * fails. So every nearer one has passed, and a program that hangs costs its time limit only once more.
 */
async function shrink(failure: Graded, options: JudgeOptions): Promise<Graded> {
  const { level = failure.testCase.level, verdict = failure.testCase.verdict } = failure.check ?? {};
  if (verdict.status !== 'solved' || options.shrinks === false) return failure;
  const way = positionsAlong(level, verdict.moves).slice(1).reverse();
  const stride = Math.ceil(way.length / MOST_SHRINKING_RUNS);
  const { isGoalAssumed, format } = failure.testCase;
  for (const position of way.filter((_, distance) => distance % stride === 0)) {
    const [testCase] = await prepareCases([{ level: position, isGoalAssumed, format }], options.solver, options.signal);
    const run = testCase && (await runOn(testCase, options));
    if (!run || run.end === 'cancelled' || run.end === 'not-started') break;
    const graded = await gradeRun(testCase, run, options);
    if (graded.grade.status !== 'passed') return graded;
  }
  return failure;
}
