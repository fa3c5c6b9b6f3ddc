import type { SqlSession } from "../../driver/driver.js";
import { outermost } from "../sql-text.js";
import { dropFillers, type Fill, installFiller } from "./fillers.js";
import { type Advance, BATCH_ROWS, NAME, ONCE, type Step } from "./step.js";

const FORM = new RegExp(String.raw`^update\s+((?:${NAME}\.)?(${NAME}))\s+set\s+(${NAME})\s*=(.+)$`, "isu");

const PRIMARY_KEY = `
select quote_ident(attname) as name, format_type(atttypid, atttypmod) as type
from pg_index, unnest(indkey::int2[]) with ordinality as k(number, place), pg_attribute
where indrelid = $1::text::regclass and indisprimary and attrelid = indrelid and attnum = number and place <= indnkeyatts
order by place`;

/** Fills a column in the order of the primary key. The cursor is the last key filled, as a JSON array of texts. */
export function backfill(sql: string, id: string): Step | undefined {
  const [, table, alias, column, rest] = FORM.exec(sql) ?? [];
  if (!table || !alias || !column || !rest) return undefined;
  const clauses = outermost(rest);
  if (/,|(?<!\bdistinct\s+)\bfrom\b|\breturning\b/i.test(clauses)) return undefined;
  const where = /\bwhere\b/i.exec(clauses)?.index;
  const condition = where === undefined ? "true" : `(${rest.slice(where + "where".length)})`;
  const fill: Fill = { table, alias, column, value: `(${rest.slice(0, where)})`, condition };
  return {
    table,
    async advance(transaction, cursor) {
      if (cursor !== null) return fillBatch(transaction, fill, JSON.parse(cursor));
      await installFiller(transaction, id, fill);
      return { cursor: "[]" };
    },
    undo: (transaction) => dropFillers(transaction, id),
  };
}

async function fillBatch(transaction: SqlSession, fill: Fill, after: readonly string[]): Promise<Advance> {
  const { table, column, value, condition } = fill;
  const key = await transaction.query<{ name: string; type: string }>(PRIMARY_KEY, [table], ONCE);
  const names = key.map(({ name }) => name).join(", ");
  const bound = (operator: string, values: readonly string[], first: number) =>
    values.length > 0
      ? `(${names}) ${operator} (${key.map(({ type }, place) => `$${first + place}::text::${type}`).join(", ")})`
      : "true";
  const lastOfBatch = `select json_build_array(${key.map(({ name }) => `${name}::text`).join(", ")})::text as last
    from (select ${names} from ${table} where ${bound(">", after, 1)} order by ${names} offset ${BATCH_ROWS - 1} limit 1) k`;
  const [found] = key.length > 0 ? await transaction.query<{ last: string }>(lastOfBatch, after, ONCE) : [];
  const last: string[] = found ? JSON.parse(found.last) : [];
  await transaction.query(
    `update ${table} set ${column} = ${value}
     where ${bound(">", after, 1)} and ${bound("<=", last, after.length + 1)} and ${condition}`,
    [...after, ...last],
    ONCE,
  );
  return found ? { cursor: found.last } : "done";
}
