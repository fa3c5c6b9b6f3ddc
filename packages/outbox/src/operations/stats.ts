import type { HandlerStatus } from "@vicander/core";
import type { Tables } from "../storage/tables.js";

export interface HandlerStats extends HandlerStatus {}

export interface OutboxStats {
  /** How many events are stored. */
  readonly events: number;
  /** How many processes are delivering. */
  readonly workers: number;
  /** By name. */
  readonly handlers: readonly HandlerStats[];
}

export async function readStats(tables: Tables, handlers: readonly HandlerStatus[]): Promise<OutboxStats> {
  const { s } = tables;
  const [totals] = await tables.read<{ events: number; workers: number }>(
    `select (select count(*) from ${s}.domain_events) as events,
       (select count(*) from ${s}.workers where expires_at > now()) as workers`,
  );
  return { events: totals?.events ?? 0, workers: totals?.workers ?? 0, handlers };
}
