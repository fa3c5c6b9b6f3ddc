import type { StoreEngine } from "@vicander/core/internal";
import { sql } from "drizzle-orm";
import { type PgPolicy, pgPolicy } from "drizzle-orm/pg-core";
import type { Database, Driver } from "../driver/driver.js";
import { EVERY_TENANT, TENANT } from "../driver/tenant-setting.js";
import type { TableLayout } from "./layout.js";
import { sqlSession } from "./row-source.js";

export const POLICY = "vicander_tenant";

// Both halves compare the column, so that PostgreSQL can answer each from an index. A bare flag would have it scan.
const ADMITS = `"tenant" = nullif(current_setting('${TENANT}', true), '') or "tenant" >= case when current_setting('${EVERY_TENANT}', true) = 'on' then '' end`;

/** Migrations hold its text, so a change to it makes every project owe one. */
export const tenantPolicy = (): PgPolicy => pgPolicy(POLICY, { using: sql.raw(ADMITS), withCheck: sql.raw(ADMITS) });

const UNBOUND = `select name, current_user::text as role, rolsuper or rolbypassrls as bypasses
  from json_array_elements_text($1::text::json) as tables(name), pg_roles
  where rolname = current_user and not row_security_active(to_regclass(name))`;

export function rowSecurityOf(driver: Driver, layouts: readonly TableLayout[]): StoreEngine<Database>["rowSecurity"] {
  const tables = layouts.filter(({ rowSecurity }) => rowSecurity).map((layout) => layout.sql);
  if (tables.length === 0) return undefined;
  return {
    handleFor: (session, tenant) => sqlSession(session).handleFor(tenant),
    async doubts() {
      const unbound = await driver.direct.query<{ name: string; role: string; bypasses: boolean }>(
        UNBOUND,
        [JSON.stringify(tables)],
        { share: "upkeep", timeoutMs: 10_000, prepare: false },
      );
      return unbound.map(({ name, role, bypasses }) =>
        bypasses
          ? `The role ${role} bypasses the policy of ${name}. Connect as one that is no superuser and lacks BYPASSRLS.`
          : `The policy of ${name} is not in force. Run: alter table ${name} enable row level security, force row level security`,
      );
    },
  };
}
