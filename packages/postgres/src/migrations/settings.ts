import type { SqlSession } from "../driver/driver.js";
import { ONCE } from "./steps/step.js";

/** Settings with a dot in their name are in no catalogue, so the file is searched for them. */
const CUSTOM = /\b(?:set\s+(?:session\s+|local\s+)?|set_config\s*\(\s*')("?\w+"?(?:\."?\w+"?)+)/gi;

// The two roles come first, since the right to set the others may depend on them.
const READ = `
select name, current_setting(name, true) as value, own from (
  select name, name !~ '[.]' or current_setting(name, true) <> '' as own, place
  from json_array_elements_text($1::text::json) with ordinality as listed(name, place)
  union all
  select name, source = 'session', null from pg_catalog.pg_settings
  where context in ('user', 'superuser') and name !~ '^transaction_(isolation|read_only|deferrable)$'
) settings order by place`;

interface Setting {
  readonly name: string;
  readonly value: string | null;
  /** Whether the session set it, so that resetting would not bring it back. */
  readonly own: boolean | null;
}

/**
 * Notes the connection's settings, and returns the function that puts them back before the commit. RESET ALL would also
 * undo what the application set on connecting.
 */
export async function keepSettings(transaction: SqlSession, sql: string): Promise<() => Promise<void>> {
  const custom = Array.from(sql.matchAll(CUSTOM), ([, name = ""]) => name.replaceAll('"', ""));
  const listed = JSON.stringify(["session_authorization", "role", ...new Set(custom)]);
  const read = () => transaction.query<Setting>(READ, [listed], ONCE);
  const before = new Map((await read()).map((setting) => [setting.name, setting]));
  return async () => {
    const after = new Map((await read()).map((setting) => [setting.name, setting]));
    // Another role may see fewer settings, and a library that the file loaded adds some.
    const changed = [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
      const [old, now] = [before.get(name), after.get(name)];
      const same = old?.value === now?.value && old?.own === now?.own;
      return same || !(old?.own || now?.own) ? [] : [[name, old?.own ? old.value : null]];
    });
    await transaction.query(
      "select set_config(pair ->> 0, pair ->> 1, false) from json_array_elements($1::text::json) as pairs(pair)",
      [JSON.stringify(changed)],
      ONCE,
    );
  };
}
