import type { QueryOptions, SqlSession } from "../driver/driver.js";
import type { LoadedList } from "../lists/list-cache.js";
import type { ListColumn } from "../lists/list-column.js";
import { evenOnAView, parseStamped, unlessStampedSql } from "../lists/stamps.js";
import type { TableLayout } from "./layout.js";
import { castSql } from "./parameters.js";
import type { TableTraits } from "./table-traits.js";
import { andTenant, type Confinement } from "./tenant-filter.js";

export type TextRow = Readonly<Record<string, string | null>>;

export interface FoundRow {
  readonly row: TextRow;
  /** By field, the lists that have been read already, whose text `row` lacks. */
  readonly made: ReadonlyMap<string, LoadedList>;
}

interface Parts {
  readonly layout: TableLayout;
  /** `select … from …`, with these expressions in place of the usual ones of their aliases. */
  selectSql(instead?: ReadonlyMap<string, string>): string;
  readonly lists: readonly { readonly alias: string; readonly list: ListColumn }[];
  readonly traits: TableTraits | undefined;
}

type Fetch = (
  session: SqlSession,
  id: string,
  scope: Confinement["parameters"],
  options: QueryOptions,
) => Promise<FoundRow | undefined>;

/** Fetches one tenant's row by its id. Only this uses the cache of lists, which a listing would empty. */
export function oneRow({ layout, selectSql, lists, traits }: Parts, locking = ""): Fetch {
  const key = layout.column(layout.definition.key.name);
  const ending = `where ${key.sql} = ${castSql(key.spec, "$1::text")}${andTenant(layout, 2)}${locking}`;
  const first = layout.tenant ? 3 : 2;
  const unlessStamped = new Map(
    lists.map(({ alias, list }, index) => [alias, unlessStampedSql(list.column.sql, first + index)]),
  );
  const plain = `${selectSql()} ${ending}`;
  const stamped = evenOnAView(`${selectSql(unlessStamped)} ${ending}`);

  return async (session, id, scope, options) => {
    const place = { session, tenant: scope[0], id };
    const seen = lists.map(({ list }) => list.lastSeen(place));
    const isStamped = traits?.stamps && lists.some(({ list }) => list.everKept);
    const stamps = isStamped ? seen.map((list) => list?.stamp || null) : [];
    const [found] = await session.query<TextRow>(isStamped ? stamped : plain, [id, ...scope, ...stamps], options);
    if (!found) return undefined;
    const row = { ...found };
    const made = new Map<string, LoadedList>();
    for (const [index, { alias, list }] of lists.entries()) {
      const text = found[alias];
      if (typeof text !== "string") continue;
      const stored = isStamped ? parseStamped(text) : { stamp: "", text };
      const loaded = list.read(place, seen[index], stored);
      if (loaded) made.set(list.column.field, loaded);
      row[alias] = loaded ? null : (stored?.text ?? null);
    }
    return { row, made };
  };
}
