import { driverOf } from "@vicander/postgres/internal";
import { declarationsOf } from "../config/load-config.js";
import type { Connection } from "../config/open.js";
import { storedEventsOf } from "../config/stored-events.js";
import { eventSource } from "./event-source.js";
import { batchesOf, type Finding, READ } from "./source.js";
import { tableSource } from "./table-source.js";

export interface CheckOptions {
  readonly rules: boolean;
  /** The most findings to keep for each table. */
  readonly limit: number;
  onProgress(table: string, done: number, total: number): void;
}

export interface DataReport {
  /** `failed` counts every row or event with a finding, listed or not. */
  readonly tables: { name: string; read: number; failed: number }[];
  readonly findings: Finding[];
  /** The findings past the limit. */
  omitted: number;
  /** Stored events whose type the config does not lead to. */
  readonly unchecked: { type: string; count: number }[];
}

/** Reads every row and stored event with today's code. It writes and locks nothing. */
export async function checkData({ db, app, outbox, project }: Connection, options: CheckOptions): Promise<DataReport> {
  const session = driverOf(db).direct;
  const types = new Map([...storedEventsOf(project), ...(app?.["~host"].handlers.eventTypes ?? [])]);
  const unknown = new Map<string, number>();
  const sources = [
    ...declarationsOf(project).map((table) => tableSource(db, table, options.rules)),
    await eventSource(session, outbox?.["~engine"].schema ?? project.schema, types, unknown),
  ];

  const report: DataReport = { tables: [], findings: [], omitted: 0, unchecked: [] };
  for (const source of sources.filter((each) => each !== undefined)) {
    const [counted] = await session.query<{ rows: number }>(
      `select count(*)::float8 as rows from ${source.sql} stored`,
      [],
      {
        ...READ,
        everyTenant: source.everyTenant,
      },
    );
    const table = { name: source.name, read: 0, failed: 0 };
    const end = report.findings.length + options.limit;
    for await (const { keys, tenant } of batchesOf(session, source)) {
      const failed = await source.check(keys, tenant);
      table.read += keys.length;
      table.failed += failed.length;
      for (const found of failed.flat()) {
        if (report.findings.length < end) report.findings.push(tenant ? { ...found, tenant } : found);
        else report.omitted++;
      }
      options.onProgress(table.name, table.read, Math.max(table.read, counted?.rows ?? 0));
    }
    report.tables.push(table);
  }
  return { ...report, unchecked: [...unknown].map(([type, count]) => ({ type, count })) };
}
