import type { SqlSession } from "../../driver/driver.js";
import { ONCE } from "./step.js";

/** The parts of `UPDATE table SET column = value WHERE condition`, as SQL. */
export interface Fill {
  readonly table: string;
  /** The table without its schema. */
  readonly alias: string;
  readonly column: string;
  readonly value: string;
  readonly condition: string;
}

/** Set in a migration's own transactions, whose writes fillers pass over. */
export const MIGRATING = "vicander.migrating";
const PREFIX = "vicander_fill_";

/**
 * A filler is a trigger that gives the backfill's value to rows that the application writes meanwhile. Without it, a row
 * that changed after its batch would keep a stale value, and a new row would have none.
 */
export async function installFiller(transaction: SqlSession, id: string, fill: Fill): Promise<void> {
  const { table, alias, column, value, condition } = fill;
  const name = PREFIX + id;
  await dropFillers(transaction, id);
  // A mistake in the value must fail here, and not in the application's writes.
  await transaction.script(`
    explain update ${table} set ${column} = ${value} where ${condition};
    explain select ${value} from (select * from ${table}) as ${alias} where ${condition};
    create function drizzle.${name}() returns trigger language plpgsql
    security definer set search_path from current set timezone from current as $${name}$
    #variable_conflict use_column
    begin
      if (new.${column} is null or new.${column}::text = old.${column}::text)
        and exists(select from (select new.*) as ${alias} where ${condition}) then
        new.${column} := (select ${value} from (select new.*) as ${alias});
      end if;
      return new;
    end $${name}$;
    revoke all on function drizzle.${name}() from public;
    create trigger ${name} before insert or update on ${table} for each row
    when (current_setting('${MIGRATING}', true) is distinct from 'on') execute function drizzle.${name}()`);
}

/** Drops those whose id starts with this. */
export async function dropFillers(transaction: SqlSession, id: string): Promise<void> {
  const fillers = await transaction.query<{ name: string }>(
    `select oid::regprocedure::text as name from pg_proc
     where pronamespace = 'drizzle'::regnamespace and starts_with(proname, $1::text)`,
    [PREFIX + id],
    ONCE,
  );
  if (fillers.length > 0) await transaction.script(`drop function ${fillers.map(({ name }) => name).join()} cascade`);
}
