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
  v_streams bigint[];
  v_names bytea[];
  v_order bytea[];
  v_dues timestamptz[];
  v_bytes bigint;
  v_full boolean;
  v_unlocked bigint[];
  v_pruned bigint[];
  v_made bigint[];
  v_size integer;
  v_events json;
  v_due cursor for
    select stream, name, due_at, octet_length(payload::text) as bytes from ${s}.timers where due_at <= v_now order by due_at;
  due record;
begin
  open v_due;
  loop
    select '{}', '{}', '{}', '{}', 0, false into v_streams, v_names, v_dues, v_order, v_bytes, v_full;
    loop
      fetch v_due into due;
      exit when not found;
      v_order := v_order || (due.name || int8send(due.stream));
      v_streams := v_streams || due.stream;
      v_names := v_names || due.name;
      v_dues := v_dues || due.due_at;
      v_bytes := v_bytes + due.bytes;
      v_full := cardinality(v_streams) >= ${BATCH} or v_bytes >= ${BATCH_BYTES};
      exit when v_full;
    end loop;
    exit when cardinality(v_streams) = 0;

    v_unlocked := array(
      select unnest(v_streams) except
      select stream from (select stream from ${s}.stream_locks where stream = any (v_streams) for update skip locked) locked
    );
    if cardinality(v_unlocked) > 0 then
      -- Locks that have been pruned are made again: all at once or, if someone else is making one, one by one.
      v_pruned := array(select u from unnest(v_unlocked) u where (select true from ${s}.stream_locks where stream = u) is null);
      v_made := '{}';
      v_size := cardinality(v_pruned);
      while cardinality(v_pruned) > 0 loop
        begin
          set local lock_timeout = '1ms';
          with made as (insert into ${s}.stream_locks select unnest(v_pruned[:v_size]) on conflict do nothing returning stream)
          select v_made || array_agg(stream) into v_made from made;
          perform set_config('lock_timeout', v_timeout, true);
          v_pruned := v_pruned[v_size + 1:];
        exception when lock_not_available then
          if v_size = 1 then v_pruned := v_pruned[2:]; end if;
          v_size := 1;
        end;
      end loop;
      v_busy := v_busy || array(select unnest(v_unlocked) except select unnest(v_made));
    end if;

    -- A busy stream stays out even if it is free by now, so that its timers keep their order.
    -- One may have been cancelled or replaced before its lock was had. No index serves this test of its time.
    with gone as (
      delete from ${s}.timers where ctid = any (array(
        select (
          select ctid from ${s}.timers t
          where t.stream = chosen.stream and t.name = chosen.name and t.due_at - chosen.due_at = interval '0'
        ) from unnest(v_streams, v_names, v_dues) chosen (stream, name, due_at)
        where chosen.stream not in (select unnest(v_busy))
      ))
      returning array_position(v_order, name || int8send(stream)) as place, id, type, version, aggregate_type as "aggregateType", aggregate_id as "aggregateId", due_at as "occurredAt",
        payload, context, lineage, trace_parent as "traceParent"
    )
    select json_agg(gone order by place),
      json_agg(json_build_object('id', id, 'type', type, 'aggregateType', "aggregateType", 'aggregateId', "aggregateId",
        'lateMs', ${msOf('v_now - "occurredAt"')}) order by place)
    into v_events, fired from gone;
    exit when v_events is not null or not v_full;
  end loop;
  close v_due;
  if v_events is not null then perform ${fn("append")}(v_events); end if;
  if v_full then next_ms := 0; end if;
  fired := coalesce(fired, '[]');
  busy := cardinality(v_busy) > 0;
  next_ms := coalesce(next_ms, (
    select ${msOf(`due_at - ${clockSql("p_ahead_ms")}`)} from ${s}.timers where due_at > v_now order by due_at limit 1
  ));
end`,
  );
