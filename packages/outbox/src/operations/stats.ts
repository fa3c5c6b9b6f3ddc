import type { HandlerStatus } from "@vicander/core";
import type { Tables } from "../storage/tables.js";

export interface HandlerStats extends HandlerStatus {
  /** Rejections that have been neither replayed nor discarded. */
  readonly rejections: number;
}

export interface OutboxStats {
  /** How many events are stored. */
  readonly events: number;
  /** How many processes are delivering. */
  readonly workers: number;
  /** By name. */
  readonly handlers: readonly HandlerStats[];
}

export async function readStats(tables: Tables, statuses: readonly HandlerStatus[]): Promise<OutboxStats> {
  const { s } = tables;
  const [totals] = await tables.read<{ events: number; workers: number }>(
    `select (select count(*) from ${s}.domain_events) as events,
       (select count(*) from ${s}.workers where expires_at > now()) as workers`,
  );
  const rejected = await tables.read<{ names: string[]; count: number }>(
    `select name || former_names as names,
       (select count(*) from ${s}.outcomes where state = 'rejected' and handler_id = h.id) as count
     from ${s}.handlers h`,
  );
  const handlers = statuses.map((status) => ({
    ...status,
    rejections: rejected.find(({ names }) => names.includes(status.name))?.count ?? 0,
  }));
  return { events: totals?.events ?? 0, workers: totals?.workers ?? 0, handlers };
}
