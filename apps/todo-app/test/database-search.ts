import { sql } from "drizzle-orm";

/** The tables, the framework's included, in which any row has this text in any letter case. */
export async function tablesThatHold(db, text: string): Promise<string[]> {
  const rowsOf = async (query) => db.execute(query).then((result) => result.rows ?? result);
  const tables = await rowsOf(
    sql`select schemaname, tablename from pg_tables where schemaname in ('public', 'vicander')`,
  );
  const holding = [];
  for (const { schemaname, tablename } of tables) {
    const table = sql`${sql.identifier(schemaname)}.${sql.identifier(tablename)}`;
    const found = await rowsOf(sql`select 1 from ${table} t where t::text ilike ${`%${text}%`} limit 1`);
    if (found.length > 0) holding.push(tablename);
  }
  return holding.sort();
}
