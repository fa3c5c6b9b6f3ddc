import { type AnyEventType, field } from "@vicander/core";
import { checkOptions, type DeliveryEngine, type Host, option } from "@vicander/core/internal";
import { readRequest, refuse, TENANT_FIELDS } from "../operations/requests.js";
import { streamSql } from "../schema/functions/append.js";
import { forgetKeysOf } from "../storage/inbox-keys.js";
import type { Tables } from "../storage/tables.js";
import { isOfTenant } from "../storage/tenants.js";
import { removeFromRebuilds } from "./rebuilds.js";
import { type Redact, redacting } from "./redacting.js";
import { blankResults } from "./results.js";
import { removeTimers } from "./timers.js";
import { refuseUnfinished, removing, walkEvents } from "./walk.js";

export interface EraseOptions {
  aggregateType: string;
  aggregateId: string;
  /** Required for a tenant-scoped aggregate, since each tenant may have one with this id. */
  tenant?: string | undefined;
  /** Keeps the events, with the data that it returns for each. Default: they are deleted. */
  redact?: Redact | undefined;
  /** For `redact`: the event types that no handler or context of this process names. */
  events?: readonly AnyEventType[] | undefined;
  /** Gives up the deliveries that handlers have yet to finish, dead letters included. Default: `false`. */
  dropUnfinished?: boolean | undefined;
  /** Stops between batches, and rejects. What was erased stays erased. */
  signal?: AbortSignal | undefined;
}

export interface Erased {
  /** Deleted or rewritten. */
  readonly events: number;
  readonly timers: number;
  /** Unfinished, and dropped. */
  readonly deliveries: number;
  /** Results of idempotency keys that were blanked. */
  readonly results: number;
  /** Results that were left, because they were stored before keys recorded what they hold. */
  readonly unattributedResults: number;
}

const SUBJECT_FIELDS = { ...TENANT_FIELDS, aggregateType: field.string(), aggregateId: field.string() };
const OF_AGGREGATE = `hashtextextended(e.aggregate_id, 0) = hashtextextended($2::text, 0)
  and e.aggregate_id = $2::text and e.aggregate_type = $1::text`;
/** Whether a key's command read this. The names of what `acrossTenants` read are those that `Holdings` gives. */
const holds = (type: string, id: string) => `hashtextextended(${id}, hashtextextended(${type}, 0)) = any (aggregates)`;
// A result may also name the aggregate without having loaded it, as one that was read from a projection does. A key with
// no tenant is the default tenant's, if there is one.
const holdsAggregate = ({ s }: Tables) => `${holds("$1::text || '/' || $3::text", "$2::text")} or (
  $3::text is null or coalesce(tenant, (select default_tenant from ${s}.tenant_scopes where name = $1::text), $3::text) = $3::text
) and (${holds("$1::text", "$2::text")} or strpos(result, to_json($2::text)::text) > 0)`;

export async function erase(tables: Tables, { handlers, sagas }: Host, options: EraseOptions): Promise<Erased> {
  checkOptions("erase()", options, {
    aggregateType: option.any,
    aggregateId: option.any,
    tenant: option.any,
    redact: option.callback,
    events: option.list,
    dropUnfinished: option.flag,
    signal: option.any,
  });
  const { redact, events = [], dropUnfinished, signal, ...subject } = options;
  const { aggregateType, aggregateId, tenant } = readRequest(SUBJECT_FIELDS, subject);
  if (tenant === null) {
    const [scoped] = await tables.read(`select name from ${tables.s}.tenant_scopes where name = $1::text`, [
      aggregateType,
    ]);
    if (scoped) refuse("tenant", "required", `is required, because each ${aggregateType} belongs to a tenant`);
  }
  const parameters = [aggregateType, aggregateId, tenant];
  const chosen = { condition: `${OF_AGGREGATE} and ${isOfTenant(tables, "$3")}`, parameters, dropUnfinished, signal };
  const types = new Map([...handlers.eventTypes, ...events.map((type) => [type.type, type] as const)]);
  const inStream = `e.stream = ${streamSql(tables.s, "$1::text", "$2::text", "$3::text")}`;
  await refuseUnfinished(tables, chosen);
  const inSagas = { source: { aggregateType, aggregateId }, tenant: tenant ?? undefined, dropUnfinished, signal };
  if (!dropUnfinished) for (const saga of sagas) await saga.erase(inSagas);
  // Timers go first, so that none becomes an event behind the walk. Sagas go last, when no event can reach one any more.
  const timers = await removeTimers(tables, { ...chosen, condition: `${inStream} and ${chosen.condition}` });
  const walked = await walkEvents(tables, chosen, redact ? redacting(tables, types, redact) : removing(tables));
  for (const saga of sagas) walked.deliveries += await saga.erase(inSagas);
  return {
    ...walked,
    timers,
    ...(await blankResults(tables, holdsAggregate(tables), parameters, signal)),
  };
}

export async function eraseTenant(
  tables: Tables,
  ...[tenant, options]: Parameters<DeliveryEngine["eraseTenant"]>
): ReturnType<DeliveryEngine["eraseTenant"]> {
  const { s } = tables;
  const parameters = [tenant];
  const chosen = { ...options, condition: isOfTenant(tables, "$1"), parameters };
  await refuseUnfinished(tables, chosen);
  const timers = await removeTimers(tables, chosen);
  const erased = await walkEvents(tables, chosen, removing(tables));
  await removeFromRebuilds(tables, tenant, options.signal);
  await tables.statement(`delete from ${s}.permits where tenant = $1::text`, parameters);
  await forgetKeysOf(tables, tenant, options.signal);
  // The default tenant owns what was stored before there were tenants.
  const inherited = `tenant is null and exists (select from ${s}.tenant_scopes where default_tenant = $1::text)`;
  const held = `${inherited} or ${holds("'/'", "$1::text")}`;
  const { unattributedResults } = await blankResults(tables, held, parameters, options.signal);
  return { ...erased, timers, unattributedResults };
}
