import { type AnyEventType, field, type JsonObject } from "@vicander/core";
import { FieldSet, SealedEvent, type StoredEvent } from "@vicander/core/internal";
import { type EventRow, eventJson, eventOfRow } from "../storage/event-row.js";
import type { Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";
import { type EventRecord, recordColumns } from "./event-records.js";
import { readRequest, TENANT_FIELDS, type TenantFilter } from "./requests.js";

export interface EventDetails extends EventRecord {
  /**
   * In today's shape, with sensitive fields hidden. It is `null` if this process does not know the type or cannot
   * decode the payload, since it cannot then tell what to hide.
   */
  readonly payload: JsonObject | null;
  /** The chain of events that led to it, oldest first: the nearest 100. */
  readonly causes: readonly EventRecord[];
  /** The events that followed from it, oldest first: the nearest 100. Each names its cause in `context.causationId`. */
  readonly effects: readonly EventRecord[];
}

const MAX_RELATIVES = 100;
const UUID = "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$";

// A caller may give any text as a causation id.
const CAUSED_RELATIVE = `e.id = case when relative.cause ~ '${UUID}' then relative.cause::uuid end`;
const CAUSED_BY_RELATIVE = `e.context ->> 'causationId' = relative.id::text
  and hashtextextended(e.context ->> 'causationId', 0) = hashtextextended(relative.id::text, 0)`;

function safePayload(type: AnyEventType | undefined, stored: StoredEvent): JsonObject | null {
  if (!type) return null;
  try {
    return FieldSet.of(type.fields).encode(Object(SealedEvent.fromStored(type, stored).data), { sensitive: "mask" });
  } catch {
    return null;
  }
}

function relativesQuery(tables: Tables, relation: string): string {
  const { s } = tables;
  const columns = "e.position, e.id, e.context ->> 'causationId' as cause";
  return `with recursive relative as (
      select ${columns} from ${s}.domain_events e where id = $1::text::uuid
      union
      select next.* from relative, lateral (select ${columns} from ${s}.domain_events e where ${relation} and ${isOfTenant(tables, "$2")} offset 0) next
    )
    select ${recordColumns(tables)} from ${s}.domain_events e
    where position = any (array(select position from relative offset 1 limit ${MAX_RELATIVES})) order by position`;
}

export async function inspectEvent(
  tables: Tables,
  types: ReadonlyMap<string, AnyEventType>,
  eventId: string,
  filter: TenantFilter,
): Promise<EventDetails | undefined> {
  const { tenant } = readRequest(TENANT_FIELDS, filter);
  const request = FieldSet.of({ eventId: field.uuid() }).read({ eventId }, { mode: "input" });
  if (!request.ok) return undefined;
  const { s } = tables;
  const id = [String(request.value.eventId), tenant];
  return tables.transaction(async (transaction) => {
    const [found] = await tables.read<EventRecord & { stored: EventRow }>(
      `select ${recordColumns(tables)}, ${eventJson("e")} as stored from ${s}.domain_events e
       where id = $1::text::uuid and ${isOfTenant(tables, "$2")}`,
      id,
      transaction,
    );
    if (!found) return undefined;
    const { stored, ...record } = found;
    return {
      ...record,
      payload: safePayload(types.get(record.type), eventOfRow(stored)),
      causes: await tables.read<EventRecord>(relativesQuery(tables, CAUSED_RELATIVE), id, transaction),
      effects: await tables.read<EventRecord>(relativesQuery(tables, CAUSED_BY_RELATIVE), id, transaction),
    };
  });
}
