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
CREATE FUNCTION vicander.claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[], p_worker uuid, p_proven integer) RETURNS json
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  v_partition integer;
  v_marker uuid;
  v_marked bigint[];
  v_rows tid[];
  v_odd boolean;
  v_events json;
begin
  if (select backfill_through from "vicander".handlers where id = p_handler) is not null then
    return '{"backfill": true}';
  end if;
  foreach v_partition in array p_partitions loop
    continue when not exists (select from "vicander".pending where handler_id = p_handler and partition = v_partition);
    continue when not pg_try_advisory_xact_lock("vicander".lock_class(), p_handler * 32 + v_partition);

    if exists (select from "vicander".held where state = 'done' and handler_id = p_handler and partition = v_partition) then
      perform "vicander".unpark(p_handler, array[v_partition], false);
      return '{"again": true}';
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
        return '{"again": true, "leasable": true}';
      elsif v_marker is null then
        insert into "vicander".first_claims values (p_handler, v_partition, array(
          select position from "vicander".pending where handler_id = p_handler and partition = v_partition
          order by position limit p_limits[v_partition + 1]
        ), p_worker)
        on conflict (handler_id, partition) do update set positions = excluded.positions, worker = excluded.worker;
        return json_build_object('again', true, 'marked', v_partition);
      end if;
    end if;

    select array_agg(p.ctid),
      json_agg("vicander".event_json(e) order by p.position) filter (where e.position is not null),
      bool_or(e.version > coalesce((p_knows ->> e.type)::integer, 0) or p_ordered
        and (select true from "vicander".held h where h.stream = p.stream and h.handler_id = p_handler) is not null)
    into v_rows, v_events, v_odd
    from (
      select ctid, position, stream from "vicander".pending where handler_id = p_handler and partition = v_partition
      order by position limit p_limits[v_partition + 1]
    ) p left join "vicander".domain_events e on e.position = p.position;
    if v_rows is null then return '{"again": true}'; end if;

    -- Some are behind a held row, or unknown here. Clear the way well ahead, so that this is seldom needed.
    if v_odd then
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
      return '{"again": true}';
    end if;

    delete from "vicander".pending where ctid = any (v_rows);
    return json_build_object('partition', v_partition, 'events', v_events, 'more', exists (
      select from "vicander".pending where handler_id = p_handler and partition = any (array_remove(p_partitions, v_partition))
    ));
  end loop;
  return '{}';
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
    payload jsonb NOT NULL,
    context jsonb NOT NULL,
    lineage jsonb NOT NULL,
    trace_parent text
);
CREATE FUNCTION vicander.event_json(e vicander.domain_events) RETURNS json
    LANGUAGE sql STABLE
    AS $$
  select json_build_array(e.position, e.id, e.type, e.version, e.aggregate_type, e.aggregate_id, e.aggregate_version,
    to_char(e.occurred_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"'), e.payload, e.context, e.lineage,
    e.trace_parent)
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
INSERT INTO drizzle.__drizzle_migrations VALUES (1, '3c730605324bc19a07e744920a78588502eb478cc63683e96873c5a34d78d685', 1798259708873);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, 'de5d21662d973504235dc1c554fd92c579647d5e92edf7fe0593c82d3bcd7037', 1798259723557);
INSERT INTO public.list_activity VALUES ('01a2b0c0-01b7-736b-86a6-fa7afb641a33', 2, 2, '2026-12-26 05:08:23.256+00');
INSERT INTO public.list_activity VALUES ('01a2b0c0-04cd-713c-9d21-a610afe33bba', 2, 2, '2026-12-26 05:08:23.971+00');
INSERT INTO public.list_activity VALUES ('01a2b0c0-073d-7385-a3ee-3bfd2de3b067', 2, 2, '2026-12-26 05:08:24.599+00');
INSERT INTO public.todo_lists VALUES ('01a2b0c0-086a-7170-abee-86a24ba41551', '01a2b0c0-0855-704e-ae7c-1281c6e44487', 'pending', '[{"id": "01a2b0c0-0875-720d-b5fd-14312a77e5d1", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:24.821000Z", "updatedAt": "2026-12-26T05:08:24.830000Z", "completedAt": "2026-12-26T05:08:24.830000Z"}, {"id": "01a2b0c0-088a-7090-9932-47b5799d896e", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:24.842000Z", "updatedAt": "2026-12-26T05:08:24.869000Z", "completedAt": "2026-12-26T05:08:24.869000Z"}]', '2026-12-26 05:08:24.81+00', '2026-12-26 05:08:24.869+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0c0-01b7-736b-86a6-fa7afb641a33', '01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b', 'delivered', '[{"id": "01a2b0c0-01d2-7737-878f-b856aacaea52", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:23.123000Z", "updatedAt": "2026-12-26T05:08:23.199000Z", "completedAt": "2026-12-26T05:08:23.199000Z"}, {"id": "01a2b0c0-0237-75b1-9721-4fb822da926f", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:23.223000Z", "updatedAt": "2026-12-26T05:08:23.256000Z", "completedAt": "2026-12-26T05:08:23.256000Z"}]', '2026-12-26 05:08:23.095+00', '2026-12-26 05:08:23.256+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0c0-04cd-713c-9d21-a610afe33bba', '01a2b0c0-04ba-7253-9b1b-a784990d595b', 'dead', '[{"id": "01a2b0c0-04d8-7643-be8a-ae9351ebd595", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:23.896000Z", "updatedAt": "2026-12-26T05:08:23.932000Z", "completedAt": "2026-12-26T05:08:23.932000Z"}, {"id": "01a2b0c0-0500-72b0-860d-44167d5f29be", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:23.936000Z", "updatedAt": "2026-12-26T05:08:23.972000Z", "completedAt": "2026-12-26T05:08:23.972000Z"}]', '2026-12-26 05:08:23.885+00', '2026-12-26 05:08:23.971+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0c0-073d-7385-a3ee-3bfd2de3b067', '01a2b0c0-06d0-7655-98da-a43e69254082', 'held', '[{"id": "01a2b0c0-0749-719a-89ee-6289311c9774", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:24.521000Z", "updatedAt": "2026-12-26T05:08:24.556000Z", "completedAt": "2026-12-26T05:08:24.556000Z"}, {"id": "01a2b0c0-0774-74a0-8b46-76f264492853", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:08:24.565000Z", "updatedAt": "2026-12-26T05:08:24.599000Z", "completedAt": "2026-12-26T05:08:24.599000Z"}]', '2026-12-26 05:08:24.509+00', '2026-12-26 05:08:24.599+00', 5);
INSERT INTO public.users VALUES ('01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b', 'delivered', 'delivered@example.com', 2, '[{"code": "newbie", "awardedAt": "2026-12-26T05:08:23.493000Z"}]', '2026-12-26 05:08:22.89+00', '2026-12-26 05:08:23.498+00', 2);
INSERT INTO public.users VALUES ('01a2b0c0-04ba-7253-9b1b-a784990d595b', 'dead', 'dead@example.com', 0, '[]', '2026-12-26 05:08:23.866+00', '2026-12-26 05:08:23.866+00', 1);
INSERT INTO public.users VALUES ('01a2b0c0-06d0-7655-98da-a43e69254082', 'held', 'held@example.com', 0, '[]', '2026-12-26 05:08:24.4+00', '2026-12-26 05:08:24.4+00', 1);
INSERT INTO public.users VALUES ('01a2b0c0-0855-704e-ae7c-1281c6e44487', 'pending', 'pending@example.com', 0, '[]', '2026-12-26 05:08:24.789+00', '2026-12-26 05:08:24.789+00', 1);
INSERT INTO vicander.activity VALUES ('2026-12-26 05:08:00+00', 1, 2, 0, 2);
INSERT INTO vicander.activity VALUES ('2026-12-26 05:08:00+00', 2, 15, 0, 0);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (1, -1581539710908305118, '2026-12-26 05:08:22.89+00', '2026-12-26 05:08:22.87546+00', '01a2b0c0-00ec-71bc-89a0-818c8a6241d5', 1, 1, 'todo.user_registered', 'User', '01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b', '{"name": "delivered", "email": "delivered@example.com"}', '{"correlationId": "4ee97515-af5a-4147-a4ce-46952b5ef54d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (2, -1480793052525961273, '2026-12-26 05:08:23.095+00', '2026-12-26 05:08:23.086707+00', '01a2b0c0-01c7-7742-ae64-f3d2fc36ef72', 1, 1, 'todo.list_created', 'TodoList', '01a2b0c0-01b7-736b-86a6-fa7afb641a33', '{"name": "delivered", "ownerId": "01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b"}', '{"actor": "delivered", "correlationId": "4c3260ef-57de-4f66-a68e-b4079872261c"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (3, -1480793052525961273, '2026-12-26 05:08:23.148+00', '2026-12-26 05:08:23.123793+00', '01a2b0c0-01ec-7706-90f5-9b18633d194b', 2, 1, 'todo.item_added', 'TodoList', '01a2b0c0-01b7-736b-86a6-fa7afb641a33', '{"title": "Café ☕", "itemId": "01a2b0c0-01d2-7737-878f-b856aacaea52"}', '{"correlationId": "126be248-b436-4b01-b6cb-f9c64a07e8f0"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (4, -1480793052525961273, '2026-12-26 05:08:23.198+00', '2026-12-26 05:08:23.192464+00', '01a2b0c0-021f-76ff-9b3f-d9ca76e00d10', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-01b7-736b-86a6-fa7afb641a33', '{"itemId": "01a2b0c0-01d2-7737-878f-b856aacaea52", "ownerId": "01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b"}', '{"correlationId": "04535955-f765-4873-8b19-f07d5015e6cf"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (5, -1480793052525961273, '2026-12-26 05:08:23.23+00', '2026-12-26 05:08:23.22404+00', '01a2b0c0-023e-72f5-8fb5-156977944a03', 4, 1, 'todo.item_added', 'TodoList', '01a2b0c0-01b7-736b-86a6-fa7afb641a33', '{"title": "Don''t forget", "itemId": "01a2b0c0-0237-75b1-9721-4fb822da926f"}', '{"correlationId": "ad6804ef-c25f-4055-9e7a-ec98312868f5"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (6, -1480793052525961273, '2026-12-26 05:08:23.256+00', '2026-12-26 05:08:23.251419+00', '01a2b0c0-0258-73ab-8262-1d5ae4d42043', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-01b7-736b-86a6-fa7afb641a33', '{"itemId": "01a2b0c0-0237-75b1-9721-4fb822da926f", "ownerId": "01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b"}', '{"correlationId": "a3734d23-39dd-4462-ade3-7219ebb6553c"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (7, -1581539710908305118, '2026-12-26 05:08:23.498+00', '2026-12-26 05:08:23.399904+00', '01a2b0c0-034a-775a-b231-46d77d1d017b', 2, 1, 'todo.achievement_earned', 'User', '01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b', '{"code": "newbie"}', '{"causationId": "01a2b0c0-021f-76ff-9b3f-d9ca76e00d10", "correlationId": "04535955-f765-4873-8b19-f07d5015e6cf"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (8, -3408721495738726887, '2026-12-26 05:08:23.866+00', '2026-12-26 05:08:23.864682+00', '01a2b0c0-04ba-7253-9b1b-a8d396b83b81', 1, 1, 'todo.user_registered', 'User', '01a2b0c0-04ba-7253-9b1b-a784990d595b', '{"name": "dead", "email": "dead@example.com"}', '{"correlationId": "bd5efd90-db3e-4dfb-8cec-ec92dee76031"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (9, 2542623206136992539, '2026-12-26 05:08:23.885+00', '2026-12-26 05:08:23.884381+00', '01a2b0c0-04cd-713c-9d21-a82e246142fd', 1, 1, 'todo.list_created', 'TodoList', '01a2b0c0-04cd-713c-9d21-a610afe33bba', '{"name": "dead", "ownerId": "01a2b0c0-04ba-7253-9b1b-a784990d595b"}', '{"actor": "dead", "correlationId": "239df4ac-6150-49c3-bcc4-991df12fcbda"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (10, 2542623206136992539, '2026-12-26 05:08:23.914+00', '2026-12-26 05:08:23.909299+00', '01a2b0c0-04ea-70c1-9c75-6512b5c6cd26', 2, 1, 'todo.item_added', 'TodoList', '01a2b0c0-04cd-713c-9d21-a610afe33bba', '{"title": "Café ☕", "itemId": "01a2b0c0-04d8-7643-be8a-ae9351ebd595"}', '{"correlationId": "c500da23-55ba-4a98-9cb5-846ac938c302"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (11, 2542623206136992539, '2026-12-26 05:08:23.932+00', '2026-12-26 05:08:23.931692+00', '01a2b0c0-04fc-734c-8ce2-fa1141b4ad81', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-04cd-713c-9d21-a610afe33bba', '{"itemId": "01a2b0c0-04d8-7643-be8a-ae9351ebd595", "ownerId": "01a2b0c0-04ba-7253-9b1b-a784990d595b"}', '{"correlationId": "1e4542cb-9f0e-4b12-ad13-297b7b73e42b"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (12, 2542623206136992539, '2026-12-26 05:08:23.957+00', '2026-12-26 05:08:23.94138+00', '01a2b0c0-0515-7468-a530-0a46094ebc66', 4, 1, 'todo.item_added', 'TodoList', '01a2b0c0-04cd-713c-9d21-a610afe33bba', '{"title": "Don''t forget", "itemId": "01a2b0c0-0500-72b0-860d-44167d5f29be"}', '{"correlationId": "3e937542-422c-4f9d-a64a-ed051e3bce23"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (13, 2542623206136992539, '2026-12-26 05:08:23.971+00', '2026-12-26 05:08:23.969263+00', '01a2b0c0-0524-75ca-8bf0-21ec48ad6fff', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-04cd-713c-9d21-a610afe33bba', '{"itemId": "01a2b0c0-0500-72b0-860d-44167d5f29be", "ownerId": "01a2b0c0-04ba-7253-9b1b-a784990d595b"}', '{"correlationId": "229aa8dc-8d20-4e49-8250-c67f06a88192"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (14, -8673543440166393541, '2026-12-26 05:08:24.4+00', '2026-12-26 05:08:24.389566+00', '01a2b0c0-06d0-7655-98da-ab1d2919fae3', 1, 1, 'todo.user_registered', 'User', '01a2b0c0-06d0-7655-98da-a43e69254082', '{"name": "held", "email": "held@example.com"}', '{"correlationId": "a11f5986-6d96-4814-9d52-9f6776451edf"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (15, -8034334622782979867, '2026-12-26 05:08:24.509+00', '2026-12-26 05:08:24.50704+00', '01a2b0c0-073d-7385-a3ee-3c5a6f9a181d', 1, 1, 'todo.list_created', 'TodoList', '01a2b0c0-073d-7385-a3ee-3bfd2de3b067', '{"name": "held", "ownerId": "01a2b0c0-06d0-7655-98da-a43e69254082"}', '{"actor": "held", "correlationId": "b98163d8-f31f-4a43-827b-e84606977c6e"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (16, -8034334622782979867, '2026-12-26 05:08:24.534+00', '2026-12-26 05:08:24.529654+00', '01a2b0c0-0756-7195-8f72-a84fe5feb344', 2, 1, 'todo.item_added', 'TodoList', '01a2b0c0-073d-7385-a3ee-3bfd2de3b067', '{"title": "Café ☕", "itemId": "01a2b0c0-0749-719a-89ee-6289311c9774"}', '{"correlationId": "6bfccfc8-3799-4b5f-beb1-79dd37fb29c4"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (17, -8034334622782979867, '2026-12-26 05:08:24.556+00', '2026-12-26 05:08:24.543102+00', '01a2b0c0-076c-72ea-b671-2ae1c1967607', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-073d-7385-a3ee-3bfd2de3b067', '{"itemId": "01a2b0c0-0749-719a-89ee-6289311c9774", "ownerId": "01a2b0c0-06d0-7655-98da-a43e69254082"}', '{"correlationId": "1269e123-4f0d-4c00-b8ed-f869f9c73024"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (18, -8034334622782979867, '2026-12-26 05:08:24.568+00', '2026-12-26 05:08:24.567329+00', '01a2b0c0-0778-740a-ab6e-924611935f2f', 4, 1, 'todo.item_added', 'TodoList', '01a2b0c0-073d-7385-a3ee-3bfd2de3b067', '{"title": "Don''t forget", "itemId": "01a2b0c0-0774-74a0-8b46-76f264492853"}', '{"correlationId": "f055fd52-3c88-4335-bb16-618a9a741752"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (19, -8034334622782979867, '2026-12-26 05:08:24.599+00', '2026-12-26 05:08:24.593135+00', '01a2b0c0-0798-7209-8cfd-0a04d71be507', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-073d-7385-a3ee-3bfd2de3b067', '{"itemId": "01a2b0c0-0774-74a0-8b46-76f264492853", "ownerId": "01a2b0c0-06d0-7655-98da-a43e69254082"}', '{"correlationId": "ac6341d9-d09b-4b32-bd76-a6f57b5cce9a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (20, 404115533291502179, '2026-12-26 05:08:24.789+00', '2026-12-26 05:08:24.788677+00', '01a2b0c0-0855-704e-ae7c-16eeaf52d02f', 1, 1, 'todo.user_registered', 'User', '01a2b0c0-0855-704e-ae7c-1281c6e44487', '{"name": "pending", "email": "pending@example.com"}', '{"correlationId": "60f283a6-6d83-4a54-a083-88f49cb14af7"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (21, -6302643890976380896, '2026-12-26 05:08:24.81+00', '2026-12-26 05:08:24.807285+00', '01a2b0c0-086a-7170-abee-8aced31b640d', 1, 1, 'todo.list_created', 'TodoList', '01a2b0c0-086a-7170-abee-86a24ba41551', '{"name": "pending", "ownerId": "01a2b0c0-0855-704e-ae7c-1281c6e44487"}', '{"actor": "pending", "correlationId": "7eec7f57-9f7e-4952-94a8-61868e0aebd9"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (22, -6302643890976380896, '2026-12-26 05:08:24.823+00', '2026-12-26 05:08:24.822549+00', '01a2b0c0-0877-7683-93bc-219b2ab86d8b', 2, 1, 'todo.item_added', 'TodoList', '01a2b0c0-086a-7170-abee-86a24ba41551', '{"title": "Café ☕", "itemId": "01a2b0c0-0875-720d-b5fd-14312a77e5d1"}', '{"correlationId": "10feb8a5-ee44-4de9-920f-a6578ca53f73"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (23, -6302643890976380896, '2026-12-26 05:08:24.83+00', '2026-12-26 05:08:24.829556+00', '01a2b0c0-087e-7513-8dc5-a6a0e77e9c92', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-086a-7170-abee-86a24ba41551', '{"itemId": "01a2b0c0-0875-720d-b5fd-14312a77e5d1", "ownerId": "01a2b0c0-0855-704e-ae7c-1281c6e44487"}', '{"correlationId": "815e044c-165d-4bc0-9943-93960fbeaa12"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (24, -6302643890976380896, '2026-12-26 05:08:24.843+00', '2026-12-26 05:08:24.842873+00', '01a2b0c0-088b-7577-a675-81bfe7670ed2', 4, 1, 'todo.item_added', 'TodoList', '01a2b0c0-086a-7170-abee-86a24ba41551', '{"title": "Don''t forget", "itemId": "01a2b0c0-088a-7090-9932-47b5799d896e"}', '{"correlationId": "e9af0e56-aafb-4e81-9487-9b6da6f0b497"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (25, -6302643890976380896, '2026-12-26 05:08:24.869+00', '2026-12-26 05:08:24.857558+00', '01a2b0c0-08a5-7734-b972-601683b88dda', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0c0-086a-7170-abee-86a24ba41551', '{"itemId": "01a2b0c0-088a-7090-9932-47b5799d896e", "ownerId": "01a2b0c0-0855-704e-ae7c-1281c6e44487"}', '{"correlationId": "e16625fd-d8d8-426f-b790-43f35456511e"}', '[]', NULL);
INSERT INTO vicander.first_claims VALUES (1, 7, '{4}', '15d6cba2-a81c-4a10-b263-5330152d947b');
INSERT INTO vicander.first_claims VALUES (2, 7, '{2,3,4,5,6}', '15d6cba2-a81c-4a10-b263-5330152d947b');
INSERT INTO vicander.first_claims VALUES (1, 11, '{11}', 'ba24c2f1-1663-48f7-bde8-a4f83337d614');
INSERT INTO vicander.first_claims VALUES (2, 11, '{9,10,11,12,13}', 'ba24c2f1-1663-48f7-bde8-a4f83337d614');
INSERT INTO vicander.first_claims VALUES (1, 5, '{17}', 'ec0008c9-4a14-44c9-9bd4-f71e0dfbb619');
INSERT INTO vicander.first_claims VALUES (2, 5, '{15,16,17,18,19}', 'ec0008c9-4a14-44c9-9bd4-f71e0dfbb619');
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (1, 'todo.award_achievements', '{}', 'handler', 0, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (2, 'ListActivity', '{}', 'projection', 0, NULL);
INSERT INTO vicander.held VALUES (11, 2542623206136992539, NULL, 1, 11, '2026-12-26 05:08:24.087093+00', '2026-12-26 05:08:24.087095+00', 1, 0, 0, 'dead', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.held VALUES (17, -8034334622782979867, NULL, 1, 5, '2026-12-26 05:08:26.676783+00', '2026-12-26 05:08:24.676785+00', 1, 0, 0, 'waiting', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.idempotency_keys VALUES ('SDyc6X7mg9pMk_oP6F-ra41Tbi3WM7WXYESlHJSQ13w', 'RegisterUser', '00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50', '{"value":["model","User",{"id":"01a2b0c0-00df-77dd-9a6e-6ed8f9b3522b","name":"delivered","email":"delivered@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:08:22.890000Z","updatedAt":"2026-12-26T05:08:22.890000Z","version":1}]}', '2026-12-26 05:08:22.87546+00');
INSERT INTO vicander.idempotency_keys VALUES ('XqJ2VaDkFYPspnrrmGwL8G9cU7VmoeaBJaosgWUABeE', 'RegisterUser', 'b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54', '{"value":["model","User",{"id":"01a2b0c0-04ba-7253-9b1b-a784990d595b","name":"dead","email":"dead@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:08:23.866000Z","updatedAt":"2026-12-26T05:08:23.866000Z","version":1}]}', '2026-12-26 05:08:23.864682+00');
INSERT INTO vicander.idempotency_keys VALUES ('3PXlICWOZAQ7JDvWKr0jEq-qs_Njs1wqOZ6RQQZ8wVo', 'RegisterUser', 'd4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646', '{"value":["model","User",{"id":"01a2b0c0-06d0-7655-98da-a43e69254082","name":"held","email":"held@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:08:24.400000Z","updatedAt":"2026-12-26T05:08:24.400000Z","version":1}]}', '2026-12-26 05:08:24.389566+00');
INSERT INTO vicander.idempotency_keys VALUES ('NOC5S67DdaOfvocnUqlZep7QFJ2obbExdEOkgIlNVVA', 'RegisterUser', '6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d', '{"value":["model","User",{"id":"01a2b0c0-0855-704e-ae7c-1281c6e44487","name":"pending","email":"pending@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:08:24.789000Z","updatedAt":"2026-12-26T05:08:24.789000Z","version":1}]}', '2026-12-26 05:08:24.788677+00');
INSERT INTO vicander.parked VALUES (2542623206136992539, 13, 1);
INSERT INTO vicander.parked VALUES (-8034334622782979867, 19, 1);
INSERT INTO vicander.pending VALUES (2, 0, 21, -6302643890976380896);
INSERT INTO vicander.pending VALUES (2, 0, 22, -6302643890976380896);
INSERT INTO vicander.pending VALUES (1, 0, 23, -6302643890976380896);
INSERT INTO vicander.pending VALUES (2, 0, 23, -6302643890976380896);
INSERT INTO vicander.pending VALUES (2, 0, 24, -6302643890976380896);
INSERT INTO vicander.pending VALUES (1, 0, 25, -6302643890976380896);
INSERT INTO vicander.pending VALUES (2, 0, 25, -6302643890976380896);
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
ALTER TABLE ONLY vicander.held
    ADD CONSTRAINT held_stream_handler_id_key UNIQUE (stream, handler_id);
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
CREATE INDEX held_state_idx ON vicander.held USING btree (state, handler_id, due_at, "position");
CREATE INDEX idempotency_keys_created_at_idx ON vicander.idempotency_keys USING btree (created_at);
CREATE INDEX outcomes_state_idx ON vicander.outcomes USING btree (state, handler_id);
ALTER TABLE ONLY vicander.subscriptions
    ADD CONSTRAINT subscriptions_handler_id_fkey FOREIGN KEY (handler_id) REFERENCES vicander.handlers(id) ON DELETE CASCADE;


-- PostgreSQL database dump complete
