import { streamSql } from "./append.js";
import { type Names, routine } from "./routine.js";

const BATCH = 200;
const BATCH_BYTES = 8 * 2 ** 20;

/** The SQL for the database's time, put forward by a number of milliseconds that is 0 outside tests. */
export const clockSql = (aheadMs: string): string => `(clock_timestamp() + ${aheadMs} * interval '1 ms')`;

/** The SQL for the length of an interval in milliseconds. */
export const msOf = (interval: string): string => `(extract(epoch from ${interval}) * 1000)::float8`;

/**
 * Sets and cancels timers, and returns how soon the first that it set is due. It locks a stream before its timers, as
 * every other path does: a save holds the stream first, so the other order would deadlock with one.
 */
export const changeTimers = ({ s, fn }: Names): string =>
  routine(
    `${fn("change_timers")}(p_changes json, p_ahead_ms float8) returns float8`,
    `
declare
  c record;
  v_name bytea;
  v_now timestamptz;
  v_due timestamptz;
  v_first timestamptz;
begin
  for c in
    select ${streamSql(s, '"aggregateType"', '"aggregateId"', "tenant")} as stream, *
    from json_to_recordset(p_changes) as (
      "aggregateType" text, "aggregateId" text, owner text, tenant text, key text, at timestamptz, "afterMs" float8,
      id uuid, type text, version integer, payload json, context json, lineage json, "traceParent" text
    )
  loop
    insert into ${s}.stream_locks values (c.stream) on conflict (stream) do update set stream = excluded.stream where false;
    v_name := sha256(convert_to(array[c."aggregateType", c."aggregateId", c.owner, c.key]::text, 'UTF8'));
    if c.key is null then
      delete from ${s}.timers
      where stream = c.stream and aggregate_type = c."aggregateType" and aggregate_id = c."aggregateId" and owner = c.owner;
    else
      delete from ${s}.timers where stream = c.stream and name = v_name;
    end if;
    if c.id is null then
      -- Pruning would never find the lock of a stream that has no event. Others wait for the deleted row all the same.
      delete from ${s}.stream_locks
      where stream = c.stream and not exists (select from ${s}.timers where stream = c.stream);
      continue;
    end if;
    v_now := ${clockSql("p_ahead_ms")};
    v_due := greatest(v_now, c.at, v_now + c."afterMs" * interval '1 ms');
    v_first := least(v_first, v_due);
    -- Above READ COMMITTED the delete may miss a newer row. This makes that a serialization failure.
    insert into ${s}.timers (stream, due_at, id, version, name, owner, key, type, aggregate_type, aggregate_id,
      payload, context, lineage, trace_parent)
    values (c.stream, v_due, c.id, c.version, v_name, c.owner, c.key, c.type, c."aggregateType", c."aggregateId",
      c.payload, c.context, c.lineage, c."traceParent")
    on conflict (stream, name) do nothing;
  end loop;
  return ${msOf("v_first - v_now")};
end`,
  );

/**
 * Turns a batch of due timers into events. It never waits for a stream: `busy` says that it passed one over. `next_ms`
 * is when to come again for the others, which is at once after a full batch.
 */
export const fireTimers = ({ s, fn }: Names): string =>
  routine(
    `${fn("fire_timers")}(p_ahead_ms float8, out fired text, out busy boolean, out next_ms float8)`,
    `
declare
  v_now timestamptz := ${clockSql("p_ahead_ms")};
  v_timeout text := current_setting('lock_timeout');
  v_busy bigint[] := '{}';
  v_events json[] := '{}';
  v_fired json[] := '{}';
  v_bytes bigint := 0;
  v_locked boolean;
  due record;
  t ${s}.timers;
begin
  for due in select stream, name, due_at from ${s}.timers where due_at <= v_now order by due_at loop
    -- Even if it is free by now, so that its timers keep their order.
    continue when due.stream = any (v_busy);
    perform from ${s}.stream_locks where stream = due.stream for update skip locked;
    v_locked := found;
    if not v_locked and not exists (select from ${s}.stream_locks where stream = due.stream) then
      -- The lock has been pruned, and someone may be making it again.
      begin
        set local lock_timeout = '1ms';
        insert into ${s}.stream_locks values (due.stream) on conflict do nothing;
        v_locked := found;
        perform set_config('lock_timeout', v_timeout, true);
      exception when lock_not_available then
        v_locked := false;
      end;
    end if;
    if not v_locked then
      v_busy := v_busy || due.stream;
      continue;
    end if;
    -- It may have been cancelled or replaced before the lock was had. No index serves this test of its time.
    delete from ${s}.timers where stream = due.stream and name = due.name and due_at - due.due_at = interval '0'
    returning * into t;
    continue when not found;
    v_events := v_events || json_build_object('id', t.id, 'type', t.type, 'version', t.version,
      'aggregateType', t.aggregate_type, 'aggregateId', t.aggregate_id, 'occurredAt', t.due_at, 'payload', t.payload,
      'context', t.context, 'lineage', t.lineage, 'traceParent', t.trace_parent);
    v_fired := v_fired || json_build_object('id', t.id, 'type', t.type, 'aggregateType', t.aggregate_type,
      'aggregateId', t.aggregate_id, 'lateMs', ${msOf("v_now - t.due_at")});
    v_bytes := v_bytes + octet_length(t.payload::text);
    if cardinality(v_events) >= ${BATCH} or v_bytes >= ${BATCH_BYTES} then
      next_ms := 0;
      exit;
    end if;
  end loop;
  if cardinality(v_events) > 0 then
    perform ${fn("append")}(to_json(v_events));
  end if;
  fired := to_json(v_fired);
  busy := cardinality(v_busy) > 0;
  next_ms := coalesce(next_ms, (
    select ${msOf(`due_at - ${clockSql("p_ahead_ms")}`)} from ${s}.timers where due_at > v_now order by due_at limit 1
  ));
end`,
  );
