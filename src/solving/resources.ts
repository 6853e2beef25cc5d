import { join } from 'node:path';
import type { Resources } from './job';
import { Ledger } from './ledger';
import { TableStore } from './table-store';

export interface Folders {
  /** Holds the worker's script and the tables that the build computed. */
  readonly dist: string;
  readonly cache?: string;
}

export function createResources({ dist, cache }: Folders): Resources {
  const ledger = new Ledger();
  return { ledger, tables: new TableStore(ledger, { shipped: join(dist, 'tables'), cache }) };
}
