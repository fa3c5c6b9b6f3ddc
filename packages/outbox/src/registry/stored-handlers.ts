import { InfrastructureError } from "@vicander/core";
import { clip, type HandlerDefinition, suggest } from "@vicander/core/internal";
import type { SqlSession } from "@vicander/postgres/internal";
import type { Tables } from "../storage/tables.js";

/** The stored form of `on: "*"`. An event's type may be an asterisk, and is never blank. */
export const EVERY_TYPE = "";

export interface StoredHandler {
  readonly id: number;
  readonly name: string;
  readonly formerNames: readonly string[];
  readonly types: readonly string[];
}

export function readHandlers(tables: Tables, session?: SqlSession): Promise<StoredHandler[]> {
  const { s } = tables;
  return tables.read(
    `select id, name, former_names as "formerNames",
       array(select type from ${s}.subscriptions where handler_id = h.id order by type) as types
     from ${s}.handlers h order by id`,
    [],
    session,
  );
}

/** A former name still leads to the handler, so that nodes from before a rename share its queue. */
export function named(stored: readonly StoredHandler[], name: string): StoredHandler | undefined {
  return (
    stored.find((handler) => handler.name === name) ?? stored.find(({ formerNames }) => formerNames.includes(name))
  );
}

export async function findHandler(tables: Tables, given: string): Promise<StoredHandler> {
  const stored = await readHandlers(tables);
  const name = String(given).trim();
  const found = named(stored, name);
  if (found) return found;
  const names = stored.map((handler) => handler.name);
  const hint = names.length > 0 ? suggest(name, names) : "None is registered yet.";
  throw new InfrastructureError("unknown_handler", `No handler is named ${JSON.stringify(clip(name, 100))}. ${hint}`);
}

/** The newest version of each event type that this code can give the handler. */
export function versionsKnownTo({ on, everyType }: HandlerDefinition): Record<string, number> {
  return everyType ? { [EVERY_TYPE]: 2 ** 31 - 1 } : Object.fromEntries(on.map(({ type, version }) => [type, version]));
}

/** The types of the subscriptions that a handler needs. */
export const typesOf = ({ on, everyType }: HandlerDefinition): string[] =>
  everyType ? [EVERY_TYPE] : on.map(({ type }) => type);

export const kindOf = ({ readModel }: HandlerDefinition): "handler" | "projection" =>
  readModel ? "projection" : "handler";
