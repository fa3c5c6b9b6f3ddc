import type { AnyEventType, DomainEvent } from "@vicander/core";
import { definitionError, FieldSet, SealedEvent } from "@vicander/core/internal";
import { type EventRow, eventJson, eventOfRow } from "../storage/event-row.js";
import type { Tables } from "../storage/tables.js";
import { AT_POSITIONS, type Eraser } from "./walk.js";

/** Gives the data that an event is to have from now on. */
export type Redact = (event: DomainEvent<string, object>) => object;

export function redacting(tables: Tables, types: ReadonlyMap<string, AnyEventType>, redact: Redact): Eraser {
  const { s } = tables;

  function rewrite(row: EventRow) {
    const stored = eventOfRow(row);
    const type = types.get(stored.type);
    if (!type) {
      throw definitionError(
        `erase(): this process does not know the event type "${stored.type}", so it cannot check what redact returns. List the type in erase()'s events.`,
      );
    }
    const fields = FieldSet.of(type.fields);
    // An event's data is an object of its fields.
    const event = SealedEvent.fromStored(type, stored) as DomainEvent<string, object>;
    const data = fields.read(redact(event), { mode: "input" }).unwrap();
    return { position: stored.position, version: type.version, payload: fields.encode(data) };
  }

  return async (transaction, positions) => {
    const rows = await tables.read<{ event: EventRow }>(
      `select ${eventJson("e")} as event from ${s}.domain_events e where ${AT_POSITIONS} order by position`,
      [positions],
      transaction,
    );
    // An outcome stays, since a rebuild passes over what was discarded. Its error may quote the data.
    await transaction.query(
      `with blanked as (update ${s}.outcomes set last_error = 'Erased' where ${AT_POSITIONS})
       update ${s}.domain_events e set payload = given.payload, version = given.version
       from json_to_recordset($2::text::json) as given (position bigint, version integer, payload json)
       where e.position = given.position`,
      [positions, JSON.stringify(rows.map(({ event }) => rewrite(event)))],
      { prepare: false },
    );
  };
}
