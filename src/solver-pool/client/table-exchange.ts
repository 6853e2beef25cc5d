import { sumBy } from 'es-toolkit';
import { promptCollection } from '../../base/garbage';
import type { SharedTable } from '../../core/table-memory';
import type { MemoryBudget } from '../worker/memory-budget';
import type { WorkerLink } from './worker-link';

/** Holds the one copy of each large table, and sees to it that only one worker at a time goes to the disk for it. */
export class TableExchange {
  private readonly tables = new Map<string, SharedTable>();
  /** By table, the workers that have asked for it. The first is reading it. */
  private readonly queues = new Map<string, WorkerLink[]>();

  constructor(
    private readonly links: readonly WorkerLink[],
    private readonly memoryBudget: MemoryBudget,
    private readonly mostBytes: number,
  ) {}

  /** `bytes` is about the table's size. */
  ask(link: WorkerLink, name: string, bytes: number): void {
    if (!this.tables.has(name)) this.makeRoom(bytes);
    const queue = this.queues.get(name) ?? [];
    this.queues.set(name, queue);
    if (queue.push(link) === 1) this.serve(name);
  }

  /** The worker has read or built the table, or has failed to. */
  receive(link: WorkerLink, name: string, shared?: SharedTable): void {
    if (shared && this.tables.has(name)) link.post({ type: 'forget-table', name });
    else if (shared) this.keep(name, shared);
    this.leaveQueue(link, name);
  }

  /** The worker has ended. With the last one, the tables go too. */
  leave(link: WorkerLink): void {
    for (const name of this.queues.keys()) this.leaveQueue(link, name);
    if (!this.links.some(({ isRunning }) => isRunning)) for (const name of this.tables.keys()) this.forget(name);
  }

  private leaveQueue(link: WorkerLink, name: string): void {
    const queue = this.queues.get(name) ?? [];
    const place = queue.indexOf(link);
    if (place >= 0) queue.splice(place, 1);
    if (place === 0) this.serve(name);
  }

  private serve(name: string): void {
    const [queue, shared] = [this.queues.get(name)!, this.tables.get(name)];
    for (const link of shared ? queue.splice(0) : queue.slice(0, 1)) link.post({ type: 'table', name, shared });
  }

  private makeRoom(bytes: number): void {
    for (const oldest of this.tables.keys()) {
      if (sumBy([...this.tables.values()], ({ table }) => table.length) + bytes > this.mostBytes) this.forget(oldest);
    }
  }

  private keep(name: string, shared: SharedTable): void {
    this.makeRoom(shared.table.length);
    this.tables.set(name, shared);
    this.memoryBudget.charge(shared.table.length);
  }

  private forget(name: string): void {
    this.memoryBudget.release(this.tables.get(name)!.table.length);
    this.tables.delete(name);
    promptCollection();
    for (const link of this.links) link.post({ type: 'forget-table', name });
  }
}
