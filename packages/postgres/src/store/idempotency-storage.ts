import { createHash } from "node:crypto";
import { InfrastructureError } from "@vicander/core";
import type { StoreEngine } from "@vicander/core/internal";
import type { Database, Driver } from "../driver/driver.js";
import { quoteIdentifier } from "../identifiers.js";
import { sqlSession } from "../tables/row-source.js";

const BATCH = 5000;
const NOT_MIGRATED: readonly unknown[] = ["42P01", "42703"];

/** Hashed, so that a tenant, actor or key of any length fits the index, and none of them is stored. */
function hashOf({ id }: { id: string }): string {
  return createHash("sha256").update(id).digest("base64url");
}

export function idempotencyStorage(driver: Driver, schema: string): StoreEngine<Database>["idempotency"] {
  const keys = `${quoteIdentifier(schema)}.idempotency_keys`;
  // With several default tenants, nothing tells whose such a key is.
  const inherited = (tenant: string, hash: string) => `scope_hash = ${hash}::text and ${tenant}::text = (
    select min(default_tenant) from ${quoteIdentifier(schema)}.tenant_scopes having count(distinct default_tenant) = 1)`;
  // The insert waits for a first use in flight, and takes the key if that rolls back. The lock only spares it the wait.
  const take = (when: string) => `insert into ${keys} (scope_hash, command, input_hash, tenant)
    select $1::text, $2::text, $3::text, $5::text where ${when}
      and ($5::text is null or not exists (select from ${keys} where ${inherited("$5", "$6")}))
    on conflict (scope_hash) do nothing returning 1 as taken`;
  const takeIfFree = take(`pg_try_advisory_xact_lock(hashtextextended($1::text || $4::text, 0))`);
  // A user's transaction keeps its connection anyway, and may run more commands than the server has room for locks.
  const takeWhenFree = take("$4::text is not null");
  const read = `select input_hash as "inputHash", result from ${keys}
    where scope_hash = $1::text or ${inherited("$2", "$3")} order by scope_hash = $1::text desc`;
  const complete = `update ${keys} set result = $2::text, aggregates = array(
      select hashtextextended(held ->> 1, hashtextextended(held ->> 0, 0)) from json_array_elements($3::text::json) held
    ) where scope_hash = $1::text`;

  function explainMissingTable(error: unknown): never {
    if (!(error instanceof InfrastructureError) || !NOT_MIGRATED.includes(error.details.sqlState)) throw error;
    throw new InfrastructureError(
      error.code,
      `Idempotency keys need the table ${keys} in its current format. Run \`vic gen outbox-migration\`, then \`vic migrate\`.`,
      { details: error.details, cause: error },
    );
  }

  async function deleteKeys(chosen: string, parameter: string, signal: AbortSignal | undefined): Promise<number> {
    const statement = `with deleted as (
        delete from ${keys} where scope_hash = any(array(
          select scope_hash from ${keys} where ${chosen} limit ${BATCH} for update skip locked
        )) returning 1
      ) select count(*)::int4 as count from deleted`;
    let total = 0;
    for (let count = BATCH; count === BATCH; total += count) {
      const [row] = await driver.begin({ signal, share: "deliveries" }, (own) =>
        own.query<{ count: number }>(statement, [parameter]),
      );
      count = row?.count ?? 0;
    }
    return total;
  }

  return {
    async claim(transaction, scope, inputHash) {
      const session = sqlSession(transaction);
      const hash = hashOf(scope);
      const tenant = scope.tenant ? [scope.tenant, hashOf({ id: scope.idWithoutTenant })] : [null, null];
      // It goes round again only if the key is pruned between the two statements.
      for (;;) {
        const taken = await session
          .query(transaction.joined ? takeWhenFree : takeIfFree, [hash, scope.command, inputHash, schema, ...tenant])
          .catch(explainMissingTable);
        if (taken.length > 0) return undefined;
        const [first] = await session.query<{ inputHash: string; result: string | null }>(read, [hash, ...tenant]);
        if (!first && transaction.joined) continue;
        if (!first) return "inUse";
        if (first.result !== null) return { inputHash: first.inputHash, result: first.result };
        throw new InfrastructureError(
          "nested_run",
          `"${scope.command}" was run from inside itself, with the same idempotency key. Give the inner call its own key.`,
        );
      }
    },
    async complete(transaction, scope, result, holds) {
      await sqlSession(transaction).query(complete, [hashOf(scope), result, JSON.stringify(holds)]);
    },
    prune: (olderThanMs, signal) =>
      deleteKeys(
        "created_at < now() - $1::text::float8 * interval '1 millisecond' order by created_at",
        String(olderThanMs),
        signal,
      ).catch(explainMissingTable),
    async eraseTenant(tenant, signal) {
      // An app with no outbox may never have made the table.
      const [table] = await driver.direct.query("select 1 as found where to_regclass($1::text) is not null", [keys]);
      return table ? deleteKeys("tenant = $1::text", tenant, signal).catch(explainMissingTable) : 0;
    },
  };
}
