import type { SqlSession } from "../../driver/driver.js";

export interface LiveColumn {
  readonly name: string;
  /** As PostgreSQL spells it, such as `numeric(10,2)`. */
  readonly type: string;
  /** Whether it has the declared type, leaving length and precision aside. */
  readonly sameBaseType: boolean;
  readonly notNull: boolean;
  readonly default: string | null;
}

export interface LiveIndex {
  readonly name: string;
  readonly columns: readonly string[];
  readonly unique: boolean;
  readonly primary: boolean;
  readonly partial: boolean;
}

export interface LiveConstraint {
  readonly name: string;
  /** The expression, if it is a check. */
  readonly check: string | null;
  readonly validated: boolean;
  readonly enforced: boolean;
}

export interface LiveTable {
  readonly columns: readonly LiveColumn[];
  readonly indexes: readonly LiveIndex[];
  readonly constraints: readonly LiveConstraint[];
  /** The policies that bind its owner too. */
  readonly forcedPolicies: readonly string[];
}

// `to_regclass` finds the table as the application's own statements do, so a namesake elsewhere is never read.
const QUERY = `
select json_build_object(
  'columns', array(
    select json_build_object(
      'name', attname, 'type', format_type(atttypid, atttypmod), 'notNull', attnotnull,
      'default', (select pg_get_expr(adbin, adrelid) from pg_attrdef where adrelid = t.oid and adnum = attnum),
      'sameBaseType', atttypid is not distinct from to_regtype($2::text::jsonb ->> attname::text)::oid)
    from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped order by attnum),
  'indexes', array(
    select json_build_object(
      'name', relname, 'unique', indisunique, 'primary', indisprimary, 'partial', indpred is not null,
      'columns', array(
        select attname from unnest(indkey::int2[]) with ordinality as k(number, place)
        left join pg_attribute on attrelid = t.oid and attnum = number where place <= indnkeyatts order by place))
    from pg_index join pg_class i on i.oid = indexrelid where indrelid = t.oid and indisvalid),
  'constraints', array(
    select json_build_object(
      'name', conname, 'check', pg_get_expr(conbin, conrelid), 'validated', convalidated,
      'enforced', pg_get_constraintdef(oid) !~ ' NOT ENFORCED( NOT VALID)?$')
    from pg_constraint where conrelid = t.oid order by conname),
  'forcedPolicies', array(select polname from pg_policy where polrelid = t.oid and relrowsecurity and relforcerowsecurity)
)::text as live
from pg_class t where t.oid = to_regclass($1::text)`;

/** Reads a table from the catalogue. `types` has the declared type of each column, which the server resolves. */
export async function readLiveTable(
  session: SqlSession,
  quotedName: string,
  types: Readonly<Record<string, string>>,
): Promise<LiveTable | undefined> {
  const [row] = await session.query<{ live: string }>(QUERY, [quotedName, JSON.stringify(types)], { prepare: false });
  return row && JSON.parse(row.live);
}
