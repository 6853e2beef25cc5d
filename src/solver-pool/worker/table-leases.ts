import { promptCollection } from '../../base/garbage';
import type { Tables, Work } from '../../core/search';
import type { MemoryBudget } from './memory-budget';

/** Knows which jobs use which tables. One that the pool has forgotten still takes memory until the last of them ends. */
export class TableLeases {
  private readonly byJob = new Map<number, Set<Uint8Array>>();
  private readonly forgotten = new Set<Uint8Array>();

  constructor(
    private readonly tables: Tables,
    private readonly memoryBudget: MemoryBudget,
  ) {}

  tablesFor(job: number): Tables {
    const { tables } = this;
    const used = new Set<Uint8Array>();
    this.byJob.set(job, used);
    function* lease(work: Work<Uint8Array | undefined>): Work<Uint8Array | undefined> {
      const table = yield* work;
      if (table) used.add(table);
      return table;
    }
    return {
      workerIndex: tables.workerIndex,
      has: (name) => tables.has(name),
      get: (definition, onBuilding) => lease(tables.get(definition, onBuilding)),
      find: (definition) => lease(tables.find(definition)),
    };
  }

  /** This worker pays for the table from now on, for as long as it uses it. */
  takeOver(table: Uint8Array): void {
    this.forgotten.add(table);
    this.memoryBudget.charge(table.length);
    this.releaseUnused();
  }

  end(job: number): void {
    this.byJob.delete(job);
    this.releaseUnused();
  }

  private releaseUnused(): void {
    for (const table of this.forgotten) {
      if ([...this.byJob.values()].some((used) => used.has(table))) continue;
      this.forgotten.delete(table);
      this.memoryBudget.release(table.length);
      promptCollection();
    }
  }
}
