import type { SqlSession } from "../driver/driver.js";

/** A condition that always holds. For the rest of the transaction, values that need compressing get lz4. */
export const USE_LZ4 = "set_config('default_toast_compression', 'lz4', true) is not null";

// A compression method that someone chose is left alone, though an earlier save in this transaction may have chosen it.
// A role with rights to single columns cannot read the system's.
const TRAITS = `select
  exists (select from pg_settings where name = 'default_toast_compression'
    and 'lz4' = any(enumvals) and (source = 'default' or setting = 'lz4')
    and has_function_privilege('set_config(text, text, boolean)', 'execute')) as lz4,
  exists (select from pg_class c join pg_am am on am.oid = c.relam
    where c.oid = to_regclass($1::text) and c.relkind = 'r' and am.amname = 'heap' and not c.relhasrules
      and not exists (select from pg_attribute where attrelid = c.oid and attacl is not null)) as stamps`;

/** The means of writing large values quickly that a table allows. None is used until the server has been asked. */
export class TableTraits {
  /** Whether `USE_LZ4` may be used. */
  lz4 = false;
  /** Whether its system columns can be read, and tell the versions of a row apart. */
  stamps = false;
  #known = false;

  constructor(private readonly table: string) {}

  async learn(session: SqlSession): Promise<void> {
    if (this.#known) return;
    Object.assign(this, ...(await session.query<object>(TRAITS, [this.table], { prepare: false, onlyReads: true })));
    this.#known = true;
  }
}
