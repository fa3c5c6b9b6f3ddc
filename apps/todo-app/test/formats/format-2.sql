-- PostgreSQL database dump
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA drizzle;
CREATE SCHEMA vicander;
CREATE FUNCTION vicander.append_86fb4ef7(p_events json) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
begin
  if current_setting('transaction_isolation') <> 'read committed' then
    perform from "vicander".schema_version for share;
  end if;
  with given as materialized (
    select hashtextextended("aggregateId", hashtextextended("aggregateType", coalesce((
      select hashtextextended(nullif(context ->> 'tenant', default_tenant), 0) from "vicander".tenant_scopes
      where name = "aggregateType"
    ), 0))) as stream, * from rows from (json_to_recordset(p_events) as (
      id uuid, type text, version integer, "aggregateType" text, "aggregateId" text, "aggregateVersion" bigint,
      "occurredAt" timestamptz, payload json, context json, lineage json, "traceParent" text
    )) with ordinality
  ), locked as (
    insert into "vicander".stream_locks select distinct stream from given order by stream
    on conflict (stream) do update set stream = excluded.stream where false
    returning 1
  )
  insert into "vicander".domain_events (stream, id, type, version, aggregate_type, aggregate_id, aggregate_version,
    occurred_at, payload, context, lineage, trace_parent)
  select stream, id, type, version, "aggregateType", "aggregateId", "aggregateVersion",
    "occurredAt", payload, context, lineage, "traceParent"
  from given where (select count(*) from locked) >= 0;
  -- Imports set this, and triggers then do not fire.
  if current_setting('session_replication_role') = 'replica' then
    insert into "vicander".deliveries (handler_id, position, stream, tenant, type, version, bytes)
   select u.handler_id, e.position, e.stream, coalesce(e.context ->> 'tenant', ''), e.type, e.version,
     octet_length(e.payload::text)
   from json_to_recordset(p_events) as given (id uuid) join "vicander".domain_events e using (id)
      join "vicander".subscriptions u on u.type in (e.type, '') on conflict do nothing;
  end if;
  return true;
end$$;
CREATE FUNCTION vicander.change_timers_86fb4ef7(p_changes json, p_ahead_ms double precision) RETURNS double precision
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  c record;
  v_name bytea;
  v_now timestamptz;
  v_due timestamptz;
  v_first timestamptz;
begin
  for c in
    select hashtextextended("aggregateId", hashtextextended("aggregateType", coalesce((
      select hashtextextended(nullif(tenant, default_tenant), 0) from "vicander".tenant_scopes
      where name = "aggregateType"
    ), 0))) as stream, *
    from json_to_recordset(p_changes) as (
      "aggregateType" text, "aggregateId" text, owner text, tenant text, key text, at timestamptz, "afterMs" float8,
      id uuid, type text, version integer, payload json, context json, lineage json, "traceParent" text
    )
  loop
    insert into "vicander".stream_locks values (c.stream) on conflict (stream) do update set stream = excluded.stream where false;
    v_name := sha256(convert_to(array[c."aggregateType", c."aggregateId", c.owner, c.key]::text, 'UTF8'));
    if c.key is null then
      delete from "vicander".timers
      where stream = c.stream and aggregate_type = c."aggregateType" and aggregate_id = c."aggregateId" and owner = c.owner;
    else
      delete from "vicander".timers where stream = c.stream and name = v_name;
    end if;
    if c.id is null then
      -- Pruning would never find the lock of a stream that has no event. Others wait for the deleted row all the same.
      delete from "vicander".stream_locks
      where stream = c.stream and not exists (select from "vicander".timers where stream = c.stream);
      continue;
    end if;
    v_now := (clock_timestamp() + p_ahead_ms * interval '1 ms');
    v_due := greatest(v_now, c.at, v_now + c."afterMs" * interval '1 ms');
    v_first := least(v_first, v_due);
    -- Above READ COMMITTED the delete may miss a newer row. This makes that a serialization failure.
    insert into "vicander".timers (stream, due_at, id, version, name, owner, key, type, aggregate_type, aggregate_id,
      payload, context, lineage, trace_parent)
    values (c.stream, v_due, c.id, c.version, v_name, c.owner, c.key, c.type, c."aggregateType", c."aggregateId",
      c.payload, c.context, c.lineage, c."traceParent")
    on conflict (stream, name) do nothing;
  end loop;
  return (extract(epoch from v_first - v_now) * 1000)::float8;
end$$;
CREATE FUNCTION vicander.claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[], p_worker uuid, p_proven integer) RETURNS SETOF text
    LANGUAGE plpgsql
    AS $$ begin perform "vicander".lock_class(); end $$;
CREATE FUNCTION vicander.claim_86fb4ef7(p_handler integer, p_picked tid[]) RETURNS SETOF text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_positions bigint[];
  v_some_held boolean;
  v_streams bigint[];
begin
  if coalesce(cardinality(p_picked), 0) = 0 then return; end if;
  with claimed as (delete from "vicander".deliveries where ctid = any (p_picked) returning position, stream)
  select array_agg(position), array_agg(stream),
    exists (select from "vicander".deliveries where state = 'held' and handler_id = p_handler)
  into v_positions, v_streams, v_some_held from claimed;
  return query select json_build_array(e.position, e.id, e.type, e.version, e.aggregate_type, e.aggregate_id,
    e.aggregate_version, e.occurred_at at time zone 'UTC', e.payload, e.context, e.lineage, e.trace_parent)::text from "vicander".domain_events e where position = any (v_positions);
  if v_some_held then perform "vicander".release_86fb4ef7(p_handler, v_streams, v_positions); end if;
end$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE vicander.domain_events (
    "position" bigint NOT NULL,
    stream bigint NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    stored_at timestamp with time zone DEFAULT now() NOT NULL,
    id uuid NOT NULL,
    aggregate_version bigint,
    version integer NOT NULL,
    type text NOT NULL,
    aggregate_type text NOT NULL,
    aggregate_id text NOT NULL,
    payload json NOT NULL,
    context json NOT NULL,
    lineage json NOT NULL,
    trace_parent text
);
CREATE FUNCTION vicander.event_json(e vicander.domain_events) RETURNS json
    LANGUAGE sql STABLE
    AS $$
  select json_build_array(e.position, e.id, e.type, e.version, e.aggregate_type, e.aggregate_id, e.aggregate_version,
    e.occurred_at at time zone 'UTC', e.payload, e.context, e.lineage, e.trace_parent)
$$;
CREATE FUNCTION vicander.fail_86fb4ef7(p_handler integer, p_endings jsonb) RETURNS bigint[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_ending record;
  v_positions bigint[] := '{}';
begin
  for v_ending in
    select r.*, (select stream from "vicander".domain_events where position = r.position) from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, state text, spent boolean, error text, "waitMs" float8, crashed boolean)
  loop
    update "vicander".deliveries set
      state = v_ending.state,
      token = null,
      due_at = clock_timestamp() + coalesce(v_ending."waitMs", 0) * interval '1 ms',
      attempts = attempts + v_ending.spent::integer,
      crashes = case when v_ending.crashed then crashes + 1 when v_ending.error is null then crashes else 0 end,
      failed_at = case when v_ending.error is null then failed_at else clock_timestamp() end,
      last_error = coalesce(v_ending.error, last_error)
    where stream = v_ending.stream and handler_id = p_handler and position = v_ending.position and token = v_ending.token and (v_ending.crashed is null or due_at < clock_timestamp());
    if found then v_positions := v_positions || v_ending.position; end if;
  end loop;
  return v_positions;
end$$;
CREATE FUNCTION vicander.finish_86fb4ef7(p_handler integer, p_endings jsonb) RETURNS bigint[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_ending record;
  v_row "vicander".deliveries;
  v_positions bigint[] := '{}';
  v_streams bigint[];
begin
  for v_ending in
    select r.*, (select stream from "vicander".domain_events where position = r.position) from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, state text, spent boolean, error text, "waitMs" float8, crashed boolean)
  loop
    delete from "vicander".deliveries where stream = v_ending.stream and handler_id = p_handler and position = v_ending.position and token = v_ending.token returning * into v_row;
    continue when not found;
    v_positions := v_positions || v_row.position;
    v_streams := v_streams || v_row.stream;
    continue when v_ending.state = 'handled' and v_row.replays = 0;
    insert into "vicander".outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
    values (v_row.position, p_handler, case when v_ending.error is null then v_row.failed_at else clock_timestamp() end,
      v_row.attempts + 1, v_row.replays, v_ending.state = 'rejected',
      case v_ending.state when 'handled' then 'replayed' else 'rejected' end, coalesce(v_ending.error, v_row.last_error))
    on conflict (position, handler_id) do update set
      failed_at = excluded.failed_at, attempts = excluded.attempts, replays = outcomes.replays + excluded.replays,
      rejection = excluded.rejection, state = excluded.state, last_error = excluded.last_error;
  end loop;
  if v_streams is not null and exists (select from "vicander".deliveries where state = 'held' and handler_id = p_handler) then
    perform "vicander".release_86fb4ef7(p_handler, v_streams, v_positions);
  end if;
  return v_positions;
end$$;
CREATE FUNCTION vicander.fire_timers_86fb4ef7(p_ahead_ms double precision, OUT fired text, OUT busy boolean, OUT next_ms double precision) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_now timestamptz := (clock_timestamp() + p_ahead_ms * interval '1 ms');
  v_timeout text := current_setting('lock_timeout');
  v_busy bigint[] := '{}';
  v_streams bigint[];
  v_names bytea[];
  v_dues timestamptz[];
  v_bytes bigint;
  v_full boolean;
  v_unlocked bigint[];
  v_pruned bigint[];
  v_made bigint[];
  v_size integer;
  v_events json;
  due record;
begin
  loop
    select '{}', '{}', '{}', 0, false into v_streams, v_names, v_dues, v_bytes, v_full;
    -- A stream stays out even if it is free by now, so that its timers keep their order.
    for due in
      select stream, name, due_at, octet_length(payload::text) as bytes from "vicander".timers
      where due_at <= v_now and stream <> all (v_busy) order by due_at
    loop
      v_streams := v_streams || due.stream;
      v_names := v_names || due.name;
      v_dues := v_dues || due.due_at;
      v_bytes := v_bytes + due.bytes;
      v_full := cardinality(v_streams) >= 200 or v_bytes >= 8388608;
      exit when v_full;
    end loop;
    exit when cardinality(v_streams) = 0;

    v_unlocked := array(
      select unnest(v_streams) except
      select stream from (select stream from "vicander".stream_locks where stream = any (v_streams) for update skip locked) locked
    );
    if cardinality(v_unlocked) > 0 then
      -- Locks that have been pruned are made again: all at once or, if someone else is making one, one by one.
      v_pruned := array(select u from unnest(v_unlocked) u where (select true from "vicander".stream_locks where stream = u) is null);
      v_made := '{}';
      v_size := cardinality(v_pruned);
      while cardinality(v_pruned) > 0 loop
        begin
          set local lock_timeout = '1ms';
          with made as (insert into "vicander".stream_locks select unnest(v_pruned[:v_size]) on conflict do nothing returning stream)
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

    -- One may have been cancelled or replaced before its lock was had. No index serves this test of its time.
    with gone as (
      delete from "vicander".timers where ctid = any (array(
        select (
          select ctid from "vicander".timers t
          where t.stream = chosen.stream and t.name = chosen.name and t.due_at - chosen.due_at = interval '0'
        ) from unnest(v_streams, v_names, v_dues) chosen (stream, name, due_at) where chosen.stream <> all (v_busy)
      ))
      returning array_position(v_names, name) as place, id, type, version, aggregate_type as "aggregateType", aggregate_id as "aggregateId", due_at as "occurredAt",
        payload, context, lineage, trace_parent as "traceParent"
    )
    select json_agg(gone order by "occurredAt", place),
      json_agg(json_build_object('id', id, 'type', type, 'aggregateType', "aggregateType", 'aggregateId', "aggregateId",
        'lateMs', (extract(epoch from v_now - "occurredAt") * 1000)::float8) order by "occurredAt", place)
    into v_events, fired from gone;
    exit when v_events is not null or not v_full;
  end loop;
  if v_events is not null then perform "vicander".append_86fb4ef7(v_events); end if;
  if v_full then next_ms := 0; end if;
  fired := coalesce(fired, '[]');
  busy := cardinality(v_busy) > 0;
  next_ms := coalesce(next_ms, (
    select (extract(epoch from due_at - (clock_timestamp() + p_ahead_ms * interval '1 ms')) * 1000)::float8 from "vicander".timers where due_at > v_now order by due_at limit 1
  ));
end$$;
CREATE FUNCTION vicander.hold_86fb4ef7(p_handler integer, p_ordered boolean, p_blocked bigint[], p_abandoned bigint[]) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_position bigint;
  v_first record;
  v_count integer;
  v_total integer := 0;
begin
  foreach v_position in array p_blocked || p_abandoned loop
    select ctid, stream, state into v_first from "vicander".deliveries
    where stream = (select stream from "vicander".domain_events where position = v_position) and handler_id = p_handler
      and position = v_position
    for update skip locked;
    continue when not found;
    if v_first.state = 'pending' then
      update "vicander".deliveries set state = 'retrying', due_at = clock_timestamp() where ctid = v_first.ctid;
    elsif v_position = any (p_abandoned) then
      -- Another lane came first. Holding the followers would wipe the marks that their claim left on them.
      continue;
    else
      -- Starts after those that are held already, however many they are.
      if (select state = 'held' from "vicander".deliveries where stream = v_first.stream and handler_id = p_handler and position > v_position order by position limit 1) then
        v_position := (select position from "vicander".deliveries where stream = v_first.stream and handler_id = p_handler and position > v_position and state || '' in ('held') order by position desc limit 1);
      end if;
      update "vicander".deliveries set state = 'held' where state || '' in ('pending') and ctid = any (array(
        select ctid from "vicander".deliveries where stream = v_first.stream and handler_id = p_handler and position > v_position and state || '' in ('pending') and p_ordered
        order by position limit 20000 - v_total
      ));
    end if;
    get diagnostics v_count = row_count;
    v_total := v_total + v_count;
    exit when v_total >= 20000;
  end loop;
  return v_total > 0;
end$$;
CREATE FUNCTION vicander.lease(p_handler integer, p_knows jsonb, p_ordered boolean, p_admit boolean, p_suspects boolean, p_count integer, p_token uuid, p_lease_ms integer) RETURNS json
    LANGUAGE plpgsql
    AS $$ begin perform "vicander".lock_class(); end $$;
CREATE FUNCTION vicander.lease_86fb4ef7(p_picked tid[], p_ordered boolean, p_token uuid, p_lease_ms integer) RETURNS SETOF text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
  return query with leased as (
    update "vicander".deliveries
    set state = 'running', ordered = p_ordered, token = p_token, due_at = clock_timestamp() + p_lease_ms * interval '1 ms'
    where ctid = any (p_picked) returning position, attempts
  )
  select json_build_array(attempts, (select json_build_array(e.position, e.id, e.type, e.version, e.aggregate_type, e.aggregate_id,
    e.aggregate_version, e.occurred_at at time zone 'UTC', e.payload, e.context, e.lineage, e.trace_parent) from "vicander".domain_events e where position = l.position))::text
  from leased l;
end$$;
CREATE FUNCTION vicander.lock_class() RETURNS integer
    LANGUAGE plpgsql IMMUTABLE
    AS $$
declare
  v_reason text := 'the outbox tables were upgraded - this node still runs commands and publishes but cannot deliver or prune - deploy the new release to it';
begin
  assert false, v_reason;
  raise '%', v_reason;
end $$;
CREATE FUNCTION vicander.pick_86fb4ef7(p_handler integer, p_knows jsonb, p_ordered boolean, p_limit integer, p_depth integer, p_last text, p_places jsonb, p_look_ahead boolean, p_max_per_tenant integer, OUT picked tid[], OUT report json) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_tenant text collate "C" := p_last;
  v_first_tenant text collate "C";
  v_next_tenant text collate "C";
  v_laps integer := 0;
  v_start bigint;
  v_stream bigint;
  v_position bigint;
  v_end bigint;
  v_step record;
  v_enough integer := 2147483647;
  v_more boolean := false;
  v_last_tenant text;
  v_last_stream bigint;
  v_bytes bigint := 0;
  v_blocked bigint[] := '{}';
  v_abandoned bigint[] := '{}';
begin
  picked := '{}';
  select case when backfill_through is not null then '{"backfill": true}' when paused_at is not null then '{}' end, coalesce(
      (select tenant from "vicander".deliveries where state = 'pending' and handler_id = p_handler and tenant > v_tenant
      order by tenant, stream, position limit 1), (select tenant from "vicander".deliveries where state = 'pending' and handler_id = p_handler and tenant < v_tenant
      order by tenant, stream, position limit 1), v_tenant) into report, v_next_tenant from "vicander".handlers where id = p_handler;
  if report is not null or not found then return; end if;
  <<tenants>> loop
    if v_next_tenant <= v_tenant and v_first_tenant is not null then v_laps := v_laps + 1; end if;
    exit when v_laps > 1 or v_laps = 1 and v_next_tenant >= v_first_tenant;
    v_tenant := v_next_tenant;
    v_first_tenant := coalesce(v_first_tenant, v_tenant);
    v_start := coalesce((p_places ->> v_tenant)::bigint, ((random() * 2 - 1) * 9e18)::bigint);
    v_stream := v_start;
    v_position := 9223372036854775807;
    v_end := 9223372036854775807;
    if p_max_per_tenant is not null then
      v_enough := cardinality(picked) + p_max_per_tenant - (select coalesce(sum(count), 0) from "vicander".permits p
        where p.handler_id = p_handler and p.tenant = v_tenant and expires_at > statement_timestamp());
    end if;

    -- From where it left off to the last stream, and then from the first to there.
    for v_half in 1..2 loop
      if p_limit = 1 then
        -- A recursion costs more to set up than a pick of one has steps.
        while cardinality(picked) < v_enough loop
          select turn.stream,
            case when p_ordered then 9223372036854775807 else turn.position end as position,
            w.count + (l.ctid is not null)::integer + f.count, w.bytes + coalesce(l.bytes, 0) + coalesce(f.bytes, 0) as bytes,
            w.blocked + (d.standing = 'blocked')::integer, d.position as first, d.standing,
            case when l.ctid is not null then l.ctid || f.rows end as rows
          from (select v_stream as stream, v_position as position, cardinality(picked) as count, v_bytes as bytes,
          cardinality(v_blocked) as blocked, null::bigint as first, null::text as standing, null::tid[] as rows) w cross join lateral (
            select stream, position
            from "vicander".deliveries where state = 'pending' and handler_id = p_handler and tenant = v_tenant and (stream, position) > (w.stream, w.position) and stream <= v_end
      order by tenant, stream, position limit 1
          ) turn cross join lateral (
            select ctid, position, case
              when state = 'pending' and xmax <> 0 then case when age(xmax) > age(pg_snapshot_xmax(pg_current_snapshot())::xid)
        and xmax is distinct from pg_current_xact_id_if_assigned()::xid
        and not exists (select from pg_snapshot_xip(pg_current_snapshot()) running where running::xid = d.xmax) then 'abandoned' else 'busy' end
              when last_error is not null or not version <= coalesce(p_knows ->> type, p_knows ->> '', '0')::integer then 'blocked'
              when state = 'pending' and (p_max_per_tenant is null or tenant = v_tenant) then 'free'
              else 'busy' end as standing
            from "vicander".deliveries d where stream = turn.stream and handler_id = p_handler
              and position >= case when p_ordered then 0 else turn.position end
            order by position limit 1
          ) d left join lateral (
            select ctid, position, bytes from "vicander".deliveries
            where d.standing = 'free' and ctid = d.ctid and xmax = 0 and state || '' in ('pending') for update skip locked
          ) l on true cross join lateral (select null::tid[] as rows, 0 as count, 0 as bytes) f into v_step;
          exit when not found;
          v_last_tenant := v_tenant;
          v_last_stream := v_step.stream;
          if v_step.rows is not null then
            picked := picked || v_step.rows;
            v_bytes := v_step.bytes;
          elsif v_step.standing = 'blocked' then
            v_blocked := v_blocked || v_step.first;
          elsif v_step.standing = 'abandoned' then
            v_abandoned := v_abandoned || v_step.first;
          end if;
          v_more := (cardinality(picked) = p_limit or v_bytes >= 8388608 or cardinality(v_blocked) = 1000);
          exit tenants when v_more;
          v_stream := v_step.stream;
          v_position := v_step.position;
        end loop;
      else
        -- The limits travel with the recursion, so that it locks no row that it cannot take.
        for v_step in
          with recursive w as (
            select v_stream as stream, v_position as position, cardinality(picked) as count, v_bytes as bytes,
          cardinality(v_blocked) as blocked, null::bigint as first, null::text as standing, null::tid[] as rows union all select turn.stream,
            case when p_ordered then 9223372036854775807 else turn.position end as position,
            w.count + (l.ctid is not null)::integer + f.count, w.bytes + coalesce(l.bytes, 0) + coalesce(f.bytes, 0) as bytes,
            w.blocked + (d.standing = 'blocked')::integer, d.position as first, d.standing,
            case when l.ctid is not null then l.ctid || f.rows end as rows
          from w cross join lateral (
            select stream, position
            from "vicander".deliveries where state = 'pending' and handler_id = p_handler and tenant = v_tenant and (stream, position) > (w.stream, w.position) and stream <= v_end
      order by tenant, stream, position limit 1
          ) turn cross join lateral (
            select ctid, position, case
              when state = 'pending' and xmax <> 0 then case when age(xmax) > age(pg_snapshot_xmax(pg_current_snapshot())::xid)
        and xmax is distinct from pg_current_xact_id_if_assigned()::xid
        and not exists (select from pg_snapshot_xip(pg_current_snapshot()) running where running::xid = d.xmax) then 'abandoned' else 'busy' end
              when last_error is not null or not version <= coalesce(p_knows ->> type, p_knows ->> '', '0')::integer then 'blocked'
              when state = 'pending' and (p_max_per_tenant is null or tenant = v_tenant) then 'free'
              else 'busy' end as standing
            from "vicander".deliveries d where stream = turn.stream and handler_id = p_handler
              and position >= case when p_ordered then 0 else turn.position end
            order by position limit 1
          ) d left join lateral (
            select ctid, position, bytes from "vicander".deliveries
            where d.standing = 'free' and ctid = d.ctid and xmax = 0 and state || '' in ('pending') for update skip locked
          ) l on true cross join lateral (select array_agg(ctid) as rows, count(*)::integer as count, sum(bytes) as bytes from (
            select ctid, bytes, sum(bytes) over earlier as total,
              bool_and(state || '' in ('pending', 'held') and xmax = 0 and version <= coalesce(p_knows ->> type, p_knows ->> '', '0')::integer) over earlier as unbroken
            from "vicander".deliveries where stream = turn.stream and handler_id = p_handler and position > l.position
            window earlier as (order by position rows unbounded preceding) order by position
            limit case when p_ordered and l.ctid is not null then least(p_depth, p_limit - w.count) - 1 else 0 end
          ) later where unbroken and w.bytes + l.bytes + total <= 8388608) f
            where not (w.count = p_limit or w.bytes >= 8388608 or w.blocked = 1000) and w.count < v_enough
          )
          select * from w offset 1
        loop
          v_last_tenant := v_tenant;
          v_last_stream := v_step.stream;
          if v_step.rows is not null then
            picked := picked || v_step.rows;
            v_bytes := v_step.bytes;
          elsif v_step.standing = 'blocked' then
            v_blocked := v_blocked || v_step.first;
          elsif v_step.standing = 'abandoned' then
            v_abandoned := v_abandoned || v_step.first;
          end if;
          v_more := (cardinality(picked) = p_limit or v_bytes >= 8388608 or cardinality(v_blocked) = 1000);
          exit tenants when v_more;
        end loop;
      end if;
      v_end := v_start;
      v_stream := '-9223372036854775808'::bigint;
      v_position := 0;
    end loop;
    v_next_tenant := coalesce(
      (select tenant from "vicander".deliveries where state = 'pending' and handler_id = p_handler and tenant > v_tenant
      order by tenant, stream, position limit 1), (select tenant from "vicander".deliveries where state = 'pending' and handler_id = p_handler and tenant < v_tenant
      order by tenant, stream, position limit 1), v_tenant);
  end loop;

  if v_more and p_look_ahead and p_limit = 1 then
    v_more := coalesce(
      (select true from "vicander".deliveries where state = 'pending' and handler_id = p_handler and (tenant, stream, position) > (v_tenant, v_last_stream, v_step.position)
      order by tenant, stream, position limit 1),
      (select true from "vicander".deliveries where state = 'pending' and handler_id = p_handler and (tenant, stream, position) < (v_tenant, v_last_stream, v_step.first)
      order by tenant, stream, position limit 1), false);
  end if;
  report := json_build_object(
    'blocked', v_blocked, 'abandoned', v_abandoned, 'more', v_more,
    'tenant', v_last_tenant, 'stream', v_last_stream::text);
end$$;
CREATE FUNCTION vicander.pick_again_86fb4ef7(p_handler integer, p_positions bigint[]) RETURNS tid[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
  return (
    select array_agg(d.ctid) from unnest(p_positions) p, lateral (
      select ctid from "vicander".deliveries
      where stream = (select stream from "vicander".domain_events where position = p) and handler_id = p_handler
        and position = p and state || '' in ('pending', 'held')
      for update
    ) d having count(*) = cardinality(p_positions)
  );
end$$;
CREATE FUNCTION vicander.pick_due_86fb4ef7(p_handler integer, p_knows jsonb, p_limit integer, p_suspects boolean, p_max_per_tenant integer, OUT picked tid[], OUT report json) RETURNS record
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_now timestamptz := clock_timestamp();
  v_more boolean;
begin
  select case when backfill_through is not null then '{"backfill": true}' when paused_at is not null then '{}' end into report from "vicander".handlers where id = p_handler;
  if report is not null or not found then return; end if;
  select array_agg(ctid) filter (where earlier_bytes < 8388608 and permitted is not false),
    count(*) = p_limit or sum(bytes) >= 8388608
  into picked, v_more from (
    select ctid, bytes, sum(bytes) over (rows unbounded preceding) - bytes as earlier_bytes,
      row_number() over (partition by tenant) + (select coalesce(sum(count), 0) from "vicander".permits p
        where p.handler_id = p_handler and p.tenant = due.tenant and expires_at > statement_timestamp()) <= p_max_per_tenant as permitted
    from (
      select ctid, bytes, tenant from "vicander".deliveries
      where state = 'retrying' and handler_id = p_handler and due_at <= v_now and version <= coalesce(p_knows ->> type, p_knows ->> '', '0')::integer
        and (crashes >= 2) = p_suspects
        and (p_max_per_tenant is null or tenant not in (
          select tenant from "vicander".permits where handler_id = p_handler and expires_at > statement_timestamp()
          group by tenant having sum(count) >= p_max_per_tenant
        ))
      order by due_at limit p_limit for update skip locked
    ) due
  ) counted;
  report := json_build_object('nextDueMs', case when v_more then 0 else (
    select extract(epoch from due_at - v_now) * 1000 from "vicander".deliveries
    where state = 'retrying' and handler_id = p_handler and due_at > v_now order by due_at limit 1
  ) end);
end$$;
CREATE FUNCTION vicander.publish(type text, aggregate_type text, aggregate_id text, data jsonb DEFAULT '{}'::jsonb, context jsonb DEFAULT '{}'::jsonb, version integer DEFAULT 1, id uuid DEFAULT NULL::uuid, occurred_at timestamp with time zone DEFAULT NULL::timestamp with time zone, trace_parent text DEFAULT NULL::text, notify boolean DEFAULT true) RETURNS uuid
    LANGUAGE plpgsql
    AS $_$
#variable_conflict use_column
declare
  v_id uuid := coalesce(publish.id, gen_random_uuid());
  v_context jsonb := jsonb_strip_nulls(coalesce(publish.context, '{}'));
  v_scope "vicander".tenant_scopes := (select t from "vicander".tenant_scopes t where name = publish.aggregate_type);
  v_fault text;
  v_stream bigint;
  v_position bigint;
begin
  v_fault := case
    when publish.type is null or length(publish.type) not between 1 and 200 or publish.type ~ '^[[:space:]]|[[:space:]]$|[[:cntrl:]]'
      then 'type must be 1 to 200 printable characters, with no space around them'
    when coalesce(length(publish.aggregate_type), 0) not between 1 and 200
      then 'aggregate_type must be 1 to 200 characters'
    when coalesce(length(publish.aggregate_id), 0) not between 1 and 512
      then 'aggregate_id must be 1 to 512 characters'
    when jsonb_typeof(data) is distinct from 'object'
      then 'data must be a JSON object'
    when octet_length(data::text) > 33554432
      then 'data must take at most 32 MiB: store the bulk elsewhere, and publish its id'
    when coalesce(publish.version, 0) < 1
      then 'version must be 1 or more'
    when not (publish.occurred_at >= '0001-01-01Z' and publish.occurred_at < '10000-01-01Z')
      then 'occurred_at must be in the years 1 to 9999'
    when publish.trace_parent !~ '^[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}$'
      then 'trace_parent must be a W3C traceparent'
    when jsonb_typeof(v_context) <> 'object'
      then 'context must be a JSON object'
    when v_context - array['actor', 'tenant', 'correlationId', 'causationId'] <> '{}'
      then 'context takes only actor, tenant, correlationId and causationId'
    when exists (select from jsonb_each(v_context) where jsonb_typeof(value) <> 'string'
      or value #>> '{}' !~ '[^[:space:]]' or octet_length(value #>> '{}') > 512)
      then 'each value in context must be a string of at most 512 bytes that is not blank'
    when v_scope.name is not null and coalesce(v_context ->> 'tenant', v_scope.default_tenant) is null
      then 'context needs a tenant, since each ' || v_scope.name || ' belongs to one'
  end;
  if v_fault is not null then
    raise invalid_parameter_value using message = 'publish(): ' || v_fault;
  end if;

  v_stream := hashtextextended(publish.aggregate_id, hashtextextended(publish.aggregate_type, coalesce(case
    when v_scope.name is not null then hashtextextended(nullif(v_context ->> 'tenant', v_scope.default_tenant), 0)
  end, 0)));
  -- The position is drawn under this lock, so a stream's positions are in the order of commits.
  insert into "vicander".stream_locks values (v_stream) on conflict (stream) do update set stream = excluded.stream where false;
  insert into "vicander".domain_events (stream, id, type, version, aggregate_type, aggregate_id, occurred_at, payload, context,
    lineage, trace_parent)
  values (v_stream, v_id, publish.type, publish.version, publish.aggregate_type, publish.aggregate_id,
    coalesce(publish.occurred_at, clock_timestamp()), data::json, v_context::json, '[]', publish.trace_parent)
  returning position into v_position;

  -- Imports set this, and "queue_events" then does not fire.
  if current_setting('session_replication_role') = 'replica' then
    if current_setting('transaction_isolation') <> 'read committed' then
      perform from "vicander".schema_version for share;
    end if;
    insert into "vicander".deliveries (handler_id, position, stream, tenant, type, version, bytes)
    select distinct handler_id, v_position, v_stream, coalesce(v_context ->> 'tenant', ''), publish.type,
      publish.version, octet_length(data::text)
    from "vicander".subscriptions where type in (publish.type, '');
  end if;
  if publish.notify then
    perform pg_notify('vicander_outbox', concat_ws(chr(10), 'sql', 'vicander', publish.type));
    perform pg_notify('vicander_commits', concat_ws(chr(10), 'sql', 'vicander', v_id || ' ' || publish.type));
  end if;
  return v_id;
end $_$;
CREATE FUNCTION vicander.queue_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if exists (
    select from inserted where type = '' or version < 1 or json_typeof(payload) <> 'object'
      or json_typeof(context) <> 'object' or json_typeof(context -> 'tenant') <> 'string'
      or json_typeof(lineage) <> 'array' or occurred_at < '0001-01-01Z' or occurred_at >= '10000-01-01Z'
  ) then
    raise check_violation using message = 'No handler could read this event. Store it with publish(), of this schema.';
  end if;
  -- This fails if the subscriptions have changed since the transaction's snapshot.
  if current_setting('transaction_isolation') <> 'read committed' then
    perform from "vicander".schema_version for share;
  end if;
  insert into "vicander".deliveries (handler_id, position, stream, tenant, type, version, bytes)
  select u.handler_id, e.position, e.stream, coalesce(e.context ->> 'tenant', ''), e.type, e.version, octet_length(e.payload::text)
  from inserted e, lateral (select distinct handler_id from "vicander".subscriptions where type in (e.type, '')) u;
  return null;
end $$;
CREATE FUNCTION vicander.release_86fb4ef7(p_handler integer, p_streams bigint[], p_positions bigint[]) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
  update "vicander".deliveries set state = 'pending' where state || '' in ('held') and ctid = any (array(
    select (
      select ctid from "vicander".deliveries
      where stream = gone.stream and handler_id = p_handler and position > gone.position order by position limit 1
    ) from unnest(p_streams, p_positions) gone (stream, position)
  ));
  return true;
end$$;
CREATE FUNCTION vicander.settle(p_handler integer, p_endings jsonb) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
declare
  v_ending record;
  v_row "vicander".deliveries;
  v_settled bigint[] := '{}';
begin
  for v_ending in
    select r.*, e.stream from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, outcome text, error text, "waitMs" float8, crashed boolean)
    join "vicander".domain_events e using (position) where r.crashed is null order by position
  loop
    update "vicander".deliveries set
      state = case v_ending.outcome when 'dead' then 'dead' else 'retrying' end,
      token = null,
      due_at = clock_timestamp() + coalesce(v_ending."waitMs", 0) * interval '1 ms',
      attempts = attempts + (v_ending.outcome <> 'released')::integer,
      failed_at = case when v_ending.error is null then failed_at else clock_timestamp() end,
      last_error = coalesce(v_ending.error, last_error)
    where stream = v_ending.stream and handler_id = p_handler and position = v_ending.position and token = v_ending.token
    returning * into v_row;
    continue when not found;
    v_settled := v_settled || v_row.position;
    continue when v_ending.outcome not in ('ok', 'rejected');

    if v_ending.outcome = 'rejected' or v_row.replays > 0 then
      insert into "vicander".outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
      values (v_row.position, p_handler, v_row.failed_at, v_row.attempts, v_row.replays, v_ending.outcome <> 'ok',
        case v_ending.outcome when 'ok' then 'replayed' else 'rejected' end, v_row.last_error)
      on conflict (position, handler_id) do update set rejection = excluded.rejection, state = excluded.state;
    end if;
    delete from "vicander".deliveries where stream = v_row.stream and handler_id = p_handler and position = v_row.position;
    update "vicander".deliveries set state = 'pending' where stream = v_row.stream and handler_id = p_handler and state = 'held';
  end loop;
  return v_settled;
end $$;
CREATE FUNCTION vicander.settle_claim(p_handler integer, p_partition integer, p_ordered boolean, p_ending jsonb) RETURNS boolean
    LANGUAGE plpgsql
    AS $$ begin return false; end $$;
CREATE FUNCTION vicander.skip_row() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if (select stored_at <> now() from "vicander".domain_events where position = new.position) then
    perform "vicander".lock_class();
  end if;
  return null;
end $$;
CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);
CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;
CREATE TABLE public.invitations (
    tenant text NOT NULL,
    id uuid NOT NULL,
    list_id uuid NOT NULL,
    email text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    expires_at timestamp(6) with time zone NOT NULL,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL
);
CREATE TABLE public.inviting (
    tenant text NOT NULL,
    key text NOT NULL,
    status text NOT NULL,
    state jsonb,
    reason text,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    course text NOT NULL,
    copies bigint NOT NULL,
    unclaimed bigint NOT NULL
);
CREATE TABLE public.list_activity (
    list_id uuid NOT NULL,
    items_added bigint DEFAULT 0 NOT NULL,
    items_completed bigint DEFAULT 0 NOT NULL,
    last_activity_at timestamp(6) with time zone,
    tenant text NOT NULL
);
CREATE TABLE public.notifications (
    tenant text NOT NULL,
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    list_id uuid,
    invitation_id uuid,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL
);
CREATE TABLE public.todo_lists (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    items jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    tenant text NOT NULL,
    seats jsonb DEFAULT '[]'::jsonb NOT NULL,
    deleted_completions bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.users (
    id uuid NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    completed_tasks bigint DEFAULT 0 NOT NULL,
    achievements jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL,
    tenant text NOT NULL
);
CREATE TABLE vicander.activity (
    minute timestamp with time zone NOT NULL,
    handler_id integer NOT NULL,
    ok integer NOT NULL,
    rejected integer NOT NULL,
    failed integer NOT NULL
);
CREATE TABLE vicander.deliveries (
    "position" bigint NOT NULL,
    stream bigint NOT NULL,
    handler_id integer NOT NULL,
    version integer NOT NULL,
    bytes integer NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    replays integer DEFAULT 0 NOT NULL,
    ordered boolean DEFAULT true NOT NULL,
    kept boolean DEFAULT false NOT NULL,
    state text DEFAULT 'pending'::text NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    due_at timestamp with time zone,
    failed_at timestamp with time zone,
    token uuid,
    last_error text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
ALTER TABLE vicander.domain_events ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME vicander.domain_events_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE vicander.handlers (
    id integer NOT NULL,
    name text NOT NULL,
    former_names text[] DEFAULT '{}'::text[] NOT NULL,
    kind text NOT NULL,
    backfill_after bigint DEFAULT 0 NOT NULL,
    backfill_through bigint,
    paused_at timestamp with time zone
);
ALTER TABLE vicander.handlers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME vicander.handlers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW vicander.held AS
 SELECT deliveries.ctid,
    deliveries."position",
        CASE
            WHEN deliveries.ordered THEN deliveries.stream
            ELSE NULL::bigint
        END AS stream,
    deliveries.handler_id,
    ((deliveries.stream & (15)::bigint))::integer AS partition,
    deliveries.due_at,
    deliveries.failed_at,
    deliveries.attempts,
    deliveries.crashes,
    deliveries.replays,
        CASE deliveries.state
            WHEN 'retrying'::text THEN 'waiting'::text
            ELSE deliveries.state
        END AS state,
    deliveries.token,
    deliveries.last_error
   FROM vicander.deliveries
  WHERE (deliveries.state = ANY (ARRAY['running'::text, 'retrying'::text, 'dead'::text]));
CREATE TABLE vicander.idempotency_keys (
    scope_hash text NOT NULL,
    command text NOT NULL,
    input_hash text NOT NULL,
    result text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    tenant text,
    aggregates bigint[]
);
CREATE TABLE vicander.inbox_keys (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    inbox text NOT NULL,
    tenant text DEFAULT ''::text NOT NULL,
    expires_at timestamp with time zone
);
CREATE TABLE vicander.outcomes (
    "position" bigint NOT NULL,
    failed_at timestamp with time zone NOT NULL,
    handler_id integer NOT NULL,
    attempts integer NOT NULL,
    replays integer NOT NULL,
    rejection boolean NOT NULL,
    state text NOT NULL,
    last_error text NOT NULL,
    CONSTRAINT outcomes_state_check CHECK ((state = ANY (ARRAY['rejected'::text, 'replayed'::text, 'discarded'::text])))
);
CREATE VIEW vicander.parked AS
 SELECT deliveries.stream,
    deliveries."position",
    deliveries.handler_id
   FROM vicander.deliveries
  WHERE (deliveries.state = 'held'::text);
CREATE VIEW vicander.pending AS
 SELECT deliveries.handler_id,
    ((deliveries.stream & (15)::bigint))::integer AS partition,
    deliveries."position",
    deliveries.stream
   FROM vicander.deliveries
  WHERE (deliveries.state = 'pending'::text);
CREATE TABLE vicander.permits (
    handler_id integer NOT NULL,
    tenant text NOT NULL COLLATE pg_catalog."C",
    expires_at timestamp with time zone NOT NULL,
    count integer NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE TABLE vicander.pruned_events (
    type text NOT NULL,
    count bigint NOT NULL,
    pruned_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE vicander.schedules (
    name text NOT NULL,
    rule jsonb NOT NULL,
    last_at timestamp with time zone,
    next_at timestamp with time zone
);
CREATE TABLE vicander.schema_version (
    version integer NOT NULL,
    registrations bigint DEFAULT 0 NOT NULL
);
CREATE TABLE vicander.stream_locks (
    stream bigint NOT NULL
);
CREATE TABLE vicander.subscriptions (
    type text NOT NULL,
    handler_id integer NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE vicander.tenant_scopes (
    name text NOT NULL,
    default_tenant text
);
CREATE TABLE vicander.timers (
    stream bigint NOT NULL,
    due_at timestamp with time zone NOT NULL,
    id uuid NOT NULL,
    version integer NOT NULL,
    name bytea NOT NULL,
    owner text NOT NULL,
    key text NOT NULL,
    type text NOT NULL,
    aggregate_type text NOT NULL,
    aggregate_id text NOT NULL,
    payload json NOT NULL,
    context json NOT NULL,
    lineage json NOT NULL,
    trace_parent text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE TABLE vicander.workers (
    id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    knows jsonb NOT NULL,
    format integer DEFAULT 1 NOT NULL,
    schedules jsonb DEFAULT '{}'::jsonb NOT NULL,
    cut_off integer[] DEFAULT '{}'::integer[] NOT NULL,
    watchers integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES (1, '347253403cfc64087445a302a01dd74eac0920f923bb3ae0474b35c4b6ef62a9', 1798259708873);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, 'de5d21662d973504235dc1c554fd92c579647d5e92edf7fe0593c82d3bcd7037', 1798259723557);
INSERT INTO drizzle.__drizzle_migrations VALUES (3, '2749ccc3b711ddf2288225bf7ede897b216030780ec415f5e0ab405b7027fe72', 1798525722271);
INSERT INTO drizzle.__drizzle_migrations VALUES (4, '9fc6bf3f5a22a3486f22c09c91bba98a51bb1587e0ee01c5630e2a9288e21b08', 1798870127943);
INSERT INTO public.invitations VALUES ('acme', '01a2d535-ea96-72bd-852a-9f4a031acc7d', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', 'member@example.com', 'accepted', '2027-01-09 07:03:30.198+00', '2027-01-02 07:03:30.198+00', '2027-01-02 07:03:30.221+00', 2);
INSERT INTO public.invitations VALUES ('acme', '01a2d535-eacb-70d7-a9a9-2f726850a2b8', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', 'silent@example.com', 'pending', '2027-01-02 07:04:00.251+00', '2027-01-02 07:03:30.251+00', '2027-01-02 07:03:30.251+00', 1);
INSERT INTO public.inviting VALUES ('acme', '01a2d535-ea96-72bd-852a-9f4a031acc7d', 'completed', '{"invitationId": "01a2d535-ea96-72bd-852a-9f4a031acc7d"}', NULL, '2027-01-02 07:03:30.306+00', '2027-01-02 07:03:30.415+00', 3, '{"phase":"completed","failure":null,"copies":[],"compensations":[],"timeouts":[],"expiry":"f4e75197-48b6-4205-9797-4c9bef8bed8c","history":[{"at":"2027-01-02T07:03:30.377000Z","kind":"started","name":"todo.invited","eventId":"01a2d535-ea97-71a9-91fc-11911c979f16"},{"at":"2027-01-02T07:03:30.415000Z","kind":"applied","name":"todo.invitation_accepted","eventId":"01a2d535-eaad-7287-bfe0-79d8976e867e"},{"at":"2027-01-02T07:03:30.415000Z","kind":"completed"}],"origin":{"context":{"tenant":"acme","correlationId":"a5fb53b8-ffdd-4c9d-b91c-3c92733a09f4","causationId":"01a2d535-ea97-71a9-91fc-11911c979f16"}}}', 0, 0);
INSERT INTO public.inviting VALUES ('acme', '01a2d535-eacb-70d7-a9a9-2f726850a2b8', 'running', '{"invitationId": "01a2d535-eacb-70d7-a9a9-2f726850a2b8"}', NULL, '2027-01-02 07:03:30.352+00', '2027-01-02 07:03:30.438+00', 2, '{"phase":"running","failure":null,"copies":[],"compensations":[{"name":"close","input":{"invitationId":"01a2d535-eacb-70d7-a9a9-2f726850a2b8","status":"expired"}},{"name":"releaseSeat","input":{"listId":"01a2d535-ea6b-7512-9610-c54ee6bfca0f","invitationId":"01a2d535-eacb-70d7-a9a9-2f726850a2b8"}}],"timeouts":[{"name":"answer","token":"93ce44d7-8a0e-427c-bfd0-932a41ecdde0","dueAt":"2027-01-02T07:04:00.251000Z"}],"expiry":null,"history":[{"at":"2027-01-02T07:03:30.438000Z","kind":"started","name":"todo.invited","eventId":"01a2d535-eacc-75d0-8968-2a4ddc01d67a"}],"origin":{"context":{"tenant":"acme","correlationId":"b5dd85b4-46e9-4a8b-8582-025437361583","causationId":"01a2d535-eacc-75d0-8968-2a4ddc01d67a"}}}', 0, 0);
INSERT INTO public.list_activity VALUES ('01a2d535-e686-737a-91b0-394adba427b9', 2, 2, '2027-01-02 07:03:29.231+00', 'default');
INSERT INTO public.list_activity VALUES ('01a2d535-e7e6-7298-8285-f2ab7847996d', 2, 2, '2027-01-02 07:03:29.596+00', 'default');
INSERT INTO public.list_activity VALUES ('01a2d535-e906-7244-9e71-9b4c4878bd65', 2, 2, '2027-01-02 07:03:29.873+00', 'default');
INSERT INTO public.list_activity VALUES ('01a2d535-ea6b-7512-9610-c54ee6bfca0f', 1, 0, '2027-01-02 07:03:30.174+00', 'acme');
INSERT INTO public.notifications VALUES ('acme', '01a2d535-eb31-759b-b32f-bac50b0ce778', '01a2d535-ea85-7494-b64a-3cf9907f7543', 'invitation', 'Getting started', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '01a2d535-ea96-72bd-852a-9f4a031acc7d', '2027-01-02 07:03:30.353+00', '2027-01-02 07:03:30.353+00', 1);
INSERT INTO public.todo_lists VALUES ('01a2d535-e686-737a-91b0-394adba427b9', '01a2d535-e64c-77ce-9abf-bd760b3aff3d', 'delivered', '[{"id": "01a2d535-e695-74e7-baef-6cc2e9a3638b", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:29.173000Z", "updatedAt": "2027-01-02T07:03:29.207000Z", "completedAt": "2027-01-02T07:03:29.207000Z"}, {"id": "01a2d535-e6c4-7124-ae17-5d5b9e58c3f4", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:29.220000Z", "updatedAt": "2027-01-02T07:03:29.231000Z", "completedAt": "2027-01-02T07:03:29.231000Z"}]', '2027-01-02 07:03:29.158+00', '2027-01-02 07:03:29.231+00', 5, 'default', '[]', 0);
INSERT INTO public.todo_lists VALUES ('01a2d535-ec30-7479-9d0d-b5aedaaaca7a', '01a2d535-ec2a-7491-a7eb-b65e4dfff0af', 'pending', '[{"id": "01a2d535-ec45-710a-a548-1eb5a67caace", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:30.629000Z", "updatedAt": "2027-01-02T07:03:30.646000Z", "completedAt": "2027-01-02T07:03:30.646000Z"}, {"id": "01a2d535-ec68-719c-a31e-d8aa19673716", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:30.664000Z", "updatedAt": "2027-01-02T07:03:30.678000Z", "completedAt": "2027-01-02T07:03:30.678000Z"}]', '2027-01-02 07:03:30.608+00', '2027-01-02 07:03:30.678+00', 5, 'default', '[]', 0);
INSERT INTO public.todo_lists VALUES ('01a2d535-e7e6-7298-8285-f2ab7847996d', '01a2d535-e7d4-751f-a7a2-494ab698e06b', 'dead', '[{"id": "01a2d535-e800-7247-8609-1e8cdadf6542", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:29.537000Z", "updatedAt": "2027-01-02T07:03:29.564000Z", "completedAt": "2027-01-02T07:03:29.564000Z"}, {"id": "01a2d535-e823-76b9-9f3f-3e99805f21ed", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:29.571000Z", "updatedAt": "2027-01-02T07:03:29.596000Z", "completedAt": "2027-01-02T07:03:29.596000Z"}]', '2027-01-02 07:03:29.51+00', '2027-01-02 07:03:29.596+00', 5, 'default', '[]', 0);
INSERT INTO public.todo_lists VALUES ('01a2d535-ea6b-7512-9610-c54ee6bfca0f', '01a2d535-ea5d-70c8-892f-2da161ede377', 'Getting started', '[{"id": "01a2d535-ea78-7379-b065-fc5bec975bea", "tags": [], "title": {"value": "Complete this item to earn an achievement"}, "status": "open", "dueDate": null, "priority": "normal", "remindAt": "2099-01-01T00:00:00.000000Z", "reopened": false, "createdAt": "2027-01-02T07:03:30.168000Z", "updatedAt": "2027-01-02T07:03:30.272000Z", "completedAt": null}, {"id": "01a2d535-ebf8-7029-aa94-70f6789d8102", "tags": [], "title": {"value": "Due"}, "status": "open", "dueDate": null, "priority": "normal", "remindAt": "2000-01-01T00:00:00.000000Z", "reopened": false, "createdAt": "2027-01-02T07:03:30.552000Z", "updatedAt": "2027-01-02T07:03:30.569000Z", "completedAt": null}]', '2027-01-02 07:03:30.155+00', '2027-01-02 07:03:30.569+00', 7, 'acme', '[{"memberId": "01a2d535-ea85-7494-b64a-3cf9907f7543", "invitationId": "01a2d535-ea96-72bd-852a-9f4a031acc7d"}, {"memberId": null, "invitationId": "01a2d535-eacb-70d7-a9a9-2f726850a2b8"}]', 0);
INSERT INTO public.todo_lists VALUES ('01a2d535-e906-7244-9e71-9b4c4878bd65', '01a2d535-e8fc-776d-a448-622e3ddb4809', 'held', '[{"id": "01a2d535-e90d-72dc-b612-0a297e35b0c2", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:29.805000Z", "updatedAt": "2027-01-02T07:03:29.823000Z", "completedAt": "2027-01-02T07:03:29.823000Z"}, {"id": "01a2d535-e92c-7759-954a-fafe56d74452", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "remindAt": null, "reopened": false, "createdAt": "2027-01-02T07:03:29.836000Z", "updatedAt": "2027-01-02T07:03:29.873000Z", "completedAt": "2027-01-02T07:03:29.873000Z"}]', '2027-01-02 07:03:29.798+00', '2027-01-02 07:03:29.873+00', 5, 'default', '[]', 0);
INSERT INTO public.users VALUES ('01a2d535-e64c-77ce-9abf-bd760b3aff3d', 'delivered', 'delivered@example.com', 2, '[{"code": "newbie", "awardedAt": "2027-01-02T07:03:29.407000Z"}]', '2027-01-02 07:03:29.101+00', '2027-01-02 07:03:29.408+00', 2, 'default');
INSERT INTO public.users VALUES ('01a2d535-e7d4-751f-a7a2-494ab698e06b', 'dead', 'dead@example.com', 0, '[]', '2027-01-02 07:03:29.498+00', '2027-01-02 07:03:29.498+00', 1, 'default');
INSERT INTO public.users VALUES ('01a2d535-e8fc-776d-a448-622e3ddb4809', 'held', 'held@example.com', 0, '[]', '2027-01-02 07:03:29.788+00', '2027-01-02 07:03:29.788+00', 1, 'default');
INSERT INTO public.users VALUES ('01a2d535-ea5d-70c8-892f-2da161ede377', 'owner', 'owner@example.com', 0, '[]', '2027-01-02 07:03:30.141+00', '2027-01-02 07:03:30.141+00', 1, 'acme');
INSERT INTO public.users VALUES ('01a2d535-ea85-7494-b64a-3cf9907f7543', 'member', 'member@example.com', 0, '[]', '2027-01-02 07:03:30.181+00', '2027-01-02 07:03:30.181+00', 1, 'acme');
INSERT INTO public.users VALUES ('01a2d535-ec2a-7491-a7eb-b65e4dfff0af', 'pending', 'pending@example.com', 0, '[]', '2027-01-02 07:03:30.602+00', '2027-01-02 07:03:30.602+00', 1, 'default');
INSERT INTO vicander.activity VALUES ('2027-01-02 07:03:00+00', 1, 2, 0, 2);
INSERT INTO vicander.activity VALUES ('2027-01-02 07:03:00+00', 2, 17, 0, 0);
INSERT INTO vicander.activity VALUES ('2027-01-02 07:03:00+00', 6, 3, 0, 0);
INSERT INTO vicander.activity VALUES ('2027-01-02 07:03:00+00', 7, 5, 0, 0);
INSERT INTO vicander.activity VALUES ('2027-01-02 07:03:00+00', 9, 1, 0, 1);
INSERT INTO vicander.deliveries VALUES (12, 7218469879351495110, 1, 1, 98, 1, 0, 0, true, false, 'dead', 'default', 'todo.item_completed', '2027-01-02 07:03:29.707463+00', '2027-01-02 07:03:29.707463+00', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.deliveries VALUES (14, 7218469879351495110, 1, 1, 98, 0, 0, 0, true, false, 'held', 'default', 'todo.item_completed', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (18, -6358766628119334884, 1, 1, 98, 1, 0, 0, true, false, 'retrying', 'default', 'todo.item_completed', '2027-01-02 07:03:59.948635+00', '2027-01-02 07:03:29.948635+00', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.deliveries VALUES (20, -6358766628119334884, 1, 1, 98, 0, 0, 0, true, false, 'held', 'default', 'todo.item_completed', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (33, -8639196649685288974, 9, 1, 183, 1, 0, 0, false, false, 'dead', '', 'todo.from_shop:kept', '2027-01-02 07:03:30.514564+00', '2027-01-02 07:03:30.514565+00', NULL, 'malformed_message: The message cannot be read: it is not JSON.');
INSERT INTO vicander.deliveries VALUES (34, 1275124403668408650, 2, 1, 63, 0, 0, 0, true, false, 'pending', 'acme', 'todo.item_added', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (36, -952350415757965573, 7, 1, 48, 0, 0, 0, true, false, 'pending', 'default', 'todo.user_registered', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (37, -8660496751479760434, 2, 1, 67, 0, 0, 0, true, false, 'pending', 'default', 'todo.list_created', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (38, -8660496751479760434, 2, 1, 69, 0, 0, 0, true, false, 'pending', 'default', 'todo.item_added', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (39, -8660496751479760434, 1, 1, 98, 0, 0, 0, true, false, 'pending', 'default', 'todo.item_completed', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (39, -8660496751479760434, 2, 1, 98, 0, 0, 0, true, false, 'pending', 'default', 'todo.item_completed', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (40, -8660496751479760434, 2, 1, 72, 0, 0, 0, true, false, 'pending', 'default', 'todo.item_added', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (41, -8660496751479760434, 1, 1, 98, 0, 0, 0, true, false, 'pending', 'default', 'todo.item_completed', NULL, NULL, NULL, NULL);
INSERT INTO vicander.deliveries VALUES (41, -8660496751479760434, 2, 1, 98, 0, 0, 0, true, false, 'pending', 'default', 'todo.item_completed', NULL, NULL, NULL, NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (1, -667521311149397997, '2027-01-02 07:03:29.101+00', '2027-01-02 07:03:29.092575+00', '01a2d535-e657-707d-8e00-46be79ca0892', 1, 1, 'todo.user_registered', 'User', '01a2d535-e64c-77ce-9abf-bd760b3aff3d', '{"name":"delivered","email":"delivered@example.com"}', '{"tenant":"default","correlationId":"f11ec658-3ae4-4957-b2e3-5e654ce84d46"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (2, -3581830176221227644, '2027-01-02 07:03:29.158+00', '2027-01-02 07:03:29.137807+00', '01a2d535-e686-737a-91b0-3fed93e4eece', 1, 1, 'todo.list_created', 'TodoList', '01a2d535-e686-737a-91b0-394adba427b9', '{"ownerId":"01a2d535-e64c-77ce-9abf-bd760b3aff3d","name":"delivered"}', '{"tenant":"default","correlationId":"6a0da2b2-f7be-4aec-9ed6-a07db242609a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (3, -3581830176221227644, '2027-01-02 07:03:29.175+00', '2027-01-02 07:03:29.171025+00', '01a2d535-e697-7541-893a-c483934ee26a', 2, 1, 'todo.item_added', 'TodoList', '01a2d535-e686-737a-91b0-394adba427b9', '{"itemId":"01a2d535-e695-74e7-baef-6cc2e9a3638b","title":"Café ☕"}', '{"tenant":"default","correlationId":"a5f5f7a2-4bcd-4d06-9ad7-fdaec9bc4031"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (4, -3581830176221227644, '2027-01-02 07:03:29.207+00', '2027-01-02 07:03:29.199907+00', '01a2d535-e6b7-7607-a9da-cb10b3cb8f72', 3, 1, 'todo.item_completed', 'TodoList', '01a2d535-e686-737a-91b0-394adba427b9', '{"itemId":"01a2d535-e695-74e7-baef-6cc2e9a3638b","ownerId":"01a2d535-e64c-77ce-9abf-bd760b3aff3d"}', '{"tenant":"default","correlationId":"0da18393-7c67-46f4-a82a-9387f294fe24"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (5, -3581830176221227644, '2027-01-02 07:03:29.223+00', '2027-01-02 07:03:29.217514+00', '01a2d535-e6c7-7622-b76c-de71077cddb1', 4, 1, 'todo.item_added', 'TodoList', '01a2d535-e686-737a-91b0-394adba427b9', '{"itemId":"01a2d535-e6c4-7124-ae17-5d5b9e58c3f4","title":"Don''t forget"}', '{"tenant":"default","correlationId":"c461cfa4-11c3-4d0c-b83b-6bcc8651fe65"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (6, -3581830176221227644, '2027-01-02 07:03:29.231+00', '2027-01-02 07:03:29.228358+00', '01a2d535-e6d0-73d5-942a-b1ed0c4e432e', 5, 1, 'todo.item_completed', 'TodoList', '01a2d535-e686-737a-91b0-394adba427b9', '{"itemId":"01a2d535-e6c4-7124-ae17-5d5b9e58c3f4","ownerId":"01a2d535-e64c-77ce-9abf-bd760b3aff3d"}', '{"tenant":"default","correlationId":"2c744ca9-250a-48ed-ab9f-d873b8884f46"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (7, -667521311149397997, '2027-01-02 07:03:29.408+00', '2027-01-02 07:03:29.288453+00', '01a2d535-e780-7737-bb85-039b99e3e6ad', 2, 1, 'todo.progress_recorded', 'User', '01a2d535-e64c-77ce-9abf-bd760b3aff3d', '{}', '{"tenant":"default","correlationId":"0da18393-7c67-46f4-a82a-9387f294fe24","causationId":"01a2d535-e6b7-7607-a9da-cb10b3cb8f72"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (8, -667521311149397997, '2027-01-02 07:03:29.408+00', '2027-01-02 07:03:29.288453+00', '01a2d535-e780-7737-bb85-0612639cd366', 2, 1, 'todo.achievement_earned', 'User', '01a2d535-e64c-77ce-9abf-bd760b3aff3d', '{"code":"newbie"}', '{"tenant":"default","correlationId":"0da18393-7c67-46f4-a82a-9387f294fe24","causationId":"01a2d535-e6b7-7607-a9da-cb10b3cb8f72"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (9, 2070435950717357704, '2027-01-02 07:03:29.498+00', '2027-01-02 07:03:29.491551+00', '01a2d535-e7da-7424-8552-9180a67f9cbd', 1, 1, 'todo.user_registered', 'User', '01a2d535-e7d4-751f-a7a2-494ab698e06b', '{"name":"dead","email":"dead@example.com"}', '{"tenant":"default","correlationId":"728dc14f-68f4-4f2e-bef0-f83d97ed571d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (10, 7218469879351495110, '2027-01-02 07:03:29.51+00', '2027-01-02 07:03:29.506792+00', '01a2d535-e7e6-7298-8285-f7349b99c39b', 1, 1, 'todo.list_created', 'TodoList', '01a2d535-e7e6-7298-8285-f2ab7847996d', '{"ownerId":"01a2d535-e7d4-751f-a7a2-494ab698e06b","name":"dead"}', '{"tenant":"default","correlationId":"a2549dcd-ea7b-4c1b-9c20-cf8b2634a174"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (11, 7218469879351495110, '2027-01-02 07:03:29.552+00', '2027-01-02 07:03:29.519432+00', '01a2d535-e810-7432-b84d-ff8a51440d78', 2, 1, 'todo.item_added', 'TodoList', '01a2d535-e7e6-7298-8285-f2ab7847996d', '{"itemId":"01a2d535-e800-7247-8609-1e8cdadf6542","title":"Café ☕"}', '{"tenant":"default","correlationId":"429c3620-0ac0-4b40-86e7-5216460c9b13"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (12, 7218469879351495110, '2027-01-02 07:03:29.564+00', '2027-01-02 07:03:29.561799+00', '01a2d535-e81c-7719-bb50-e6377c9d2fcb', 3, 1, 'todo.item_completed', 'TodoList', '01a2d535-e7e6-7298-8285-f2ab7847996d', '{"itemId":"01a2d535-e800-7247-8609-1e8cdadf6542","ownerId":"01a2d535-e7d4-751f-a7a2-494ab698e06b"}', '{"tenant":"default","correlationId":"a4394e75-332c-4b8c-8c11-4fccf2c9dc4e"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (13, 7218469879351495110, '2027-01-02 07:03:29.576+00', '2027-01-02 07:03:29.566743+00', '01a2d535-e828-71e7-8cdc-ae8eef73ec2b', 4, 1, 'todo.item_added', 'TodoList', '01a2d535-e7e6-7298-8285-f2ab7847996d', '{"itemId":"01a2d535-e823-76b9-9f3f-3e99805f21ed","title":"Don''t forget"}', '{"tenant":"default","correlationId":"c0755b72-9f3d-4fbd-81f4-ddfa94b2491a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (14, 7218469879351495110, '2027-01-02 07:03:29.596+00', '2027-01-02 07:03:29.588977+00', '01a2d535-e83c-7101-a9c4-c43d1b584647', 5, 1, 'todo.item_completed', 'TodoList', '01a2d535-e7e6-7298-8285-f2ab7847996d', '{"itemId":"01a2d535-e823-76b9-9f3f-3e99805f21ed","ownerId":"01a2d535-e7d4-751f-a7a2-494ab698e06b"}', '{"tenant":"default","correlationId":"0dc42a8e-79b9-46ed-9870-14730df748b2"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (15, -7435999325122490875, '2027-01-02 07:03:29.788+00', '2027-01-02 07:03:29.787125+00', '01a2d535-e8fd-77f4-8e4d-00cdb5b72a7c', 1, 1, 'todo.user_registered', 'User', '01a2d535-e8fc-776d-a448-622e3ddb4809', '{"name":"held","email":"held@example.com"}', '{"tenant":"default","correlationId":"be66d175-86b1-43e2-946f-3433f434dae0"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (16, -6358766628119334884, '2027-01-02 07:03:29.798+00', '2027-01-02 07:03:29.796055+00', '01a2d535-e906-7244-9e71-9cf108f86621', 1, 1, 'todo.list_created', 'TodoList', '01a2d535-e906-7244-9e71-9b4c4878bd65', '{"ownerId":"01a2d535-e8fc-776d-a448-622e3ddb4809","name":"held"}', '{"tenant":"default","correlationId":"75f3d9d1-5390-48c0-8f02-1fe998bfd95d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (17, -6358766628119334884, '2027-01-02 07:03:29.807+00', '2027-01-02 07:03:29.803785+00', '01a2d535-e90f-77e2-aaba-6fa562606329', 2, 1, 'todo.item_added', 'TodoList', '01a2d535-e906-7244-9e71-9b4c4878bd65', '{"itemId":"01a2d535-e90d-72dc-b612-0a297e35b0c2","title":"Café ☕"}', '{"tenant":"default","correlationId":"72e08617-24e8-459f-b976-2c88fa02aa2a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (18, -6358766628119334884, '2027-01-02 07:03:29.822+00', '2027-01-02 07:03:29.815335+00', '01a2d535-e91f-75dd-92a9-18bb1154b101', 3, 1, 'todo.item_completed', 'TodoList', '01a2d535-e906-7244-9e71-9b4c4878bd65', '{"itemId":"01a2d535-e90d-72dc-b612-0a297e35b0c2","ownerId":"01a2d535-e8fc-776d-a448-622e3ddb4809"}', '{"tenant":"default","correlationId":"1e8dd475-5d58-4f28-906d-a68ad4d34410"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (19, -6358766628119334884, '2027-01-02 07:03:29.84+00', '2027-01-02 07:03:29.832661+00', '01a2d535-e930-727c-bd66-01add021c972', 4, 1, 'todo.item_added', 'TodoList', '01a2d535-e906-7244-9e71-9b4c4878bd65', '{"itemId":"01a2d535-e92c-7759-954a-fafe56d74452","title":"Don''t forget"}', '{"tenant":"default","correlationId":"37c45bc3-f989-44e8-be5d-6a46884d5ad8"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (20, -6358766628119334884, '2027-01-02 07:03:29.873+00', '2027-01-02 07:03:29.848682+00', '01a2d535-e951-774f-a958-b13d94b4f5b2', 5, 1, 'todo.item_completed', 'TodoList', '01a2d535-e906-7244-9e71-9b4c4878bd65', '{"itemId":"01a2d535-e92c-7759-954a-fafe56d74452","ownerId":"01a2d535-e8fc-776d-a448-622e3ddb4809"}', '{"tenant":"default","correlationId":"8686932d-741c-434d-bdab-c8fef549b3eb"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (21, 6241466739436744340, '2027-01-02 07:03:30.141+00', '2027-01-02 07:03:30.13913+00', '01a2d535-ea5d-70c8-892f-30c65538b3cd', 1, 1, 'todo.user_registered', 'User', '01a2d535-ea5d-70c8-892f-2da161ede377', '{"name":"owner","email":"owner@example.com"}', '{"tenant":"acme","correlationId":"9340820d-130b-4b56-8ca1-2d67595c869e"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (22, 1275124403668408650, '2027-01-02 07:03:30.155+00', '2027-01-02 07:03:30.13913+00', '01a2d535-ea6b-7512-9610-ca6f43df575f', 1, 1, 'todo.list_created', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"ownerId":"01a2d535-ea5d-70c8-892f-2da161ede377","name":"Getting started"}', '{"tenant":"acme","correlationId":"9340820d-130b-4b56-8ca1-2d67595c869e"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (23, 1275124403668408650, '2027-01-02 07:03:30.174+00', '2027-01-02 07:03:30.13913+00', '01a2d535-ea7e-73a4-ad12-4fc11b016cb7', 2, 1, 'todo.item_added', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"itemId":"01a2d535-ea78-7379-b065-fc5bec975bea","title":"Complete this item to earn an achievement"}', '{"tenant":"acme","correlationId":"9340820d-130b-4b56-8ca1-2d67595c869e"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (24, -2897107558571856622, '2027-01-02 07:03:30.181+00', '2027-01-02 07:03:30.18245+00', '01a2d535-ea85-7494-b64a-43529352be0b', 1, 1, 'todo.user_registered', 'User', '01a2d535-ea85-7494-b64a-3cf9907f7543', '{"name":"member","email":"member@example.com"}', '{"tenant":"acme","correlationId":"28513a24-ffcc-42c6-8a41-766bc68ceb19"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (25, -6135293583393725633, '2027-01-02 07:03:30.198+00', '2027-01-02 07:03:30.183674+00', '01a2d535-ea97-71a9-91fc-11911c979f16', 1, 1, 'todo.invited', 'Invitation', '01a2d535-ea96-72bd-852a-9f4a031acc7d', '{"listId":"01a2d535-ea6b-7512-9610-c54ee6bfca0f","expiresAt":"2027-01-09T07:03:30.198000Z"}', '{"tenant":"acme","correlationId":"a5fb53b8-ffdd-4c9d-b91c-3c92733a09f4"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (26, 1275124403668408650, '2027-01-02 07:03:30.23+00', '2027-01-02 07:03:30.21758+00', '01a2d535-eab6-7749-ad22-496cbfd304fb', 3, 1, 'todo.seats_changed', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{}', '{"tenant":"acme","correlationId":"d8e89bf2-7090-4c1d-a03b-a3e875ba6d82"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (27, -6135293583393725633, '2027-01-02 07:03:30.221+00', '2027-01-02 07:03:30.21758+00', '01a2d535-eaad-7287-bfe0-79d8976e867e', 2, 1, 'todo.invitation_accepted', 'Invitation', '01a2d535-ea96-72bd-852a-9f4a031acc7d', '{}', '{"tenant":"acme","correlationId":"d8e89bf2-7090-4c1d-a03b-a3e875ba6d82"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (28, 6575425996343135016, '2027-01-02 07:03:30.251+00', '2027-01-02 07:03:30.240638+00', '01a2d535-eacc-75d0-8968-2a4ddc01d67a', 1, 1, 'todo.invited', 'Invitation', '01a2d535-eacb-70d7-a9a9-2f726850a2b8', '{"listId":"01a2d535-ea6b-7512-9610-c54ee6bfca0f","expiresAt":"2027-01-02T07:04:00.251000Z"}', '{"tenant":"acme","correlationId":"b5dd85b4-46e9-4a8b-8582-025437361583"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (32, -465888874421041238, '2027-01-02 07:03:30.469+00', '2027-01-02 07:03:30.469838+00', '01a2d535-eba5-7427-b4b6-cc174b534ee6', NULL, 1, 'shop.order_placed', 'todo.from_shop', '1', '{}', '{"correlationId":"01a2d535-eba5-7427-b4b6-cc174b534ee6","causationId":"1"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (34, 1275124403668408650, '2027-01-02 07:03:30.557+00', '2027-01-02 07:03:30.551639+00', '01a2d535-ebfd-738e-afbf-46bea33190dd', 6, 1, 'todo.item_added', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"itemId":"01a2d535-ebf8-7029-aa94-70f6789d8102","title":"Due"}', '{"tenant":"acme","correlationId":"a693d06f-64cf-47c8-9079-4726014a415c"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (35, 1275124403668408650, '2027-01-02 07:03:30.569+00', '2027-01-02 07:03:30.564491+00', '01a2d535-ec09-769d-80f4-04c11ae89d88', 7, 1, 'todo.reminder_set', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"itemId":"01a2d535-ebf8-7029-aa94-70f6789d8102","at":"2000-01-01T00:00:00.000000Z"}', '{"tenant":"acme","correlationId":"4b147bf6-14be-412f-868f-f58310ab937a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (36, -952350415757965573, '2027-01-02 07:03:30.602+00', '2027-01-02 07:03:30.601724+00', '01a2d535-ec2a-7491-a7eb-b8316bf02060', 1, 1, 'todo.user_registered', 'User', '01a2d535-ec2a-7491-a7eb-b65e4dfff0af', '{"name":"pending","email":"pending@example.com"}', '{"tenant":"default","correlationId":"00daf7ea-f738-4fda-99a8-0eb85c685d33"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (37, -8660496751479760434, '2027-01-02 07:03:30.608+00', '2027-01-02 07:03:30.606095+00', '01a2d535-ec33-72d3-9fbe-121d19ddf6fc', 1, 1, 'todo.list_created', 'TodoList', '01a2d535-ec30-7479-9d0d-b5aedaaaca7a', '{"ownerId":"01a2d535-ec2a-7491-a7eb-b65e4dfff0af","name":"pending"}', '{"tenant":"default","correlationId":"2fc6bcad-7844-4edc-9602-016a4843a3ef"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (38, -8660496751479760434, '2027-01-02 07:03:30.631+00', '2027-01-02 07:03:30.622798+00', '01a2d535-ec47-7116-954a-a1c86067dae6', 2, 1, 'todo.item_added', 'TodoList', '01a2d535-ec30-7479-9d0d-b5aedaaaca7a', '{"itemId":"01a2d535-ec45-710a-a548-1eb5a67caace","title":"Café ☕"}', '{"tenant":"default","correlationId":"15c39253-5434-4b28-94b7-835b2c5067f4"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (39, -8660496751479760434, '2027-01-02 07:03:30.646+00', '2027-01-02 07:03:30.641926+00', '01a2d535-ec56-768c-abe6-9fa1dd5b723c', 3, 1, 'todo.item_completed', 'TodoList', '01a2d535-ec30-7479-9d0d-b5aedaaaca7a', '{"itemId":"01a2d535-ec45-710a-a548-1eb5a67caace","ownerId":"01a2d535-ec2a-7491-a7eb-b65e4dfff0af"}', '{"tenant":"default","correlationId":"33848cfe-00c1-4817-a199-c667f4f484ea"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (40, -8660496751479760434, '2027-01-02 07:03:30.664+00', '2027-01-02 07:03:30.660341+00', '01a2d535-ec69-75af-bb9d-430ca623f73a', 4, 1, 'todo.item_added', 'TodoList', '01a2d535-ec30-7479-9d0d-b5aedaaaca7a', '{"itemId":"01a2d535-ec68-719c-a31e-d8aa19673716","title":"Don''t forget"}', '{"tenant":"default","correlationId":"13ab2f09-1e7f-46da-805a-e749071c167e"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (41, -8660496751479760434, '2027-01-02 07:03:30.678+00', '2027-01-02 07:03:30.676832+00', '01a2d535-ec76-75d4-87d3-034b69294651', 5, 1, 'todo.item_completed', 'TodoList', '01a2d535-ec30-7479-9d0d-b5aedaaaca7a', '{"itemId":"01a2d535-ec68-719c-a31e-d8aa19673716","ownerId":"01a2d535-ec2a-7491-a7eb-b65e4dfff0af"}', '{"tenant":"default","correlationId":"bf5a7432-e3f3-4380-90a2-c2ec3ba06f54"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (29, 1275124403668408650, '2027-01-02 07:03:30.271+00', '2027-01-02 07:03:30.264278+00', '01a2d535-eae0-77c1-b4f5-6a94c3e4598a', 4, 1, 'todo.reminder_set', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"itemId":"01a2d535-ea78-7379-b065-fc5bec975bea","at":"2099-01-01T00:00:00.000000Z"}', '{"tenant":"acme","correlationId":"e5bec1a3-774f-4da1-9780-a9e7296351d2"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (30, 340474761931458769, '2027-01-02 07:03:30.353+00', '2027-01-02 07:03:30.292752+00', '01a2d535-eb32-7356-80ad-7bf403c5c01b', 1, 1, 'todo.notified', 'Notification', '01a2d535-eb31-759b-b32f-bac50b0ce778', '{"userId":"01a2d535-ea85-7494-b64a-3cf9907f7543"}', '{"tenant":"acme","correlationId":"a5fb53b8-ffdd-4c9d-b91c-3c92733a09f4","causationId":"01a2d535-ea97-71a9-91fc-11911c979f16"}', '["todo.invited"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (31, 1275124403668408650, '2027-01-02 07:03:30.405+00', '2027-01-02 07:03:30.302647+00', '01a2d535-eb65-770a-a62a-dcd2bbf35ab7', 5, 1, 'todo.seats_changed', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{}', '{"tenant":"acme","correlationId":"b5dd85b4-46e9-4a8b-8582-025437361583","causationId":"01a2d535-eacc-75d0-8968-2a4ddc01d67a"}', '["todo.invited"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (33, -8639196649685288974, '2027-01-02 07:03:30.485+00', '2027-01-02 07:03:30.487694+00', '01a2d535-ebb5-71c7-9960-3dddc1a134c8', NULL, 1, 'todo.from_shop:kept', 'todo.from_shop', '2zjrOxYHA_xX_eaD7gOuiViuo5bii7h9v3L6uh2RUFc', '{"reason":"malformed_message: The message cannot be read: it is not JSON.","messageId":"2fdf5985-7167-4a88-9854-c2902f5973d6","headers":{},"encoding":"utf8","body":"not a CloudEvent"}', '{"correlationId":"01a2d535-ebb5-71c7-9960-3dddc1a134c8"}', '[]', NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (1, 'todo.award_achievements', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (2, 'ListActivity', '{}', 'projection', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (4, 'todo.start_digests', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (5, 'todo.send_digest', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (6, 'todo.inviting', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (7, 'todo.notify_newcomer', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (8, 'todo.erase_history', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (9, 'todo.from_shop', '{}', 'handler', 0, NULL, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (3, 'todo.remind', '{}', 'handler', 0, NULL, '2027-01-02 07:03:30.586791+00');
INSERT INTO vicander.idempotency_keys VALUES ('9Hhv-SYcW55_UyyqyfwbbbX_otEBRoEEImsFSEKDpn4', 'RegisterUser', '00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50', '{"hashes":["00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50","3834494f7ebf0f358b3c935341a32ffb94bfbc540bb5e31ec04942ea12d37462"],"value":["model","User",{"id":"01a2d535-e64c-77ce-9abf-bd760b3aff3d","name":"delivered","email":"delivered@example.com","completedTasks":0,"achievements":[],"createdAt":"2027-01-02T07:03:29.101000Z","updatedAt":"2027-01-02T07:03:29.101000Z","version":1}]}', '2027-01-02 07:03:29.092575+00', 'default', '{-667521311149397997}');
INSERT INTO vicander.idempotency_keys VALUES ('ORTA7hIXdDwX6nmKMdscFyPqoB5u80zNo1YqaP5F7yE', 'RegisterUser', 'b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54', '{"hashes":["b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54","4f873196e3a4a07bbbc0eb6556b6c6d771bf10787ebe9fed6fde2cb86f88cd03"],"value":["model","User",{"id":"01a2d535-e7d4-751f-a7a2-494ab698e06b","name":"dead","email":"dead@example.com","completedTasks":0,"achievements":[],"createdAt":"2027-01-02T07:03:29.498000Z","updatedAt":"2027-01-02T07:03:29.498000Z","version":1}]}', '2027-01-02 07:03:29.491551+00', 'default', '{2070435950717357704}');
INSERT INTO vicander.idempotency_keys VALUES ('eiiHok2x_vFAuBr3OripbsxS-BmOLis-tCd-q4qZT5k', 'RegisterUser', 'd4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646', '{"hashes":["d4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646","c9363156a9df1dc7b764e8a6ad4943a90e50dabeb236d35e8aff199ad1073955"],"value":["model","User",{"id":"01a2d535-e8fc-776d-a448-622e3ddb4809","name":"held","email":"held@example.com","completedTasks":0,"achievements":[],"createdAt":"2027-01-02T07:03:29.788000Z","updatedAt":"2027-01-02T07:03:29.788000Z","version":1}]}', '2027-01-02 07:03:29.787125+00', 'default', '{-7435999325122490875}');
INSERT INTO vicander.idempotency_keys VALUES ('3Gv0v2WsE-2fn5_-F7N60iqf9FfTgM1TLDhUF02rpOw', 'RegisterUser', '6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d', '{"hashes":["6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d","c8accecca9489df92850a5762ec9e1205575a75ae76b69001d9398c2e5e43861"],"value":["model","User",{"id":"01a2d535-ec2a-7491-a7eb-b65e4dfff0af","name":"pending","email":"pending@example.com","completedTasks":0,"achievements":[],"createdAt":"2027-01-02T07:03:30.602000Z","updatedAt":"2027-01-02T07:03:30.602000Z","version":1}]}', '2027-01-02 07:03:30.601724+00', 'default', '{-952350415757965573}');
INSERT INTO vicander.inbox_keys VALUES ('4IUAI2eTbRS1owO5ORCe7vXQwRgKAPj2Of1wdMrV2ao', 'todo.from_shop', '', NULL);
INSERT INTO vicander.inbox_keys VALUES ('k6U0m7Nbv-02CgJoVr-Qa64DoSvnavW0n6aH01PbFZA', 'todo.from_shop', '', NULL);
INSERT INTO vicander.schedules VALUES ('todo.morning', '{"cron": "0 7 * * *", "missed": "latest", "timeZone": "UTC"}', NULL, '2027-01-03 07:00:00+00');
INSERT INTO vicander.schema_version VALUES (2, 1);
INSERT INTO vicander.stream_locks VALUES (-667521311149397997);
INSERT INTO vicander.stream_locks VALUES (2070435950717357704);
INSERT INTO vicander.stream_locks VALUES (-7435999325122490875);
INSERT INTO vicander.stream_locks VALUES (6241466739436744340);
INSERT INTO vicander.stream_locks VALUES (1275124403668408650);
INSERT INTO vicander.stream_locks VALUES (-2897107558571856622);
INSERT INTO vicander.stream_locks VALUES (-6135293583393725633);
INSERT INTO vicander.stream_locks VALUES (6575425996343135016);
INSERT INTO vicander.stream_locks VALUES (340474761931458769);
INSERT INTO vicander.stream_locks VALUES (6422774706367948204);
INSERT INTO vicander.stream_locks VALUES (-6704159391648542740);
INSERT INTO vicander.stream_locks VALUES (-465888874421041238);
INSERT INTO vicander.stream_locks VALUES (-8639196649685288974);
INSERT INTO vicander.stream_locks VALUES (-952350415757965573);
INSERT INTO vicander.subscriptions VALUES ('todo.item_completed', 1, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.list_created', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_renamed', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_deleted', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_added', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_completed', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_reopened', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.list_deleted', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.reminder_due', 3, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.morning', 4, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.digest_due', 5, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.invited', 6, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.invitation_accepted', 6, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.invitation_closed', 6, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.inviting:resume', 6, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.inviting:timeout', 6, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.inviting:expire', 6, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.user_registered', 7, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.account_deleted', 8, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.from_shop:kept', 9, 0);
INSERT INTO vicander.tenant_scopes VALUES ('User', 'default');
INSERT INTO vicander.tenant_scopes VALUES ('TodoList', 'default');
INSERT INTO vicander.tenant_scopes VALUES ('ListActivity', 'default');
INSERT INTO vicander.tenant_scopes VALUES ('Invitation', 'default');
INSERT INTO vicander.tenant_scopes VALUES ('todo.inviting', 'default');
INSERT INTO vicander.tenant_scopes VALUES ('Notification', 'default');
INSERT INTO vicander.timers VALUES (1275124403668408650, '2099-01-01 00:00:00+00', '01a2d535-eae0-77c1-b4f5-701958101930', 1, '\x30b254796362d5aacb026cc32a92d409551314a12cb992234d072bcb4966fb4e', '', 'reminder:01a2d535-ea78-7379-b065-fc5bec975bea', 'todo.reminder_due', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"itemId":"01a2d535-ea78-7379-b065-fc5bec975bea","at":"2099-01-01T00:00:00.000000Z"}', '{"tenant":"acme","correlationId":"e5bec1a3-774f-4da1-9780-a9e7296351d2"}', '[]', NULL);
INSERT INTO vicander.timers VALUES (6422774706367948204, '2027-02-01 07:03:30.420479+00', '01a2d535-eb6f-7224-829b-829e963cb8bf', 1, '\x9425825e0b0b9f0d9e9a2bd554c42dacb3e51d3126a85976843f3302b646ba28', '', '~expiry', 'todo.inviting:expire', 'todo.inviting', '01a2d535-ea96-72bd-852a-9f4a031acc7d', '{"token":"f4e75197-48b6-4205-9797-4c9bef8bed8c"}', '{"tenant":"acme","correlationId":"a5fb53b8-ffdd-4c9d-b91c-3c92733a09f4","causationId":"01a2d535-ea97-71a9-91fc-11911c979f16"}', '[]', NULL);
INSERT INTO vicander.timers VALUES (-6704159391648542740, '2027-01-02 07:04:00.251+00', '01a2d535-eb86-73f5-8698-b4c2533da459', 1, '\x5cc54d9a46303a72ee6dc88b761091cd06d946248fdc0581b97ea9e397226bae', '', 'answer', 'todo.inviting:timeout', 'todo.inviting', '01a2d535-eacb-70d7-a9a9-2f726850a2b8', '{"name":"answer","token":"93ce44d7-8a0e-427c-bfd0-932a41ecdde0"}', '{"tenant":"acme","correlationId":"b5dd85b4-46e9-4a8b-8582-025437361583","causationId":"01a2d535-eacc-75d0-8968-2a4ddc01d67a"}', '[]', NULL);
INSERT INTO vicander.timers VALUES (1275124403668408650, '2027-01-02 07:03:30.572918+00', '01a2d535-ec09-769d-80f4-0dab73fc0686', 1, '\x7759bc5599330563d1bfee43b6e25f3804b4f27f4506d7b026a96a383aae9b89', '', 'reminder:01a2d535-ebf8-7029-aa94-70f6789d8102', 'todo.reminder_due', 'TodoList', '01a2d535-ea6b-7512-9610-c54ee6bfca0f', '{"itemId":"01a2d535-ebf8-7029-aa94-70f6789d8102","at":"2000-01-01T00:00:00.000000Z"}', '{"tenant":"acme","correlationId":"4b147bf6-14be-412f-868f-f58310ab937a"}', '[]', NULL);
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 4, true);
SELECT pg_catalog.setval('vicander.domain_events_position_seq', 41, true);
SELECT pg_catalog.setval('vicander.handlers_id_seq', 9, true);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_tenant_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY public.inviting
    ADD CONSTRAINT inviting_tenant_pkey PRIMARY KEY (tenant, key);
ALTER TABLE ONLY public.list_activity
    ADD CONSTRAINT list_activity_tenant_pkey PRIMARY KEY (tenant, list_id);
ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_tenant_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY public.todo_lists
    ADD CONSTRAINT todo_lists_tenant_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_tenant_pkey PRIMARY KEY (tenant, id);
ALTER TABLE ONLY vicander.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY (minute, handler_id);
ALTER TABLE ONLY vicander.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (stream, handler_id, "position");
ALTER TABLE ONLY vicander.domain_events
    ADD CONSTRAINT domain_events_id_key UNIQUE (id);
ALTER TABLE ONLY vicander.domain_events
    ADD CONSTRAINT domain_events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY vicander.handlers
    ADD CONSTRAINT handlers_name_key UNIQUE (name);
ALTER TABLE ONLY vicander.handlers
    ADD CONSTRAINT handlers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY vicander.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (scope_hash);
ALTER TABLE ONLY vicander.inbox_keys
    ADD CONSTRAINT inbox_keys_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY vicander.outcomes
    ADD CONSTRAINT outcomes_pkey PRIMARY KEY ("position", handler_id);
ALTER TABLE ONLY vicander.permits
    ADD CONSTRAINT permits_pkey PRIMARY KEY (handler_id, tenant, expires_at);
ALTER TABLE ONLY vicander.pruned_events
    ADD CONSTRAINT pruned_events_pkey PRIMARY KEY (type);
ALTER TABLE ONLY vicander.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY vicander.schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY vicander.stream_locks
    ADD CONSTRAINT stream_locks_pkey PRIMARY KEY (stream);
ALTER TABLE ONLY vicander.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (type, handler_id);
ALTER TABLE ONLY vicander.tenant_scopes
    ADD CONSTRAINT tenant_scopes_pkey PRIMARY KEY (name);
ALTER TABLE ONLY vicander.timers
    ADD CONSTRAINT timers_pkey PRIMARY KEY (stream, name);
ALTER TABLE ONLY vicander.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX invitations_tenant_email_idx ON public.invitations USING btree (tenant, email, id);
CREATE INDEX invitations_tenant_list_id_idx ON public.invitations USING btree (tenant, list_id, id);
CREATE INDEX inviting_tenant_copies_idx ON public.inviting USING btree (tenant, copies, key);
CREATE INDEX inviting_tenant_created_at_idx ON public.inviting USING btree (tenant, created_at, key);
CREATE INDEX inviting_tenant_status_idx ON public.inviting USING btree (tenant, status, key);
CREATE INDEX inviting_tenant_unclaimed_idx ON public.inviting USING btree (tenant, unclaimed, key);
CREATE INDEX notifications_tenant_list_id_idx ON public.notifications USING btree (tenant, list_id, id);
CREATE INDEX notifications_tenant_user_id_created_at_idx ON public.notifications USING btree (tenant, user_id, created_at, id);
CREATE INDEX todo_lists_tenant_owner_id_idx ON public.todo_lists USING btree (tenant, owner_id, id);
CREATE UNIQUE INDEX users_tenant_email_key ON public.users USING btree (tenant, email);
CREATE INDEX deliveries_state_idx ON vicander.deliveries USING btree (state, handler_id, due_at) WHERE (state <> 'pending'::text);
CREATE INDEX deliveries_turn_idx ON vicander.deliveries USING btree (handler_id, tenant, stream, "position") WHERE (state = 'pending'::text);
CREATE INDEX domain_events_aggregate_id_idx ON vicander.domain_events USING btree (hashtextextended(aggregate_id, (0)::bigint));
CREATE INDEX domain_events_causation_idx ON vicander.domain_events USING btree (hashtextextended((context ->> 'causationId'::text), (0)::bigint)) WHERE ((context ->> 'causationId'::text) IS NOT NULL);
CREATE INDEX domain_events_type_idx ON vicander.domain_events USING btree (type, "position");
CREATE INDEX idempotency_keys_created_at_idx ON vicander.idempotency_keys USING btree (created_at);
CREATE INDEX inbox_keys_expires_at_idx ON vicander.inbox_keys USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX outcomes_state_idx ON vicander.outcomes USING btree (state, handler_id);
CREATE INDEX timers_due_at_idx ON vicander.timers USING btree (due_at);
CREATE TRIGGER queue_events AFTER INSERT ON vicander.domain_events REFERENCING NEW TABLE AS inserted FOR EACH STATEMENT EXECUTE FUNCTION vicander.queue_events();
CREATE TRIGGER skip_row INSTEAD OF INSERT ON vicander.pending FOR EACH ROW EXECUTE FUNCTION vicander.skip_row();
ALTER TABLE ONLY vicander.subscriptions
    ADD CONSTRAINT subscriptions_handler_id_fkey FOREIGN KEY (handler_id) REFERENCES vicander.handlers(id) ON DELETE CASCADE;


-- PostgreSQL database dump complete
