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
CREATE FUNCTION vicander.claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[], p_worker uuid, p_proven integer) RETURNS SETOF text
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_untried integer[] := p_partitions;
  v_partition integer;
  v_marker uuid;
  v_marked bigint[];
begin
  if (select backfill_through from "vicander".handlers where id = p_handler) is not null then
    return next '{"backfill": true}';
    return;
  end if;
  loop
    v_partition := (
      select n from unnest(v_untried) with ordinality as listed (n, turn)
      where (select true from "vicander".pending where handler_id = p_handler and partition = n limit 1) order by turn limit 1
    );
    if v_partition is null then
      return next '{}';
      return;
    end if;
    v_untried := v_untried[array_position(v_untried, v_partition) + 1:];
    exit when pg_try_advisory_xact_lock("vicander".lock_class(), p_handler * 32 + v_partition);
  end loop;

  if exists (select from "vicander".held where state = 'done' and handler_id = p_handler and partition = v_partition) then
    perform "vicander".unpark(p_handler, array[v_partition], false);
    return next '{"again": true}';
    return;
  end if;

  -- A worker that has just started may be here because the last one died. Its mark would be on the first row.
  if p_proven & (1 << v_partition) = 0 then
    select m.worker, m.positions into v_marker, v_marked from "vicander".first_claims m
    where handler_id = p_handler and partition = v_partition and (
      select position from "vicander".pending where handler_id = p_handler and partition = v_partition order by position limit 1
    ) = any (m.positions);
    if v_marker <> p_worker then
      -- Earlier rows of the marked streams may have come back from "parked" since, and must stay ahead.
      v_marked := array(
        select position from "vicander".pending
        where handler_id = p_handler and partition = v_partition and position <= v_marked[cardinality(v_marked)]
        order by position
      );
      perform "vicander".set_aside(p_handler, p_ordered, array(
        select ctid from "vicander".pending where handler_id = p_handler and partition = v_partition and position = any (v_marked)
      ));
      update "vicander".held set lease_through = v_marked[cardinality(v_marked)]
      where position = any (v_marked) and handler_id = p_handler and state = 'waiting';
      delete from "vicander".first_claims where handler_id = p_handler and partition = v_partition;
      return next '{"again": true, "leasable": true}';
      return;
    elsif v_marker is null then
      insert into "vicander".first_claims values (p_handler, v_partition, array(
        select position from "vicander".pending where handler_id = p_handler and partition = v_partition
        order by position limit p_limits[v_partition + 1]
      ), p_worker)
      on conflict (handler_id, partition) do update set positions = excluded.positions, worker = excluded.worker;
      return next json_build_object('again', true, 'marked', v_partition, 'more', (
      select n from unnest(v_untried) with ordinality as listed (n, turn)
      where (select true from "vicander".pending where handler_id = p_handler and partition = n limit 1) order by turn limit 1
    ) is not null);
      return;
    end if;
  end if;

  return query with batch as materialized (
    select p.ctid as pending_row, case when e.position is not null then "vicander".event_json(e)::text end as event,
      e.version > coalesce((p_knows ->> e.type)::integer, 0) or p_ordered
        and (select true from "vicander".held h where h.stream = p.stream and h.handler_id = p_handler) is not null as blocked
    from (
      select ctid, position, stream from "vicander".pending where handler_id = p_handler and partition = v_partition
      order by position limit p_limits[v_partition + 1]
    ) p left join "vicander".domain_events e on e.position = p.position
  ), claimed as (
    delete from "vicander".pending
    where ctid = any (array(select pending_row from batch)) and not exists (select from batch where blocked)
  )
  select event from batch where event is not null and not exists (select from batch where blocked);
  if found then
    return next json_build_object('partition', v_partition, 'more', (
      select n from unnest(v_untried) with ordinality as listed (n, turn)
      where (select true from "vicander".pending where handler_id = p_handler and partition = n limit 1) order by turn limit 1
    ) is not null);
    return;
  end if;

  -- Some are behind a held row, or unknown here. Clear the way well ahead, so that this is seldom needed.
  perform "vicander".set_aside(p_handler, p_ordered, array(
    select ctid from (
      select p.ctid, p.stream, bool_or(e.version > coalesce((p_knows ->> e.type)::integer, 0))
        over (partition by case when p_ordered then p.stream else p.position end) as unknown
      from (
        select ctid, position, stream from "vicander".pending where handler_id = p_handler and partition = v_partition
        order by position limit greatest(p_limits[v_partition + 1], 1000)
      ) p left join "vicander".domain_events e on e.position = p.position
    ) w
    where unknown or p_ordered
      and (select true from "vicander".held h where h.stream = w.stream and h.handler_id = p_handler) is not null
  ));
  return next '{"again": true}';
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
CREATE FUNCTION vicander.lease(p_handler integer, p_knows jsonb, p_ordered boolean, p_admit boolean, p_suspects boolean, p_count integer, p_token uuid, p_lease_ms integer) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_now timestamptz := clock_timestamp();
  v_locked integer[];
  v_busy boolean;
  v_unparked boolean;
  v_rows tid[];
  v_leased json[] := '{}';
begin
  if (select backfill_through from "vicander".handlers where id = p_handler) is not null then
    return '{"backfill": true, "leased": []}';
  end if;
  with wanted as materialized (
    select distinct partition from "vicander".held where state = 'done' and handler_id = p_handler
  ), tried as materialized (
    select partition, pg_try_advisory_xact_lock("vicander".lock_class(), p_handler * 32 + partition) as locked from wanted
  )
  select array_agg(partition) filter (where locked), bool_or(not locked) into v_locked, v_busy from tried;
  v_unparked := v_locked is not null;
  if v_unparked then perform "vicander".unpark(p_handler, v_locked, p_admit); end if;

  for v_pass in 1..2 loop
    with leased as (
      update "vicander".held set state = 'running', token = p_token, due_at = v_now + p_lease_ms * interval '1 ms'
      where ctid = any (array(
        select h.ctid from "vicander".held h
        where state = 'waiting' and handler_id = p_handler and due_at <= v_now and (crashes >= 2) = p_suspects
          and (select e.version <= (p_knows ->> e.type)::integer from "vicander".domain_events e where e.position = h.position)
        order by due_at, position limit p_count - cardinality(v_leased) for update skip locked
      ))
      returning position, attempts
    )
    select v_leased || array_agg(json_build_array(l.attempts,
      (select "vicander".event_json(e) from "vicander".domain_events e where e.position = l.position)) order by l.position)
    into v_leased from leased l;
    exit when v_pass = 2 or not p_admit or cardinality(v_leased) = p_count;

    with wanted as materialized (
      select n from generate_series(0, 15) n
      where (select true from "vicander".pending where handler_id = p_handler and partition = n limit 1)
    ), tried as materialized (
      select n, pg_try_advisory_xact_lock("vicander".lock_class(), p_handler * 32 + n) as locked from wanted
    )
    select array_agg(n) filter (where locked), v_busy or bool_or(not locked) into v_locked, v_busy from tried;
    exit when v_locked is null;
    v_rows := array(
      select p.ctid from unnest(v_locked) n, lateral (
        select ctid from "vicander".pending where handler_id = p_handler and partition = n order by position limit 64
      ) p
    );
    perform "vicander".set_aside(p_handler, p_ordered, v_rows);
  end loop;

  return json_build_object('leased', v_leased, 'busy', v_busy,
    'moved', v_unparked or v_rows is not null, 'nextDueMs', (
      select extract(epoch from due_at - v_now) * 1000 from "vicander".held
      where state = 'waiting' and handler_id = p_handler and due_at > v_now order by due_at limit 1
    ));
end$$;
CREATE FUNCTION vicander.lock_class() RETURNS integer
    LANGUAGE sql STABLE
    AS $$ select '"vicander".pending'::regclass::oid::integer $$;
CREATE FUNCTION vicander.set_aside(p_handler integer, p_ordered boolean, p_rows tid[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
  with moved as (
    delete from "vicander".pending where ctid = any (p_rows) returning partition, position, stream
  ), sorted as (
    select m.*, not p_ordered or (
      m.position = min(m.position) over (partition by m.stream)
      and (select true from "vicander".held h where h.stream = m.stream and h.handler_id = p_handler) is null
    ) as leads
    from moved m
  ), leading_rows as (
    insert into "vicander".held (handler_id, partition, position, stream)
    select p_handler, partition, position, case when p_ordered then stream end from sorted where leads
  )
  insert into "vicander".parked (handler_id, stream, position) select p_handler, stream, position from sorted where not leads;
end$$;
CREATE FUNCTION vicander.settle(p_handler integer, p_endings jsonb) RETURNS bigint[]
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_ending record;
  v_held "vicander".held;
  v_settled bigint[] := '{}';
begin
  for v_ending in
    select * from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, outcome text, error text, "waitMs" float8, crashed boolean)
    order by position
  loop
    update "vicander".held set
      state = case when v_ending.outcome in ('ok', 'rejected') then 'done'
        when v_ending.outcome = 'dead' then 'dead' else 'waiting' end,
      token = null,
      due_at = clock_timestamp() + coalesce(v_ending."waitMs", 0) * interval '1 ms',
      attempts = attempts + (v_ending.outcome <> 'released')::integer,
      crashes = case when v_ending.crashed then crashes + 1 when v_ending.outcome = 'released' then crashes else 0 end,
      failed_at = case when v_ending.error is null then failed_at else clock_timestamp() end,
      last_error = coalesce(v_ending.error, last_error)
    where position = v_ending.position and handler_id = p_handler and token = v_ending.token
      and (v_ending.crashed is not true or due_at < clock_timestamp())
    returning * into v_held;
    continue when not found;
    v_settled := v_settled || v_held.position;

    if v_ending.outcome = 'rejected' or (v_ending.outcome = 'ok' and v_held.replays > 0) then
      insert into "vicander".outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
      values (v_held.position, p_handler, v_held.failed_at, v_held.attempts, v_held.replays, v_ending.outcome <> 'ok',
        case when v_ending.outcome = 'ok' then 'replayed' else 'rejected' end, v_held.last_error)
      on conflict (position, handler_id) do update set
        failed_at = excluded.failed_at, attempts = excluded.attempts, replays = outcomes.replays + excluded.replays,
        rejection = excluded.rejection, state = excluded.state, last_error = excluded.last_error;
    end if;
  end loop;
  return v_settled;
end$$;
CREATE FUNCTION vicander.settle_claim(p_handler integer, p_partition integer, p_ordered boolean, p_ending jsonb) RETURNS boolean
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_position bigint := p_ending ->> 'position';
  v_token uuid := gen_random_uuid();
  v_row tid;
begin
  perform pg_advisory_xact_lock("vicander".lock_class(), p_handler * 32 + p_partition);
  select ctid into v_row from "vicander".pending
  where handler_id = p_handler and partition = p_partition and position = v_position;
  if not found then return false; end if;
  perform "vicander".set_aside(p_handler, p_ordered, array[v_row]);
  update "vicander".held set token = v_token where position = v_position and handler_id = p_handler;
  return "vicander".settle(p_handler, jsonb_build_array(p_ending || jsonb_build_object('token', v_token))) <> '{}';
end$$;
CREATE FUNCTION vicander.unpark(p_handler integer, p_partitions integer[], p_one_by_one boolean) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_streams bigint[];
  v_throughs bigint[];
begin
  with finished as (
    delete from "vicander".held where state = 'done' and handler_id = p_handler and partition = any (p_partitions)
    returning stream, lease_through
  )
  select array_agg(stream), array_agg(lease_through) into v_streams, v_throughs from finished where stream is not null;
  if v_streams is null then return; end if;

  with promoted as materialized (
    select k.ctid as parked_row, k.position, f.stream, f.through from unnest(v_streams, v_throughs) f (stream, through),
      lateral (
        select ctid, position from "vicander".parked where stream = f.stream and handler_id = p_handler order by position limit 1
      ) k
    where p_one_by_one or k.position <= f.through
  ), moved as (
    delete from "vicander".parked where ctid = any (array(select parked_row from promoted))
  )
  insert into "vicander".held (handler_id, partition, position, stream, lease_through)
  select p_handler, stream & 15, position, stream, through from promoted;
  if p_one_by_one then return; end if;

  with moved as (
    delete from "vicander".parked where handler_id = p_handler and stream = any (array(
      select f.stream from unnest(v_streams) f (stream)
      where (select true from "vicander".held h where h.stream = f.stream and h.handler_id = p_handler) is null
    ))
    returning stream, position
  )
  insert into "vicander".pending (handler_id, partition, position, stream)
  select p_handler, stream & 15, position, stream from moved;
end$$;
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
CREATE TABLE public.list_activity (
    list_id uuid NOT NULL,
    items_added bigint DEFAULT 0 NOT NULL,
    items_completed bigint DEFAULT 0 NOT NULL,
    last_activity_at timestamp(6) with time zone
);
CREATE TABLE public.todo_lists (
    id uuid NOT NULL,
    owner_id uuid NOT NULL,
    name text NOT NULL,
    items jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL
);
CREATE TABLE public.users (
    id uuid NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    completed_tasks bigint DEFAULT 0 NOT NULL,
    achievements jsonb DEFAULT '[]'::jsonb NOT NULL,
    created_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    updated_at timestamp(6) with time zone DEFAULT now() NOT NULL,
    version bigint DEFAULT 1 NOT NULL
);
CREATE TABLE vicander.activity (
    minute timestamp with time zone NOT NULL,
    handler_id integer NOT NULL,
    ok integer NOT NULL,
    rejected integer NOT NULL,
    failed integer NOT NULL
);
ALTER TABLE vicander.domain_events ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME vicander.domain_events_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE vicander.first_claims (
    handler_id integer NOT NULL,
    partition integer NOT NULL,
    positions bigint[] NOT NULL,
    worker uuid NOT NULL
);
CREATE TABLE vicander.handlers (
    id integer NOT NULL,
    name text NOT NULL,
    former_names text[] DEFAULT '{}'::text[] NOT NULL,
    kind text NOT NULL,
    backfill_after bigint DEFAULT 0 NOT NULL,
    backfill_through bigint
);
ALTER TABLE vicander.handlers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME vicander.handlers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE vicander.held (
    "position" bigint NOT NULL,
    stream bigint,
    lease_through bigint,
    handler_id integer NOT NULL,
    partition integer NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    failed_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    replays integer DEFAULT 0 NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    token uuid,
    last_error text,
    CONSTRAINT held_state_check CHECK ((state = ANY (ARRAY['waiting'::text, 'running'::text, 'done'::text, 'dead'::text, 'kept'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE TABLE vicander.idempotency_keys (
    scope_hash text NOT NULL,
    command text NOT NULL,
    input_hash text NOT NULL,
    result text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
CREATE TABLE vicander.parked (
    stream bigint NOT NULL,
    "position" bigint NOT NULL,
    handler_id integer NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE TABLE vicander.pending (
    handler_id integer NOT NULL,
    partition integer NOT NULL,
    "position" bigint NOT NULL,
    stream bigint NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000', autovacuum_vacuum_cost_delay='0', vacuum_truncate='false');
CREATE TABLE vicander.pruned_events (
    type text NOT NULL,
    count bigint NOT NULL,
    pruned_at timestamp with time zone DEFAULT now() NOT NULL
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
CREATE TABLE vicander.workers (
    id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    knows jsonb NOT NULL
);
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES (1, '347253403cfc64087445a302a01dd74eac0920f923bb3ae0474b35c4b6ef62a9', 1798259708873);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, 'de5d21662d973504235dc1c554fd92c579647d5e92edf7fe0593c82d3bcd7037', 1798259723557);
INSERT INTO public.list_activity VALUES ('01a2b1d2-a1e9-748a-9aac-594ac9f961be', 2, 2, '2026-12-26 10:08:21.034+00');
INSERT INTO public.list_activity VALUES ('01a2b1d2-a317-771d-b2dd-9f487ade59a0', 2, 2, '2026-12-26 10:08:21.339+00');
INSERT INTO public.list_activity VALUES ('01a2b1d2-a442-777a-bb53-73baad4cdbcc', 2, 2, '2026-12-26 10:08:21.601+00');
INSERT INTO public.todo_lists VALUES ('01a2b1d2-a4bd-73a8-937f-4f1ab8c316fe', '01a2b1d2-a4b1-7460-bf6f-314535251bd6', 'pending', '[{"id": "01a2b1d2-a4c2-7474-8137-2321bae5dcc5", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.699000Z", "updatedAt": "2026-12-26T10:08:21.706000Z", "completedAt": "2026-12-26T10:08:21.706000Z"}, {"id": "01a2b1d2-a4d1-702d-82d0-9c5d595c0258", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.713000Z", "updatedAt": "2026-12-26T10:08:21.722000Z", "completedAt": "2026-12-26T10:08:21.722000Z"}]', '2026-12-26 10:08:21.693+00', '2026-12-26 10:08:21.722+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b1d2-a1e9-748a-9aac-594ac9f961be', '01a2b1d2-a1bc-7149-83c2-07829f55de1d', 'delivered', '[{"id": "01a2b1d2-a1f7-71c9-a7bd-1ba3c5ec7a9b", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:20.984000Z", "updatedAt": "2026-12-26T10:08:21.010000Z", "completedAt": "2026-12-26T10:08:21.010000Z"}, {"id": "01a2b1d2-a21a-7537-a21d-9cf5d7ab3a86", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.019000Z", "updatedAt": "2026-12-26T10:08:21.034000Z", "completedAt": "2026-12-26T10:08:21.034000Z"}]', '2026-12-26 10:08:20.969+00', '2026-12-26 10:08:21.034+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b1d2-a317-771d-b2dd-9f487ade59a0', '01a2b1d2-a303-7673-b878-4256dbf09f82', 'dead', '[{"id": "01a2b1d2-a329-722d-a051-35d2eb8c41c8", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.289000Z", "updatedAt": "2026-12-26T10:08:21.302000Z", "completedAt": "2026-12-26T10:08:21.302000Z"}, {"id": "01a2b1d2-a342-7643-ba4c-203413c39459", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.314000Z", "updatedAt": "2026-12-26T10:08:21.339000Z", "completedAt": "2026-12-26T10:08:21.339000Z"}]', '2026-12-26 10:08:21.271+00', '2026-12-26 10:08:21.339+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b1d2-a442-777a-bb53-73baad4cdbcc', '01a2b1d2-a436-713b-a932-5f20f85e405f', 'held', '[{"id": "01a2b1d2-a448-71b8-b3ee-45293d418272", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.577000Z", "updatedAt": "2026-12-26T10:08:21.585000Z", "completedAt": "2026-12-26T10:08:21.585000Z"}, {"id": "01a2b1d2-a457-7164-8f3b-96512e224f89", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T10:08:21.591000Z", "updatedAt": "2026-12-26T10:08:21.601000Z", "completedAt": "2026-12-26T10:08:21.601000Z"}]', '2026-12-26 10:08:21.57+00', '2026-12-26 10:08:21.601+00', 5);
INSERT INTO public.users VALUES ('01a2b1d2-a1bc-7149-83c2-07829f55de1d', 'delivered', 'delivered@example.com', 2, '[{"code": "newbie", "awardedAt": "2026-12-26T10:08:21.168000Z"}]', '2026-12-26 10:08:20.928+00', '2026-12-26 10:08:21.168+00', 2);
INSERT INTO public.users VALUES ('01a2b1d2-a303-7673-b878-4256dbf09f82', 'dead', 'dead@example.com', 0, '[]', '2026-12-26 10:08:21.252+00', '2026-12-26 10:08:21.252+00', 1);
INSERT INTO public.users VALUES ('01a2b1d2-a436-713b-a932-5f20f85e405f', 'held', 'held@example.com', 0, '[]', '2026-12-26 10:08:21.558+00', '2026-12-26 10:08:21.558+00', 1);
INSERT INTO public.users VALUES ('01a2b1d2-a4b1-7460-bf6f-314535251bd6', 'pending', 'pending@example.com', 0, '[]', '2026-12-26 10:08:21.681+00', '2026-12-26 10:08:21.681+00', 1);
INSERT INTO vicander.activity VALUES ('2026-12-26 10:08:00+00', 1, 2, 0, 2);
INSERT INTO vicander.activity VALUES ('2026-12-26 10:08:00+00', 2, 15, 0, 0);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (1, 4643366563771793801, '2026-12-26 10:08:20.928+00', '2026-12-26 10:08:20.919155+00', '01a2b1d2-a1c4-7182-a798-3f9116283dc3', 1, 1, 'todo.user_registered', 'User', '01a2b1d2-a1bc-7149-83c2-07829f55de1d', '{"name":"delivered","email":"delivered@example.com"}', '{"correlationId":"4c90bc59-2704-498d-9769-0d8f99f6e277"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (2, -2150985659123073563, '2026-12-26 10:08:20.969+00', '2026-12-26 10:08:20.96488+00', '01a2b1d2-a1eb-75cb-bb4f-3c57f408002d', 1, 1, 'todo.list_created', 'TodoList', '01a2b1d2-a1e9-748a-9aac-594ac9f961be', '{"ownerId":"01a2b1d2-a1bc-7149-83c2-07829f55de1d","name":"delivered"}', '{"actor":"delivered","correlationId":"ee2e7645-445a-45c0-8cb8-3f63157fc316"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (3, -2150985659123073563, '2026-12-26 10:08:20.99+00', '2026-12-26 10:08:20.986918+00', '01a2b1d2-a1ff-7542-b1d8-cf5ca8567fd5', 2, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a1e9-748a-9aac-594ac9f961be', '{"itemId":"01a2b1d2-a1f7-71c9-a7bd-1ba3c5ec7a9b","title":"Café ☕"}', '{"correlationId":"7e53e421-d129-42ab-a56b-6a1fb28b32d3"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (4, -2150985659123073563, '2026-12-26 10:08:21.009+00', '2026-12-26 10:08:21.006987+00', '01a2b1d2-a213-736c-96b3-03935f6c2633', 3, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a1e9-748a-9aac-594ac9f961be', '{"itemId":"01a2b1d2-a1f7-71c9-a7bd-1ba3c5ec7a9b","ownerId":"01a2b1d2-a1bc-7149-83c2-07829f55de1d"}', '{"correlationId":"faee77f0-1129-468b-b653-450150b58bdd"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (5, -2150985659123073563, '2026-12-26 10:08:21.023+00', '2026-12-26 10:08:21.02149+00', '01a2b1d2-a21f-7016-8933-6c33deee569f', 4, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a1e9-748a-9aac-594ac9f961be', '{"itemId":"01a2b1d2-a21a-7537-a21d-9cf5d7ab3a86","title":"Don''t forget"}', '{"correlationId":"a5461c6a-c496-4a34-9825-c3b03b6bac71"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (6, -2150985659123073563, '2026-12-26 10:08:21.034+00', '2026-12-26 10:08:21.032283+00', '01a2b1d2-a22a-71fc-b501-9231f3012c6c', 5, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a1e9-748a-9aac-594ac9f961be', '{"itemId":"01a2b1d2-a21a-7537-a21d-9cf5d7ab3a86","ownerId":"01a2b1d2-a1bc-7149-83c2-07829f55de1d"}', '{"correlationId":"6e3256d2-45b6-4e30-a33d-d6729a6faa1f"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (7, 4643366563771793801, '2026-12-26 10:08:21.168+00', '2026-12-26 10:08:21.113501+00', '01a2b1d2-a2b1-736a-be62-d247664adb91', 2, 1, 'todo.achievement_earned', 'User', '01a2b1d2-a1bc-7149-83c2-07829f55de1d', '{"code":"newbie"}', '{"correlationId":"faee77f0-1129-468b-b653-450150b58bdd","causationId":"01a2b1d2-a213-736c-96b3-03935f6c2633"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (8, -6359014242065126220, '2026-12-26 10:08:21.252+00', '2026-12-26 10:08:21.250789+00', '01a2b1d2-a305-75e8-aa34-eca324da8940', 1, 1, 'todo.user_registered', 'User', '01a2b1d2-a303-7673-b878-4256dbf09f82', '{"name":"dead","email":"dead@example.com"}', '{"correlationId":"1868d955-54a7-4a67-8560-02f710258e75"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (9, 3043659508217262801, '2026-12-26 10:08:21.271+00', '2026-12-26 10:08:21.2692+00', '01a2b1d2-a318-70bf-9974-39885a1f53ce', 1, 1, 'todo.list_created', 'TodoList', '01a2b1d2-a317-771d-b2dd-9f487ade59a0', '{"ownerId":"01a2b1d2-a303-7673-b878-4256dbf09f82","name":"dead"}', '{"actor":"dead","correlationId":"ea496807-9e91-4c2d-9c54-cfa612954b51"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (10, 3043659508217262801, '2026-12-26 10:08:21.292+00', '2026-12-26 10:08:21.290966+00', '01a2b1d2-a32c-73a3-b5e7-34099b058eac', 2, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a317-771d-b2dd-9f487ade59a0', '{"itemId":"01a2b1d2-a329-722d-a051-35d2eb8c41c8","title":"Café ☕"}', '{"correlationId":"e4d72061-f670-4819-8f3a-9b06218c7ca3"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (11, 3043659508217262801, '2026-12-26 10:08:21.302+00', '2026-12-26 10:08:21.300881+00', '01a2b1d2-a337-75ab-8e8d-0b4bd82dbfc8', 3, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a317-771d-b2dd-9f487ade59a0', '{"itemId":"01a2b1d2-a329-722d-a051-35d2eb8c41c8","ownerId":"01a2b1d2-a303-7673-b878-4256dbf09f82"}', '{"correlationId":"16d6007d-9b5f-40f4-91a1-8db909f175e9"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (12, 3043659508217262801, '2026-12-26 10:08:21.321+00', '2026-12-26 10:08:21.315812+00', '01a2b1d2-a349-71b1-b89a-f0f1706ab181', 4, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a317-771d-b2dd-9f487ade59a0', '{"itemId":"01a2b1d2-a342-7643-ba4c-203413c39459","title":"Don''t forget"}', '{"correlationId":"164e9db0-9616-4e14-9f5e-2cd668928127"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (13, 3043659508217262801, '2026-12-26 10:08:21.339+00', '2026-12-26 10:08:21.338605+00', '01a2b1d2-a35c-708e-b59b-6e598144cb81', 5, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a317-771d-b2dd-9f487ade59a0', '{"itemId":"01a2b1d2-a342-7643-ba4c-203413c39459","ownerId":"01a2b1d2-a303-7673-b878-4256dbf09f82"}', '{"correlationId":"4cda5c29-c0ef-421b-ab45-c972bdf01408"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (14, -7888559204492700092, '2026-12-26 10:08:21.558+00', '2026-12-26 10:08:21.557107+00', '01a2b1d2-a436-713b-a932-604e15490e2b', 1, 1, 'todo.user_registered', 'User', '01a2b1d2-a436-713b-a932-5f20f85e405f', '{"name":"held","email":"held@example.com"}', '{"correlationId":"ed7420da-e8bd-4a1a-b211-7423aa242ca9"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (15, -1422446068726073979, '2026-12-26 10:08:21.57+00', '2026-12-26 10:08:21.569107+00', '01a2b1d2-a443-754f-9fb8-47b9865e23f6', 1, 1, 'todo.list_created', 'TodoList', '01a2b1d2-a442-777a-bb53-73baad4cdbcc', '{"ownerId":"01a2b1d2-a436-713b-a932-5f20f85e405f","name":"held"}', '{"actor":"held","correlationId":"4ed810cd-f9c5-4f99-b253-dc311c8648b0"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (16, -1422446068726073979, '2026-12-26 10:08:21.579+00', '2026-12-26 10:08:21.578083+00', '01a2b1d2-a44b-717a-a763-9eddedb48a52', 2, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a442-777a-bb53-73baad4cdbcc', '{"itemId":"01a2b1d2-a448-71b8-b3ee-45293d418272","title":"Café ☕"}', '{"correlationId":"354e81c1-e56b-495c-9f81-3f493e36ab17"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (17, -1422446068726073979, '2026-12-26 10:08:21.584+00', '2026-12-26 10:08:21.583568+00', '01a2b1d2-a451-7785-99a3-deefb0397757', 3, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a442-777a-bb53-73baad4cdbcc', '{"itemId":"01a2b1d2-a448-71b8-b3ee-45293d418272","ownerId":"01a2b1d2-a436-713b-a932-5f20f85e405f"}', '{"correlationId":"8127a026-ef1e-400b-be7b-0dfddae82657"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (18, -1422446068726073979, '2026-12-26 10:08:21.593+00', '2026-12-26 10:08:21.592285+00', '01a2b1d2-a459-7273-b6b0-49703010244d', 4, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a442-777a-bb53-73baad4cdbcc', '{"itemId":"01a2b1d2-a457-7164-8f3b-96512e224f89","title":"Don''t forget"}', '{"correlationId":"ff55c304-da2c-4725-bd3c-2eab7b2d4f1d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (19, -1422446068726073979, '2026-12-26 10:08:21.601+00', '2026-12-26 10:08:21.599527+00', '01a2b1d2-a461-7543-8519-f69c723e64dc', 5, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a442-777a-bb53-73baad4cdbcc', '{"itemId":"01a2b1d2-a457-7164-8f3b-96512e224f89","ownerId":"01a2b1d2-a436-713b-a932-5f20f85e405f"}', '{"correlationId":"789a9496-3410-45dc-b790-f042eb2ae7cd"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (20, -4483031489772305150, '2026-12-26 10:08:21.681+00', '2026-12-26 10:08:21.680533+00', '01a2b1d2-a4b1-7460-bf6f-35ab835a30e2', 1, 1, 'todo.user_registered', 'User', '01a2b1d2-a4b1-7460-bf6f-314535251bd6', '{"name":"pending","email":"pending@example.com"}', '{"correlationId":"cb5b5ec1-5275-4f0d-974c-6537c22149b6"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (21, -2895791365414621779, '2026-12-26 10:08:21.693+00', '2026-12-26 10:08:21.692171+00', '01a2b1d2-a4be-7556-9eae-ad093b0575e1', 1, 1, 'todo.list_created', 'TodoList', '01a2b1d2-a4bd-73a8-937f-4f1ab8c316fe', '{"ownerId":"01a2b1d2-a4b1-7460-bf6f-314535251bd6","name":"pending"}', '{"actor":"pending","correlationId":"f6400965-2f8f-4d40-97e0-e8b604330cc1"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (22, -2895791365414621779, '2026-12-26 10:08:21.7+00', '2026-12-26 10:08:21.699857+00', '01a2b1d2-a4c4-73f0-b9c9-407bc4b92a4c', 2, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a4bd-73a8-937f-4f1ab8c316fe', '{"itemId":"01a2b1d2-a4c2-7474-8137-2321bae5dcc5","title":"Café ☕"}', '{"correlationId":"a6e78a13-fe32-4453-b6d5-7e45cf5b6c13"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (23, -2895791365414621779, '2026-12-26 10:08:21.705+00', '2026-12-26 10:08:21.704846+00', '01a2b1d2-a4ca-7498-9040-1dcc080675e1', 3, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a4bd-73a8-937f-4f1ab8c316fe', '{"itemId":"01a2b1d2-a4c2-7474-8137-2321bae5dcc5","ownerId":"01a2b1d2-a4b1-7460-bf6f-314535251bd6"}', '{"correlationId":"8b2f5c90-cc20-417b-8476-a88c603bc61a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (24, -2895791365414621779, '2026-12-26 10:08:21.715+00', '2026-12-26 10:08:21.714651+00', '01a2b1d2-a4d3-726f-94c5-0a29b91f6b0d', 4, 1, 'todo.item_added', 'TodoList', '01a2b1d2-a4bd-73a8-937f-4f1ab8c316fe', '{"itemId":"01a2b1d2-a4d1-702d-82d0-9c5d595c0258","title":"Don''t forget"}', '{"correlationId":"8467ef6c-4631-423b-ba17-897a58919d7a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (25, -2895791365414621779, '2026-12-26 10:08:21.722+00', '2026-12-26 10:08:21.721509+00', '01a2b1d2-a4da-740d-94b7-8dc15923963d', 5, 1, 'todo.item_completed', 'TodoList', '01a2b1d2-a4bd-73a8-937f-4f1ab8c316fe', '{"itemId":"01a2b1d2-a4d1-702d-82d0-9c5d595c0258","ownerId":"01a2b1d2-a4b1-7460-bf6f-314535251bd6"}', '{"correlationId":"97179bc7-a9fd-4232-b073-1eb6f0cb0510"}', '[]', NULL);
INSERT INTO vicander.first_claims VALUES (1, 1, '{11}', '8f0d2375-a563-42f8-8444-61e28cb1ce3a');
INSERT INTO vicander.first_claims VALUES (2, 1, '{9,10,11,12,13}', '8f0d2375-a563-42f8-8444-61e28cb1ce3a');
INSERT INTO vicander.first_claims VALUES (1, 5, '{17}', 'bfd94c52-49b3-49ef-9e88-ec2dd917a6e7');
INSERT INTO vicander.first_claims VALUES (2, 5, '{15,16,17,18,19}', 'bfd94c52-49b3-49ef-9e88-ec2dd917a6e7');
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (1, 'todo.award_achievements', '{}', 'handler', 0, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (2, 'ListActivity', '{}', 'projection', 0, NULL);
INSERT INTO vicander.held VALUES (11, 3043659508217262801, NULL, 1, 1, '2026-12-26 10:08:21.435219+00', '2026-12-26 10:08:21.435221+00', 1, 0, 0, 'dead', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.held VALUES (17, -1422446068726073979, NULL, 1, 5, '2026-12-26 10:08:23.655772+00', '2026-12-26 10:08:21.655774+00', 1, 0, 0, 'waiting', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.idempotency_keys VALUES ('SDyc6X7mg9pMk_oP6F-ra41Tbi3WM7WXYESlHJSQ13w', 'RegisterUser', '00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50', '{"value":["model","User",{"id":"01a2b1d2-a1bc-7149-83c2-07829f55de1d","name":"delivered","email":"delivered@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T10:08:20.928000Z","updatedAt":"2026-12-26T10:08:20.928000Z","version":1}]}', '2026-12-26 10:08:20.919155+00');
INSERT INTO vicander.idempotency_keys VALUES ('XqJ2VaDkFYPspnrrmGwL8G9cU7VmoeaBJaosgWUABeE', 'RegisterUser', 'b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54', '{"value":["model","User",{"id":"01a2b1d2-a303-7673-b878-4256dbf09f82","name":"dead","email":"dead@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T10:08:21.252000Z","updatedAt":"2026-12-26T10:08:21.252000Z","version":1}]}', '2026-12-26 10:08:21.250789+00');
INSERT INTO vicander.idempotency_keys VALUES ('3PXlICWOZAQ7JDvWKr0jEq-qs_Njs1wqOZ6RQQZ8wVo', 'RegisterUser', 'd4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646', '{"value":["model","User",{"id":"01a2b1d2-a436-713b-a932-5f20f85e405f","name":"held","email":"held@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T10:08:21.558000Z","updatedAt":"2026-12-26T10:08:21.558000Z","version":1}]}', '2026-12-26 10:08:21.557107+00');
INSERT INTO vicander.idempotency_keys VALUES ('NOC5S67DdaOfvocnUqlZep7QFJ2obbExdEOkgIlNVVA', 'RegisterUser', '6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d', '{"value":["model","User",{"id":"01a2b1d2-a4b1-7460-bf6f-314535251bd6","name":"pending","email":"pending@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T10:08:21.681000Z","updatedAt":"2026-12-26T10:08:21.681000Z","version":1}]}', '2026-12-26 10:08:21.680533+00');
INSERT INTO vicander.parked VALUES (3043659508217262801, 13, 1);
INSERT INTO vicander.parked VALUES (-1422446068726073979, 19, 1);
INSERT INTO vicander.pending VALUES (2, 13, 21, -2895791365414621779);
INSERT INTO vicander.pending VALUES (2, 13, 22, -2895791365414621779);
INSERT INTO vicander.pending VALUES (1, 13, 23, -2895791365414621779);
INSERT INTO vicander.pending VALUES (2, 13, 23, -2895791365414621779);
INSERT INTO vicander.pending VALUES (2, 13, 24, -2895791365414621779);
INSERT INTO vicander.pending VALUES (1, 13, 25, -2895791365414621779);
INSERT INTO vicander.pending VALUES (2, 13, 25, -2895791365414621779);
INSERT INTO vicander.schema_version VALUES (1, 1);
INSERT INTO vicander.subscriptions VALUES ('todo.item_completed', 1, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.list_created', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_renamed', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_added', 2, 0);
INSERT INTO vicander.subscriptions VALUES ('todo.item_completed', 2, 0);
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 2, true);
SELECT pg_catalog.setval('vicander.domain_events_position_seq', 25, true);
SELECT pg_catalog.setval('vicander.handlers_id_seq', 2, true);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.list_activity
    ADD CONSTRAINT list_activity_pkey PRIMARY KEY (list_id);
ALTER TABLE ONLY public.todo_lists
    ADD CONSTRAINT todo_lists_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY vicander.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY (minute, handler_id);
ALTER TABLE ONLY vicander.domain_events
    ADD CONSTRAINT domain_events_id_key UNIQUE (id);
ALTER TABLE ONLY vicander.domain_events
    ADD CONSTRAINT domain_events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY vicander.first_claims
    ADD CONSTRAINT first_claims_pkey PRIMARY KEY (handler_id, partition);
ALTER TABLE ONLY vicander.handlers
    ADD CONSTRAINT handlers_name_key UNIQUE (name);
ALTER TABLE ONLY vicander.handlers
    ADD CONSTRAINT handlers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY vicander.held
    ADD CONSTRAINT held_pkey PRIMARY KEY ("position", handler_id);
ALTER TABLE ONLY vicander.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (scope_hash);
ALTER TABLE ONLY vicander.outcomes
    ADD CONSTRAINT outcomes_pkey PRIMARY KEY ("position", handler_id);
ALTER TABLE ONLY vicander.parked
    ADD CONSTRAINT parked_pkey PRIMARY KEY (stream, handler_id, "position");
ALTER TABLE ONLY vicander.pending
    ADD CONSTRAINT pending_pkey PRIMARY KEY (handler_id, partition, "position");
ALTER TABLE ONLY vicander.pruned_events
    ADD CONSTRAINT pruned_events_pkey PRIMARY KEY (type);
ALTER TABLE ONLY vicander.schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY vicander.stream_locks
    ADD CONSTRAINT stream_locks_pkey PRIMARY KEY (stream);
ALTER TABLE ONLY vicander.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (type, handler_id);
ALTER TABLE ONLY vicander.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX todo_lists_owner_id_idx ON public.todo_lists USING btree (owner_id, id);
CREATE UNIQUE INDEX users_email_key ON public.users USING btree (email);
CREATE INDEX domain_events_aggregate_id_idx ON vicander.domain_events USING btree (hashtextextended(aggregate_id, (0)::bigint));
CREATE INDEX domain_events_causation_idx ON vicander.domain_events USING btree (hashtextextended((context ->> 'causationId'::text), (0)::bigint)) WHERE ((context ->> 'causationId'::text) IS NOT NULL);
CREATE INDEX domain_events_type_idx ON vicander.domain_events USING btree (type, "position");
CREATE INDEX held_state_idx ON vicander.held USING btree (state, handler_id, due_at, "position") WHERE (state IS NOT NULL);
CREATE UNIQUE INDEX held_stream_idx ON vicander.held USING btree (stream, handler_id) WHERE (stream IS NOT NULL);
CREATE INDEX idempotency_keys_created_at_idx ON vicander.idempotency_keys USING btree (created_at);
CREATE INDEX outcomes_state_idx ON vicander.outcomes USING btree (state, handler_id);
ALTER TABLE ONLY vicander.subscriptions
    ADD CONSTRAINT subscriptions_handler_id_fkey FOREIGN KEY (handler_id) REFERENCES vicander.handlers(id) ON DELETE CASCADE;


-- PostgreSQL database dump complete
