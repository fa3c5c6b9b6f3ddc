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
INSERT INTO drizzle.__drizzle_migrations VALUES (1, 'a61690dfc09d37fd15bd106efaa3cb60c1648bdf2ae32ca418d8a0646e6f1a10', 1798259708873);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, 'de5d21662d973504235dc1c554fd92c579647d5e92edf7fe0593c82d3bcd7037', 1798259723557);
INSERT INTO public.list_activity VALUES ('01a2b175-eb32-7062-8ebc-bdb18f913a05', 2, 2, '2026-12-26 08:27:04.934+00');
INSERT INTO public.list_activity VALUES ('01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', 2, 2, '2026-12-26 08:27:05.086+00');
INSERT INTO public.list_activity VALUES ('01a2b175-ec5c-7320-ae6e-105711ec538b', 2, 2, '2026-12-26 08:27:05.194+00');
INSERT INTO public.todo_lists VALUES ('01a2b175-ecbe-74ab-8589-73f37491c736', '01a2b175-ecb1-7262-9b82-7b2a55a5665b', 'pending', '[{"id": "01a2b175-ecc5-734d-944c-5ab26cb43a80", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:05.285000Z", "updatedAt": "2026-12-26T08:27:05.290000Z", "completedAt": "2026-12-26T08:27:05.290000Z"}, {"id": "01a2b175-eccc-7209-b549-a09d6007c8a3", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:05.292000Z", "updatedAt": "2026-12-26T08:27:05.297000Z", "completedAt": "2026-12-26T08:27:05.297000Z"}]', '2026-12-26 08:27:05.278+00', '2026-12-26 08:27:05.297+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b175-eb32-7062-8ebc-bdb18f913a05', '01a2b175-eb0b-73cc-afd4-da7c830e6ba4', 'delivered', '[{"id": "01a2b175-eb3d-7476-a4b8-9e0e6c35add1", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:04.894000Z", "updatedAt": "2026-12-26T08:27:04.914000Z", "completedAt": "2026-12-26T08:27:04.914000Z"}, {"id": "01a2b175-eb5c-71b0-b5bf-83c00a477431", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:04.924000Z", "updatedAt": "2026-12-26T08:27:04.934000Z", "completedAt": "2026-12-26T08:27:04.934000Z"}]', '2026-12-26 08:27:04.883+00', '2026-12-26 08:27:04.934+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', '01a2b175-ebda-7389-832d-707946347a95', 'dead', '[{"id": "01a2b175-ebe8-7705-8a69-c3fd19fe5cb0", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:05.064000Z", "updatedAt": "2026-12-26T08:27:05.072000Z", "completedAt": "2026-12-26T08:27:05.072000Z"}, {"id": "01a2b175-ebf5-7488-bed8-f1add27fe302", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:05.078000Z", "updatedAt": "2026-12-26T08:27:05.086000Z", "completedAt": "2026-12-26T08:27:05.086000Z"}]', '2026-12-26 08:27:05.059+00', '2026-12-26 08:27:05.086+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b175-ec5c-7320-ae6e-105711ec538b', '01a2b175-ec57-71eb-81d5-bd1b1db030fa', 'held', '[{"id": "01a2b175-ec5e-7763-a945-62f04eda80e7", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:05.182000Z", "updatedAt": "2026-12-26T08:27:05.188000Z", "completedAt": "2026-12-26T08:27:05.188000Z"}, {"id": "01a2b175-ec66-777d-86bc-faeed467cf38", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T08:27:05.190000Z", "updatedAt": "2026-12-26T08:27:05.194000Z", "completedAt": "2026-12-26T08:27:05.194000Z"}]', '2026-12-26 08:27:05.18+00', '2026-12-26 08:27:05.194+00', 5);
INSERT INTO public.users VALUES ('01a2b175-eb0b-73cc-afd4-da7c830e6ba4', 'delivered', 'delivered@example.com', 2, '[{"code": "newbie", "awardedAt": "2026-12-26T08:27:05.001000Z"}]', '2026-12-26 08:27:04.846+00', '2026-12-26 08:27:05.001+00', 2);
INSERT INTO public.users VALUES ('01a2b175-ebda-7389-832d-707946347a95', 'dead', 'dead@example.com', 0, '[]', '2026-12-26 08:27:05.05+00', '2026-12-26 08:27:05.05+00', 1);
INSERT INTO public.users VALUES ('01a2b175-ec57-71eb-81d5-bd1b1db030fa', 'held', 'held@example.com', 0, '[]', '2026-12-26 08:27:05.175+00', '2026-12-26 08:27:05.175+00', 1);
INSERT INTO public.users VALUES ('01a2b175-ecb1-7262-9b82-7b2a55a5665b', 'pending', 'pending@example.com', 0, '[]', '2026-12-26 08:27:05.265+00', '2026-12-26 08:27:05.265+00', 1);
INSERT INTO vicander.activity VALUES ('2026-12-26 08:27:00+00', 1, 2, 0, 2);
INSERT INTO vicander.activity VALUES ('2026-12-26 08:27:00+00', 2, 15, 0, 0);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (1, -6811003534502260754, '2026-12-26 08:27:04.846+00', '2026-12-26 08:27:04.840734+00', '01a2b175-eb15-7004-b8b0-af5272667ba4', 1, 1, 'todo.user_registered', 'User', '01a2b175-eb0b-73cc-afd4-da7c830e6ba4', '{"name":"delivered","email":"delivered@example.com"}', '{"correlationId":"fef558f5-b739-428c-995c-ca23a369d2ed"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (2, 8572797959090398584, '2026-12-26 08:27:04.883+00', '2026-12-26 08:27:04.874986+00', '01a2b175-eb34-71fd-8c16-c69bfc1639dc', 1, 1, 'todo.list_created', 'TodoList', '01a2b175-eb32-7062-8ebc-bdb18f913a05', '{"ownerId":"01a2b175-eb0b-73cc-afd4-da7c830e6ba4","name":"delivered"}', '{"actor":"delivered","correlationId":"4f61b04e-40dd-4e88-b7f2-d41d9964c5bb"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (3, 8572797959090398584, '2026-12-26 08:27:04.899+00', '2026-12-26 08:27:04.896178+00', '01a2b175-eb43-7391-9877-c8a94754bc50', 2, 1, 'todo.item_added', 'TodoList', '01a2b175-eb32-7062-8ebc-bdb18f913a05', '{"itemId":"01a2b175-eb3d-7476-a4b8-9e0e6c35add1","title":"Café ☕"}', '{"correlationId":"8f5d4e5a-58f2-4cbd-ae00-82270fd5313d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (4, 8572797959090398584, '2026-12-26 08:27:04.912+00', '2026-12-26 08:27:04.908633+00', '01a2b175-eb52-715e-85da-206774ccfe9d', 3, 1, 'todo.item_completed', 'TodoList', '01a2b175-eb32-7062-8ebc-bdb18f913a05', '{"itemId":"01a2b175-eb3d-7476-a4b8-9e0e6c35add1","ownerId":"01a2b175-eb0b-73cc-afd4-da7c830e6ba4"}', '{"correlationId":"290dcd4e-98eb-4a6c-b7e5-6c16a9dbf1b5"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (5, 8572797959090398584, '2026-12-26 08:27:04.926+00', '2026-12-26 08:27:04.925574+00', '01a2b175-eb5f-72c6-9d7e-217410cd9828', 4, 1, 'todo.item_added', 'TodoList', '01a2b175-eb32-7062-8ebc-bdb18f913a05', '{"itemId":"01a2b175-eb5c-71b0-b5bf-83c00a477431","title":"Don''t forget"}', '{"correlationId":"441bfa34-62fd-4685-acee-f022979c0851"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (6, 8572797959090398584, '2026-12-26 08:27:04.934+00', '2026-12-26 08:27:04.932774+00', '01a2b175-eb66-7258-b4d6-ddea9330fb48', 5, 1, 'todo.item_completed', 'TodoList', '01a2b175-eb32-7062-8ebc-bdb18f913a05', '{"itemId":"01a2b175-eb5c-71b0-b5bf-83c00a477431","ownerId":"01a2b175-eb0b-73cc-afd4-da7c830e6ba4"}', '{"correlationId":"4311028d-3ebe-4452-8777-59c0c2e73580"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (7, -6811003534502260754, '2026-12-26 08:27:05.001+00', '2026-12-26 08:27:04.970127+00', '01a2b175-ebaa-76c3-bb9d-f261f4a06a81', 2, 1, 'todo.achievement_earned', 'User', '01a2b175-eb0b-73cc-afd4-da7c830e6ba4', '{"code":"newbie"}', '{"correlationId":"290dcd4e-98eb-4a6c-b7e5-6c16a9dbf1b5","causationId":"01a2b175-eb52-715e-85da-206774ccfe9d"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (8, -4867230258568694697, '2026-12-26 08:27:05.05+00', '2026-12-26 08:27:05.04984+00', '01a2b175-ebdb-778a-a101-d54e3bec710a', 1, 1, 'todo.user_registered', 'User', '01a2b175-ebda-7389-832d-707946347a95', '{"name":"dead","email":"dead@example.com"}', '{"correlationId":"e8a60aad-2f2b-448b-9c2f-dbe57cfbfeac"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (9, 1953178381763300753, '2026-12-26 08:27:05.059+00', '2026-12-26 08:27:05.057876+00', '01a2b175-ebe3-7716-adb8-d84574f2dd31', 1, 1, 'todo.list_created', 'TodoList', '01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', '{"ownerId":"01a2b175-ebda-7389-832d-707946347a95","name":"dead"}', '{"actor":"dead","correlationId":"19d3f03f-0090-4564-a46a-0401b7bba9e1"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (10, 1953178381763300753, '2026-12-26 08:27:05.066+00', '2026-12-26 08:27:05.065123+00', '01a2b175-ebea-715a-bbcb-1d012799d9cc', 2, 1, 'todo.item_added', 'TodoList', '01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', '{"itemId":"01a2b175-ebe8-7705-8a69-c3fd19fe5cb0","title":"Café ☕"}', '{"correlationId":"32ca91cf-872c-481b-98b7-e1feeb61a61b"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (11, 1953178381763300753, '2026-12-26 08:27:05.072+00', '2026-12-26 08:27:05.071652+00', '01a2b175-ebf1-7028-bc8a-a56730ecce10', 3, 1, 'todo.item_completed', 'TodoList', '01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', '{"itemId":"01a2b175-ebe8-7705-8a69-c3fd19fe5cb0","ownerId":"01a2b175-ebda-7389-832d-707946347a95"}', '{"correlationId":"6e514be3-a39b-48cc-9372-fb20f9fe393a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (12, 1953178381763300753, '2026-12-26 08:27:05.08+00', '2026-12-26 08:27:05.078889+00', '01a2b175-ebf8-7452-8ec4-31d4224ccfc2', 4, 1, 'todo.item_added', 'TodoList', '01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', '{"itemId":"01a2b175-ebf5-7488-bed8-f1add27fe302","title":"Don''t forget"}', '{"correlationId":"594c0031-a5e0-464a-8ac1-ebb67198f2c0"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (13, 1953178381763300753, '2026-12-26 08:27:05.086+00', '2026-12-26 08:27:05.08519+00', '01a2b175-ebfe-7745-a5d0-7c25647c849f', 5, 1, 'todo.item_completed', 'TodoList', '01a2b175-ebe2-71b7-a2ac-bf7fb0d681b5', '{"itemId":"01a2b175-ebf5-7488-bed8-f1add27fe302","ownerId":"01a2b175-ebda-7389-832d-707946347a95"}', '{"correlationId":"29d42c39-3a7a-445b-8237-cbb515382144"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (14, -1030641416978631340, '2026-12-26 08:27:05.175+00', '2026-12-26 08:27:05.174958+00', '01a2b175-ec57-71eb-81d5-c0136ce9d1b2', 1, 1, 'todo.user_registered', 'User', '01a2b175-ec57-71eb-81d5-bd1b1db030fa', '{"name":"held","email":"held@example.com"}', '{"correlationId":"f735a219-06ba-467f-b29f-023de8be3f4c"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (15, 802101606614005038, '2026-12-26 08:27:05.18+00', '2026-12-26 08:27:05.179495+00', '01a2b175-ec5c-7320-ae6e-140e02229c08', 1, 1, 'todo.list_created', 'TodoList', '01a2b175-ec5c-7320-ae6e-105711ec538b', '{"ownerId":"01a2b175-ec57-71eb-81d5-bd1b1db030fa","name":"held"}', '{"actor":"held","correlationId":"22a7ab18-a09a-4a5e-adee-26d98cae5d65"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (16, 802101606614005038, '2026-12-26 08:27:05.184+00', '2026-12-26 08:27:05.183317+00', '01a2b175-ec60-76aa-a878-785886a1f45f', 2, 1, 'todo.item_added', 'TodoList', '01a2b175-ec5c-7320-ae6e-105711ec538b', '{"itemId":"01a2b175-ec5e-7763-a945-62f04eda80e7","title":"Café ☕"}', '{"correlationId":"10351671-5dcf-4a49-bca6-1a6bc130b294"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (17, 802101606614005038, '2026-12-26 08:27:05.187+00', '2026-12-26 08:27:05.187253+00', '01a2b175-ec64-72b0-a537-28e27d2be75d', 3, 1, 'todo.item_completed', 'TodoList', '01a2b175-ec5c-7320-ae6e-105711ec538b', '{"itemId":"01a2b175-ec5e-7763-a945-62f04eda80e7","ownerId":"01a2b175-ec57-71eb-81d5-bd1b1db030fa"}', '{"correlationId":"a3e6439e-e9d5-4750-9aa6-a5f9dc6c99d9"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (18, 802101606614005038, '2026-12-26 08:27:05.191+00', '2026-12-26 08:27:05.191238+00', '01a2b175-ec67-7606-a9bd-56ad2377e469', 4, 1, 'todo.item_added', 'TodoList', '01a2b175-ec5c-7320-ae6e-105711ec538b', '{"itemId":"01a2b175-ec66-777d-86bc-faeed467cf38","title":"Don''t forget"}', '{"correlationId":"7b73aff1-4aad-4eba-976d-8c7045300abf"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (19, 802101606614005038, '2026-12-26 08:27:05.194+00', '2026-12-26 08:27:05.194076+00', '01a2b175-ec6a-72c2-b8df-0b2858999d8e', 5, 1, 'todo.item_completed', 'TodoList', '01a2b175-ec5c-7320-ae6e-105711ec538b', '{"itemId":"01a2b175-ec66-777d-86bc-faeed467cf38","ownerId":"01a2b175-ec57-71eb-81d5-bd1b1db030fa"}', '{"correlationId":"aa848c9e-3c80-4d3d-9614-a12b31811707"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (20, 8942657838908635901, '2026-12-26 08:27:05.265+00', '2026-12-26 08:27:05.264404+00', '01a2b175-ecb1-7262-9b82-7cdae9dea3cd', 1, 1, 'todo.user_registered', 'User', '01a2b175-ecb1-7262-9b82-7b2a55a5665b', '{"name":"pending","email":"pending@example.com"}', '{"correlationId":"c994a648-9432-4da2-9172-b3e6218b76bc"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (21, 2078207897584143680, '2026-12-26 08:27:05.278+00', '2026-12-26 08:27:05.271277+00', '01a2b175-ecbe-74ab-8589-74403b14fa0b', 1, 1, 'todo.list_created', 'TodoList', '01a2b175-ecbe-74ab-8589-73f37491c736', '{"ownerId":"01a2b175-ecb1-7262-9b82-7b2a55a5665b","name":"pending"}', '{"actor":"pending","correlationId":"e0f013ec-d0f8-4153-a8d7-bb297a9a6df5"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (22, 2078207897584143680, '2026-12-26 08:27:05.286+00', '2026-12-26 08:27:05.286136+00', '01a2b175-ecc6-7187-88d6-fa199890ab0d', 2, 1, 'todo.item_added', 'TodoList', '01a2b175-ecbe-74ab-8589-73f37491c736', '{"itemId":"01a2b175-ecc5-734d-944c-5ab26cb43a80","title":"Café ☕"}', '{"correlationId":"db668ac8-7a9b-40ca-ba82-a4d400a2934d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (23, 2078207897584143680, '2026-12-26 08:27:05.29+00', '2026-12-26 08:27:05.289518+00', '01a2b175-ecca-730b-afba-24bfa9ceed78', 3, 1, 'todo.item_completed', 'TodoList', '01a2b175-ecbe-74ab-8589-73f37491c736', '{"itemId":"01a2b175-ecc5-734d-944c-5ab26cb43a80","ownerId":"01a2b175-ecb1-7262-9b82-7b2a55a5665b"}', '{"correlationId":"59e48439-3de2-4602-aeaf-be6ea0d9147a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (24, 2078207897584143680, '2026-12-26 08:27:05.293+00', '2026-12-26 08:27:05.292899+00', '01a2b175-eccd-747e-8a40-5136de4d35b0', 4, 1, 'todo.item_added', 'TodoList', '01a2b175-ecbe-74ab-8589-73f37491c736', '{"itemId":"01a2b175-eccc-7209-b549-a09d6007c8a3","title":"Don''t forget"}', '{"correlationId":"b9e1cd40-3980-44bf-aa8f-1b4c91ae2d59"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (25, 2078207897584143680, '2026-12-26 08:27:05.297+00', '2026-12-26 08:27:05.296683+00', '01a2b175-ecd1-7038-bb37-708cc34cb7b3', 5, 1, 'todo.item_completed', 'TodoList', '01a2b175-ecbe-74ab-8589-73f37491c736', '{"itemId":"01a2b175-eccc-7209-b549-a09d6007c8a3","ownerId":"01a2b175-ecb1-7262-9b82-7b2a55a5665b"}', '{"correlationId":"f5d0930d-59b7-45a5-97d2-61960136c3c5"}', '[]', NULL);
INSERT INTO vicander.first_claims VALUES (1, 8, '{4}', '79fd9d24-07e0-4f75-b395-fc525dfdfbcd');
INSERT INTO vicander.first_claims VALUES (2, 8, '{2,3,4,5,6}', '79fd9d24-07e0-4f75-b395-fc525dfdfbcd');
INSERT INTO vicander.first_claims VALUES (2, 1, '{9,10,11,12,13}', '2f960b00-7b6a-4fcb-baf1-8da5c566d86e');
INSERT INTO vicander.first_claims VALUES (1, 1, '{11}', '2f960b00-7b6a-4fcb-baf1-8da5c566d86e');
INSERT INTO vicander.first_claims VALUES (1, 14, '{17}', '294dc535-9332-4fa5-a38b-d677557b0ceb');
INSERT INTO vicander.first_claims VALUES (2, 14, '{15,16,17,18,19}', '294dc535-9332-4fa5-a38b-d677557b0ceb');
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (1, 'todo.award_achievements', '{}', 'handler', 0, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (2, 'ListActivity', '{}', 'projection', 0, NULL);
INSERT INTO vicander.held VALUES (11, 1953178381763300753, NULL, 1, 1, '2026-12-26 08:27:05.14387+00', '2026-12-26 08:27:05.143871+00', 1, 0, 0, 'dead', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.held VALUES (17, 802101606614005038, NULL, 1, 14, '2026-12-26 08:27:07.222366+00', '2026-12-26 08:27:05.222367+00', 1, 0, 0, 'waiting', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.idempotency_keys VALUES ('SDyc6X7mg9pMk_oP6F-ra41Tbi3WM7WXYESlHJSQ13w', 'RegisterUser', '00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50', '{"value":["model","User",{"id":"01a2b175-eb0b-73cc-afd4-da7c830e6ba4","name":"delivered","email":"delivered@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T08:27:04.846000Z","updatedAt":"2026-12-26T08:27:04.846000Z","version":1}]}', '2026-12-26 08:27:04.840734+00');
INSERT INTO vicander.idempotency_keys VALUES ('XqJ2VaDkFYPspnrrmGwL8G9cU7VmoeaBJaosgWUABeE', 'RegisterUser', 'b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54', '{"value":["model","User",{"id":"01a2b175-ebda-7389-832d-707946347a95","name":"dead","email":"dead@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T08:27:05.050000Z","updatedAt":"2026-12-26T08:27:05.050000Z","version":1}]}', '2026-12-26 08:27:05.04984+00');
INSERT INTO vicander.idempotency_keys VALUES ('3PXlICWOZAQ7JDvWKr0jEq-qs_Njs1wqOZ6RQQZ8wVo', 'RegisterUser', 'd4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646', '{"value":["model","User",{"id":"01a2b175-ec57-71eb-81d5-bd1b1db030fa","name":"held","email":"held@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T08:27:05.175000Z","updatedAt":"2026-12-26T08:27:05.175000Z","version":1}]}', '2026-12-26 08:27:05.174958+00');
INSERT INTO vicander.idempotency_keys VALUES ('NOC5S67DdaOfvocnUqlZep7QFJ2obbExdEOkgIlNVVA', 'RegisterUser', '6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d', '{"value":["model","User",{"id":"01a2b175-ecb1-7262-9b82-7b2a55a5665b","name":"pending","email":"pending@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T08:27:05.265000Z","updatedAt":"2026-12-26T08:27:05.265000Z","version":1}]}', '2026-12-26 08:27:05.264404+00');
INSERT INTO vicander.parked VALUES (1953178381763300753, 13, 1);
INSERT INTO vicander.parked VALUES (802101606614005038, 19, 1);
INSERT INTO vicander.pending VALUES (2, 0, 21, 2078207897584143680);
INSERT INTO vicander.pending VALUES (2, 0, 22, 2078207897584143680);
INSERT INTO vicander.pending VALUES (1, 0, 23, 2078207897584143680);
INSERT INTO vicander.pending VALUES (2, 0, 23, 2078207897584143680);
INSERT INTO vicander.pending VALUES (2, 0, 24, 2078207897584143680);
INSERT INTO vicander.pending VALUES (1, 0, 25, 2078207897584143680);
INSERT INTO vicander.pending VALUES (2, 0, 25, 2078207897584143680);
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
