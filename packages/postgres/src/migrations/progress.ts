import { createHash } from "node:crypto";
import { InfrastructureError } from "@vicander/core";
import type { SqlSession } from "../driver/driver.js";
import type { Migration } from "./folder.js";
import type { Statement } from "./statements.js";
import { ONCE } from "./steps/step.js";

/** It exists only while a file is partly applied. */
const PROGRESS = "drizzle.__vicander_progress";

/** How much of a file has been committed. */
export interface Progress {
  /** The number of statements. */
  readonly done: number;
  /** Of the next statement's step. */
  readonly cursor: string | null;
}

const hashOf = (statements: readonly Statement[], count: number): string =>
  createHash("sha256")
    .update(JSON.stringify(statements.slice(0, count).map(({ code }) => code)))
    .digest("hex");

async function tableExists(session: SqlSession): Promise<boolean> {
  return (await session.query(`select 1 as found where to_regclass('${PROGRESS}') is not null`, [], ONCE)).length > 0;
}

/** `undefined` if none of the file has run. The part that has yet to run may have been edited. */
export async function readProgress(
  transaction: SqlSession,
  { entry, file }: Migration,
  statements: readonly Statement[],
): Promise<Progress | undefined> {
  if (!(await tableExists(transaction))) return undefined;
  const [row] = await transaction.query<Progress & { doneHash: string; begunHash: string }>(
    `select done, cursor, done_hash as "doneHash", begun_hash as "begunHash" from ${PROGRESS}
     where created_at = $1::text::bigint`,
    [String(entry.when)],
    ONCE,
  );
  if (!row) return undefined;
  const { done, cursor, doneHash, begunHash } = row;
  if (doneHash === hashOf(statements, done)) {
    return { done, cursor: begunHash === hashOf(statements, done + 1) ? cursor : null };
  }
  throw new InfrastructureError(
    "migration_edited",
    `${file} is partly applied, and has changed within the ${done} statements that have run. Restore those, and edit only what follows them.`,
    { details: { file } },
  );
}

export async function saveProgress(
  transaction: SqlSession,
  { entry }: Migration,
  statements: readonly Statement[],
  { done, cursor }: Progress,
): Promise<void> {
  if (!(await tableExists(transaction))) {
    await transaction.script(`create table ${PROGRESS} (
      created_at bigint primary key, done integer not null, cursor text, done_hash text not null, begun_hash text not null)`);
  }
  await transaction.query(
    `insert into ${PROGRESS} values ($1::text::bigint, $2::text::integer, $3::text, $4::text, $5::text)
     on conflict (created_at) do update set (done, cursor, done_hash, begun_hash) =
       (excluded.done, excluded.cursor, excluded.done_hash, excluded.begun_hash)`,
    [String(entry.when), String(done), cursor, hashOf(statements, done), hashOf(statements, done + 1)],
    ONCE,
  );
}

export async function forgetProgress(transaction: SqlSession, { entry }: Migration): Promise<void> {
  await transaction.query(`delete from ${PROGRESS} where created_at = $1::text::bigint`, [String(entry.when)], ONCE);
  const others = await transaction.query(`select 1 as found from ${PROGRESS}`, [], ONCE);
  if (others.length === 0) await transaction.script(`drop table ${PROGRESS}`);
}
