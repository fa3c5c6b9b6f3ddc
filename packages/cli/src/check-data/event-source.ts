import { type AnyEventType, BusinessError } from "@vicander/core";
import { SealedEvent, type StoredEvent } from "@vicander/core/internal";
import { quoteIdentifier, type SqlSession } from "@vicander/postgres/internal";
import { type Finding, finding, READ, type Source } from "./source.js";

function findingsOf(definition: AnyEventType, stored: StoredEvent): Finding[] {
  const { id, type, version } = stored;
  try {
    SealedEvent.fromStored(definition, stored);
    return [];
  } catch (error) {
    const { cause } = Object(error);
    const unreadable = (path: readonly unknown[], problem: string) => finding(type, id, path, "unreadable", problem);
    if (version > definition.version) {
      return [unreadable([], `is of version ${version}, and this code knows versions up to ${definition.version}`)];
    }
    if (cause instanceof BusinessError && cause.code === "validation_failed" && cause.violations.length > 0) {
      return cause.violations.map(({ path, message }) => unreadable(path, message));
    }
    // What it threw may quote a sensitive value.
    return [
      unreadable([], `an upcaster threw ${cause instanceof Error ? cause.name : "a value"} on version ${version}`),
    ];
  }
}

/** The stored events, if there is an outbox. Those of a type that is not in `types` are counted in `unknown`. */
export async function eventSource(
  session: SqlSession,
  schema: string,
  types: ReadonlyMap<string, AnyEventType>,
  unknown: Map<string, number>,
): Promise<Source | undefined> {
  const sql = `${quoteIdentifier(schema)}.domain_events`;
  const [table] = await session.query<{ found: boolean }>(
    "select to_regclass($1::text) is not null as found",
    [sql],
    READ,
  );
  if (!table?.found) return undefined;

  async function check(positions: readonly string[]): Promise<Finding[][]> {
    const rows = await session.query<{ id: string; type: string; version: number; payload: string }>(
      `select id::text, type, version, payload::text from ${sql} where position = any($1::text::bigint[]) order by position`,
      [`{${positions}}`],
      READ,
    );
    const found = rows.map(({ payload, ...row }) => {
      const definition = types.get(row.type);
      // The rest of an event is the framework's own, and plays no part in reading its data.
      if (definition)
        return findingsOf(definition, { ...row, payload: JSON.parse(payload), context: {} } as StoredEvent);
      unknown.set(row.type, (unknown.get(row.type) ?? 0) + 1);
      return [];
    });
    return found.filter((each) => each.length > 0);
  }

  const size = "octet_length(stored.payload::text)";
  return { name: `${schema}.domain_events`, sql, key: "stored.position", keyType: "bigint", size, check };
}
