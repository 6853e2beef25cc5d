import { sumBy } from 'es-toolkit';
import type { TableRecipe, Tables, Work } from '../core/search';
import type { Ledger } from './ledger';
import type { TableFiles } from './ports';
import { readTable, writeTable } from './table-file';

type Table = Uint8Array | undefined;

interface UnderWay {
  work?: Work<Table>;
  /** Set by any search that would have it built. */
  isBuildWanted: boolean;
  /** The fraction that is built. */
  done?: number;
}

export class TableStore implements Tables {
  private readonly ready = new Map<string, Uint8Array>();
  /** The store owns unfinished work and searches only push it along, so dropping a search loses none of it. */
  private readonly underWay = new Map<string, UnderWay>();

  /** `onDamage` is told of a shipped table that has to be built again. */
  constructor(
    private readonly ledger: Ledger,
    private readonly files: TableFiles,
    private readonly onDamage?: (recipe: TableRecipe) => void,
  ) {}

  get(recipe: TableRecipe, onBuilding?: (done: number) => void): Work<Table> {
    return this.obtain(recipe, true, onBuilding);
  }

  find(recipe: TableRecipe): Work<Table> {
    return this.obtain(recipe, false);
  }

  has(name: string): boolean {
    return this.ready.has(name);
  }

  /** Forgets the oldest tables until the rest take no more than `bytes`. No search may be using them. */
  trim(bytes: number): void {
    let held = sumBy([...this.ready.values()], ({ length }) => length);
    for (const [name, { length }] of this.ready) {
      if (held <= bytes) return;
      this.ready.delete(name);
      this.ledger.release(length);
      held -= length;
    }
  }

  private *obtain(recipe: TableRecipe, mayBuild: boolean, onBuilding?: (done: number) => void): Work<Table> {
    const { name } = recipe;
    while (!this.ready.has(name)) {
      const task = this.underWay.get(name) ?? { isBuildWanted: false };
      if (!mayBuild && task.done !== undefined) return undefined;
      task.isBuildWanted ||= mayBuild;
      this.underWay.delete(name);
      const step = (task.work ??= this.load(recipe, task)).next();
      if (task.done !== undefined) onBuilding?.(step.done ? 1 : task.done);
      if (step.done) return step.value;
      this.underWay.set(name, task);
      yield;
    }
    return this.ready.get(name);
  }

  private *load(recipe: TableRecipe, task: UnderWay): Work<Table> {
    if (!this.ledger.reserve(recipe.bytes)) return undefined;
    let table: Table;
    try {
      if (recipe.isShipped) table = yield* readTable(this.files, 'shipped', recipe);
      table ??= yield* readTable(this.files, 'cache', recipe);
      if (!table && task.isBuildWanted) table = yield* this.build(recipe, task);
      if (table) this.ready.set(recipe.name, table);
      return table;
    } finally {
      this.ledger.release(recipe.bytes - (table?.length ?? 0));
    }
  }

  private *build(recipe: TableRecipe, task: UnderWay): Work<Table> {
    if (recipe.isShipped) this.onDamage?.(recipe);
    if (!this.ledger.reserve(recipe.scratchBytes)) return undefined;
    try {
      task.done = 0;
      const table = yield* recipe.build((done) => (task.done = done));
      yield* writeTable(this.files, recipe, table);
      return table;
    } finally {
      this.ledger.release(recipe.scratchBytes);
    }
  }
}
