// A proof raises the lower bound by IDA* until it meets a solution. Better estimates save steps but cost time to load or
// build, so it starts on linear conflicts, which need no table, and takes up pattern databases once they will pay.
import { minBy } from 'es-toolkit';
import type { Budget, TableDefinition, Work } from '../../../core/search';
import { inverse, type Board } from './board';
import type { Bounds } from './bounds';
import { ConflictSearch } from './conflict-search';
import type { DepthFirst } from './depth-first';
import { FIFTEEN_TABLE, fifteenTable, isFifteen } from './fifteen/partitions';
import { FifteenSearch } from './fifteen/search';
import { Iterations } from './iteration';
import { asMoveFilter, MOVE_FILTER, NO_BACKTRACKING, type MoveFilter } from './move-filter';
import { catalogueFor, LARGEST_PATTERNED, type Catalogue } from './patterns/partitions';
import { PatternSearch } from './patterns/search';

/** An iteration this small is not worth loading a table for. */
const STEPS_WITHOUT_TABLES = 300;
/** An iteration this large tells which way round the later ones will be smaller. */
const STEPS_TO_CHOOSE = 500;
/** Pattern databases are worth loading once an iteration takes a step for so many of their bytes. */
const BYTES_PER_STEP = 400;

const BUILT_BYTES_PER_SECOND = 1e7;
/** A build this short is never in the way. A longer one may take this share of the time that is left. */
const BUILD = { briefSeconds: 0.25, share: 0.2 };
const buildSeconds = ({ bytes }: TableDefinition): number => bytes / BUILT_BYTES_PER_SECOND;
const isBrief = (definition: TableDefinition): boolean => buildSeconds(definition) <= BUILD.briefSeconds;

/** A forecast may well be out by this factor. */
const HOPE = 3;

export class Proof {
  private readonly work = this.run();
  private filter: MoveFilter = NO_BACKTRACKING;
  private iterations: Iterations | undefined;
  private patterns: 'wanted' | 'building' | 'awaited' | 'refused' | 'in use' = 'wanted';

  constructor(
    private readonly board: Board,
    private readonly bounds: Bounds,
    private readonly budget: Budget,
  ) {}

  /** Whether it may end in the time that is left, by its forecast or thanks to databases that it is about to build. */
  get isHopeful(): boolean {
    const { catalogue, budget, iterations } = this;
    if (this.patterns === 'wanted' && catalogue && this.mayBuild(catalogue.definition)) return true;
    // While the first worker builds the databases, the others do more good with beams.
    if (!iterations || (!this.isFirst && catalogue && ['wanted', 'awaited'].includes(this.patterns))) return false;
    return this.secondsToEnd <= HOPE * budget.secondsLeft();
  }

  /** Whether it is forecast to end within so many seconds, and well within the time that is left. */
  endsWithin(seconds: number): boolean {
    return this.isHopeful && this.secondsToEnd <= Math.min(seconds, this.budget.secondsLeft() / HOPE);
  }

  private get secondsToEnd(): number {
    return this.iterations?.secondsFor(this.bounds.path.length - 2) ?? Infinity;
  }

  /** Whether it has nothing to load, and so is likely to end within moments. */
  get hasTablesAtHand(): boolean {
    return isFifteen(this.board) && this.budget.tables.has(FIFTEEN_TABLE);
  }

  /** A long build is not interrupted, and a worker that waits for it has no use for its turns. */
  *turns(count: number): Work<void> {
    for (let turn = 0, isOver = false; (turn < count || this.patterns === 'building') && !isOver; turn++) {
      isOver = !!this.work.next().done || this.patterns === 'awaited';
      yield;
    }
  }

  private *run(): Work<void> {
    const { board, bounds } = this;
    if (!this.hasTablesAtHand)
      yield* this.cheapestOf([new ConflictSearch(board, NO_BACKTRACKING)], STEPS_WITHOUT_TABLES);
    if (bounds.haveMet) return;
    const filter = yield* this.table(MOVE_FILTER);
    if (filter) this.filter = asMoveFilter(filter);
    const fifteen = isFifteen(board) ? yield* this.table(fifteenTable()) : undefined;
    const { workerIndex } = this.budget.tables;
    // The way from the goal to the board is just as long, and often far cheaper to search.
    const bothWays = [board, inverse(board)].map((start) =>
      fifteen
        ? new FifteenSearch(start, this.filter, { table: fifteen, workerIndex })
        : new ConflictSearch(start, this.filter),
    );
    this.iterations = yield* this.cheapestOf(bothWays, STEPS_TO_CHOOSE);
    while (!bounds.haveMet) {
      yield* this.takeUpPatterns();
      if (this.patterns === 'awaited') yield;
      else if (!bounds.haveMet) yield* this.iterations.run(bounds.lower);
    }
  }

  private get catalogue(): Catalogue | undefined {
    const { board } = this;
    return board.tiles.length > LARGEST_PATTERNED || isFifteen(board) ? undefined : catalogueFor(board, board.gapHome);
  }

  /** Asked before every iteration, since another worker may have built them meanwhile. */
  private *takeUpPatterns(): Work<void> {
    const { board, bounds, budget, catalogue } = this;
    if (this.patterns === 'in use' || !catalogue) return;
    const { definition } = catalogue;
    if (this.iterations!.forecast(bounds.lower) < definition.bytes / BYTES_PER_STEP) return;
    const mayBuild = this.mayBuild(definition);
    this.patterns = mayBuild && !isBrief(definition) ? 'building' : 'wanted';
    const table = yield* mayBuild ? this.table(definition) : budget.tables.find(definition);
    if (!table) {
      this.patterns = mayBuild ? 'refused' : this.hasTimeFor(definition) ? 'awaited' : 'wanted';
      return;
    }
    this.patterns = 'in use';
    const { workerIndex } = budget.tables;
    const search = new PatternSearch(board, bounds.path, this.filter, catalogue, { table, workerIndex });
    this.iterations = yield* this.cheapestOf([search], STEPS_TO_CHOOSE);
  }

  private get isFirst(): boolean {
    return !this.budget.pool?.workerIndex;
  }

  /** A long build is left to the first worker. The others look for short solutions until it is done. */
  private mayBuild(definition: TableDefinition): boolean {
    return isBrief(definition) || (this.isFirst && this.hasTimeFor(definition));
  }

  private hasTimeFor(definition: TableDefinition): boolean {
    return buildSeconds(definition) <= BUILD.share * this.budget.secondsLeft();
  }

  private table(definition: TableDefinition): Work<Uint8Array | undefined> {
    return this.budget.tables.get(definition, (done) => this.budget.announce?.({ doing: 'tables', done }));
  }

  /**
   * Runs the searches at rising bounds until an iteration takes `stepLimit` steps. They start from the estimate even if more
   * is known, since a higher iteration could take any time.
   */
  private *cheapestOf(searches: readonly DepthFirst[], stepLimit: number): Work<Iterations> {
    const { board, bounds, budget } = this;
    const rivals = searches.map((search) => new Iterations(search, board, bounds, budget));
    let bound = Math.max(...searches.map(({ estimate }) => estimate));
    bounds.raise(bound);
    for (; !bounds.haveMet && rivals.every(({ latestSteps }) => latestSteps <= stepLimit); bound += 2) {
      for (const rival of rivals) yield* rival.run(bound);
    }
    return minBy(rivals, ({ latestSteps }) => latestSteps)!;
  }
}
