import type { SqlSession } from "../driver/driver.js";
import type { Mapping } from "./mapping.js";

// A serial or an identity column owns its sequence. A default of `nextval(…)` only depends on one.
const NEXT = `select nextval(coalesce(
  $3::text::regclass,
  pg_get_serial_sequence($1::text, $2::text)::regclass,
  (select refobjid::regclass from pg_attribute
    join pg_attrdef on adrelid = attrelid and adnum = attnum
    join pg_depend on classid = 'pg_attrdef'::regclass and objid = pg_attrdef.oid and refclassid = 'pg_class'::regclass
    join pg_class on pg_class.oid = refobjid and relkind = 'S'
    where attrelid = $1::text::regclass and attname = $2::text limit 1)
))::text as id`;

function numberedBy(mapping: Mapping, list: string | undefined) {
  if (list === undefined) return { table: mapping.table, column: mapping.key[0]?.column, sequence: mapping.sequence };
  const child = mapping.children.find(({ field }) => field === list);
  if (!child) throw mapping.table.misfit(`nextId("${list}") needs that list under children.`);
  return { ...child, column: child.item.parts?.get(child.identity?.[0] ?? "")?.column };
}

export async function nextId(session: SqlSession, mapping: Mapping, list: string | undefined): Promise<number> {
  const { table, column, sequence = null } = numberedBy(mapping, list);
  const parameters = [table.declared.quotedName, column?.name ?? null, sequence];
  const [row] = await session.query<{ id: string | null }>(NEXT, parameters);
  if (row?.id) return Number(row.id);
  throw table.misfit(
    `${column ? table.label(column) : "the key"} has no sequence for nextId(). Name one with the option sequence.`,
  );
}
