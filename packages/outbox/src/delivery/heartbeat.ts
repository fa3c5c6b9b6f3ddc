import type { RegisteredHandler } from "../registry/registration.js";
import { versionsKnownTo } from "../registry/stored-handlers.js";
import { FORMAT } from "../schema/steps.js";
import { arrayOf } from "../storage/tables.js";
import { rulesOf } from "../time/ticks.js";
import type { WorkerContext } from "./worker-context.js";

/** Says what this worker can take, and renews its leases. A row that is locked is being settled, and needs no more. */
export async function beat(context: WorkerContext, handlers: readonly RegisteredHandler[]): Promise<void> {
  const { tables, settings, id, tokens } = context;
  const { s } = tables;
  const knows = Object.fromEntries(handlers.map((handler) => [handler.id, versionsKnownTo(handler.definition)]));
  const cutOff = handlers.filter(({ definition }) => context.host.companions.get(definition.name)?.cutOff);
  const expiry = `clock_timestamp() + interval '${settings.leaseMs} ms'`;
  await tables.statement(
    `with renewed as (
       update ${s}.deliveries set due_at = ${expiry} where ctid = any (array(
         select ctid from ${s}.deliveries where state = 'running' and token = any ($3::text::uuid[]) for update skip locked
       ))
     )
     insert into ${s}.workers (id, expires_at, knows, format, schedules, cut_off, watchers)
     values ($1::text::uuid, ${expiry}, $2::text::jsonb, ${FORMAT}, $4::text::jsonb, $5::text::integer[], $6::text::integer)
     on conflict (id) do update set expires_at = excluded.expires_at, knows = excluded.knows, cut_off = excluded.cut_off,
       watchers = excluded.watchers`,
    [
      id,
      JSON.stringify(knows),
      arrayOf([...tokens]),
      rulesOf(context.host),
      arrayOf(cutOff.map((handler) => handler.id)),
      String(context.watchers),
    ],
  );
  for (const handler of handlers) {
    const count = context.received.get(handler.definition.name);
    if (count) context.activity.add(handler.id, "ok", count);
  }
  context.received.clear();
  await context.activity.flush(tables);
}

/** Gives up whatever was leased under these tokens, with no attempt spent. */
export async function release({ tables }: WorkerContext, tokens: readonly string[]): Promise<void> {
  await tables.statement(
    `update ${tables.s}.deliveries set state = 'retrying', token = null, due_at = now()
     where state = 'running' and token = any ($1::text::uuid[])`,
    [arrayOf(tokens)],
  );
}

export async function releaseDoubtful(context: WorkerContext): Promise<void> {
  const tokens = [...context.tokensInDoubt];
  if (tokens.length === 0) return;
  await release(context, tokens);
  for (const token of tokens) context.tokensInDoubt.delete(token);
}

export async function signOff(context: WorkerContext): Promise<void> {
  const { tables, id, activity } = context;
  await releaseDoubtful(context);
  await tables.statement(`delete from ${tables.s}.workers where id = $1::text::uuid`, [id]);
  await activity.flush(tables);
}
