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
INSERT INTO public.list_activity VALUES ('01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', 2, 2, '2026-12-26 05:02:09.589+00');
INSERT INTO public.list_activity VALUES ('01a2b0ba-4f56-7518-b443-00419c07ca00', 2, 2, '2026-12-26 05:02:09.815+00');
INSERT INTO public.list_activity VALUES ('01a2b0ba-5020-765f-a8e1-94b829990d78', 2, 2, '2026-12-26 05:02:09.977+00');
INSERT INTO public.todo_lists VALUES ('01a2b0ba-5060-72bb-b052-0a6b39514096', '01a2b0ba-505a-7341-aebb-9c57c7d2f4bd', 'pending', '[{"id": "01a2b0ba-5062-74be-8413-325fdd25a20c", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:10.018000Z", "updatedAt": "2026-12-26T05:02:10.025000Z", "completedAt": "2026-12-26T05:02:10.025000Z"}, {"id": "01a2b0ba-506b-75fc-8ab4-6c81f97bb21c", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:10.027000Z", "updatedAt": "2026-12-26T05:02:10.033000Z", "completedAt": "2026-12-26T05:02:10.033000Z"}]', '2026-12-26 05:02:10.016+00', '2026-12-26 05:02:10.033+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', '01a2b0ba-4e4f-71b5-8567-a2793982d68a', 'delivered', '[{"id": "01a2b0ba-4e89-7494-8cd8-10ac14b91c89", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:09.549000Z", "updatedAt": "2026-12-26T05:02:09.579000Z", "completedAt": "2026-12-26T05:02:09.579000Z"}, {"id": "01a2b0ba-4eae-74e0-b766-12693c8d042a", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:09.582000Z", "updatedAt": "2026-12-26T05:02:09.589000Z", "completedAt": "2026-12-26T05:02:09.589000Z"}]', '2026-12-26 05:02:09.517+00', '2026-12-26 05:02:09.589+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0ba-4f56-7518-b443-00419c07ca00', '01a2b0ba-4f4a-741d-8e51-6fd9b2b80833', 'dead', '[{"id": "01a2b0ba-4f61-776c-9189-e668d0906e8d", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:09.762000Z", "updatedAt": "2026-12-26T05:02:09.795000Z", "completedAt": "2026-12-26T05:02:09.795000Z"}, {"id": "01a2b0ba-4f8b-7137-b731-d4aa3ce5ebdf", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:09.803000Z", "updatedAt": "2026-12-26T05:02:09.815000Z", "completedAt": "2026-12-26T05:02:09.815000Z"}]', '2026-12-26 05:02:09.75+00', '2026-12-26 05:02:09.815+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0ba-5020-765f-a8e1-94b829990d78', '01a2b0ba-5017-70c7-95f2-4c79f6d3ca55', 'held', '[{"id": "01a2b0ba-5026-7774-a39a-4e46bc0507d9", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:09.958000Z", "updatedAt": "2026-12-26T05:02:09.965000Z", "completedAt": "2026-12-26T05:02:09.965000Z"}, {"id": "01a2b0ba-5030-71a3-8345-a58389df6255", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:02:09.968000Z", "updatedAt": "2026-12-26T05:02:09.977000Z", "completedAt": "2026-12-26T05:02:09.977000Z"}]', '2026-12-26 05:02:09.952+00', '2026-12-26 05:02:09.977+00', 5);
INSERT INTO public.users VALUES ('01a2b0ba-4e4f-71b5-8567-a2793982d68a', 'delivered', 'delivered@example.com', 2, '[{"code": "newbie", "awardedAt": "2026-12-26T05:02:09.687000Z"}]', '2026-12-26 05:02:09.488+00', '2026-12-26 05:02:09.688+00', 2);
INSERT INTO public.users VALUES ('01a2b0ba-4f4a-741d-8e51-6fd9b2b80833', 'dead', 'dead@example.com', 0, '[]', '2026-12-26 05:02:09.738+00', '2026-12-26 05:02:09.738+00', 1);
INSERT INTO public.users VALUES ('01a2b0ba-5017-70c7-95f2-4c79f6d3ca55', 'held', 'held@example.com', 0, '[]', '2026-12-26 05:02:09.944+00', '2026-12-26 05:02:09.944+00', 1);
INSERT INTO public.users VALUES ('01a2b0ba-505a-7341-aebb-9c57c7d2f4bd', 'pending', 'pending@example.com', 0, '[]', '2026-12-26 05:02:10.01+00', '2026-12-26 05:02:10.01+00', 1);
INSERT INTO vicander.activity VALUES ('2026-12-26 05:02:00+00', 1, 2, 0, 2);
INSERT INTO vicander.activity VALUES ('2026-12-26 05:02:00+00', 2, 15, 0, 0);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (1, -2874978603020618880, '2026-12-26 05:02:09.488+00', '2026-12-26 05:02:09.485605+00', '01a2b0ba-4e56-752e-a23d-781fae6bec9e', 1, 1, 'todo.user_registered', 'User', '01a2b0ba-4e4f-71b5-8567-a2793982d68a', '{"name": "delivered", "email": "delivered@example.com"}', '{"correlationId": "b31f88a9-8a60-43d2-9ffa-830957cdf712"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (2, -4202845339709640900, '2026-12-26 05:02:09.517+00', '2026-12-26 05:02:09.507731+00', '01a2b0ba-4e6e-7061-8fff-14d03de16f63', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', '{"name": "delivered", "ownerId": "01a2b0ba-4e4f-71b5-8567-a2793982d68a"}', '{"actor": "delivered", "correlationId": "ec67451a-7eef-468b-bb6c-682c0db57644"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (3, -4202845339709640900, '2026-12-26 05:02:09.558+00', '2026-12-26 05:02:09.551686+00', '01a2b0ba-4e96-759c-ae12-2614984ce34c', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', '{"title": "Café ☕", "itemId": "01a2b0ba-4e89-7494-8cd8-10ac14b91c89"}', '{"correlationId": "8096f890-a418-4b21-b37a-02aaa20f9731"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (4, -4202845339709640900, '2026-12-26 05:02:09.578+00', '2026-12-26 05:02:09.574697+00', '01a2b0ba-4eab-7142-8850-1dda9176489b', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', '{"itemId": "01a2b0ba-4e89-7494-8cd8-10ac14b91c89", "ownerId": "01a2b0ba-4e4f-71b5-8567-a2793982d68a"}', '{"correlationId": "6ed1f598-546f-40aa-aa7e-4dbb5898a14f"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (5, -4202845339709640900, '2026-12-26 05:02:09.584+00', '2026-12-26 05:02:09.583518+00', '01a2b0ba-4eb0-7650-84ee-b68379da4db9', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', '{"title": "Don''t forget", "itemId": "01a2b0ba-4eae-74e0-b766-12693c8d042a"}', '{"correlationId": "249af1b2-968c-4987-8d1c-181cdffe5b65"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (6, -4202845339709640900, '2026-12-26 05:02:09.589+00', '2026-12-26 05:02:09.589045+00', '01a2b0ba-4eb6-70d3-8882-de5a1081d938', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-4e6d-732e-bf19-3a48dc191d4a', '{"itemId": "01a2b0ba-4eae-74e0-b766-12693c8d042a", "ownerId": "01a2b0ba-4e4f-71b5-8567-a2793982d68a"}', '{"correlationId": "44dcecf4-70d6-48ec-ba49-58f128ae1e20"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (7, -2874978603020618880, '2026-12-26 05:02:09.688+00', '2026-12-26 05:02:09.632833+00', '01a2b0ba-4f18-742b-b481-a03c7e89c26f', 2, 1, 'todo.achievement_earned', 'User', '01a2b0ba-4e4f-71b5-8567-a2793982d68a', '{"code": "newbie"}', '{"causationId": "01a2b0ba-4eab-7142-8850-1dda9176489b", "correlationId": "6ed1f598-546f-40aa-aa7e-4dbb5898a14f"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (8, -7200644649713191618, '2026-12-26 05:02:09.738+00', '2026-12-26 05:02:09.736382+00', '01a2b0ba-4f4a-741d-8e51-70cc496d473f', 1, 1, 'todo.user_registered', 'User', '01a2b0ba-4f4a-741d-8e51-6fd9b2b80833', '{"name": "dead", "email": "dead@example.com"}', '{"correlationId": "32ab2c60-d647-4bdb-ab39-b6361c981ec4"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (9, -8985304649012368425, '2026-12-26 05:02:09.75+00', '2026-12-26 05:02:09.74985+00', '01a2b0ba-4f57-7251-bfa5-1120e5dcb77c', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ba-4f56-7518-b443-00419c07ca00', '{"name": "dead", "ownerId": "01a2b0ba-4f4a-741d-8e51-6fd9b2b80833"}', '{"actor": "dead", "correlationId": "a0385514-e92d-4e14-9cfe-5d6c4ffe792f"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (10, -8985304649012368425, '2026-12-26 05:02:09.766+00', '2026-12-26 05:02:09.763191+00', '01a2b0ba-4f66-77b3-9cfe-7291732654f9', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ba-4f56-7518-b443-00419c07ca00', '{"title": "Café ☕", "itemId": "01a2b0ba-4f61-776c-9189-e668d0906e8d"}', '{"correlationId": "6d7704d5-a695-4c65-a4e5-fe25e46a2539"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (11, -8985304649012368425, '2026-12-26 05:02:09.795+00', '2026-12-26 05:02:09.793888+00', '01a2b0ba-4f83-73b5-835d-3c0730676f16', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-4f56-7518-b443-00419c07ca00', '{"itemId": "01a2b0ba-4f61-776c-9189-e668d0906e8d", "ownerId": "01a2b0ba-4f4a-741d-8e51-6fd9b2b80833"}', '{"correlationId": "24e32765-5481-4466-a975-45f4c9464b94"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (12, -8985304649012368425, '2026-12-26 05:02:09.806+00', '2026-12-26 05:02:09.80629+00', '01a2b0ba-4f8e-7228-9428-96db4f344dfb', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ba-4f56-7518-b443-00419c07ca00', '{"title": "Don''t forget", "itemId": "01a2b0ba-4f8b-7137-b731-d4aa3ce5ebdf"}', '{"correlationId": "005529b1-d1cf-43b8-8131-3677f3d63e58"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (13, -8985304649012368425, '2026-12-26 05:02:09.815+00', '2026-12-26 05:02:09.8144+00', '01a2b0ba-4f97-7302-b441-a274aca08262', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-4f56-7518-b443-00419c07ca00', '{"itemId": "01a2b0ba-4f8b-7137-b731-d4aa3ce5ebdf", "ownerId": "01a2b0ba-4f4a-741d-8e51-6fd9b2b80833"}', '{"correlationId": "9062a01d-5381-4e4d-b5db-ff32c5a9bb01"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (14, 8020335712640650176, '2026-12-26 05:02:09.944+00', '2026-12-26 05:02:09.943463+00', '01a2b0ba-5018-759c-b15f-b9bd15966c79', 1, 1, 'todo.user_registered', 'User', '01a2b0ba-5017-70c7-95f2-4c79f6d3ca55', '{"name": "held", "email": "held@example.com"}', '{"correlationId": "bf2420f1-6b92-43fd-a5c2-f0fe1183c3d0"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (15, -1718452283904366194, '2026-12-26 05:02:09.952+00', '2026-12-26 05:02:09.951546+00', '01a2b0ba-5020-765f-a8e1-99f5fec71d63', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ba-5020-765f-a8e1-94b829990d78', '{"name": "held", "ownerId": "01a2b0ba-5017-70c7-95f2-4c79f6d3ca55"}', '{"actor": "held", "correlationId": "8365a90b-7158-4e6b-9802-2931c9c3dd7f"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (16, -1718452283904366194, '2026-12-26 05:02:09.96+00', '2026-12-26 05:02:09.959623+00', '01a2b0ba-5028-72f7-a8e8-c01690253269', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ba-5020-765f-a8e1-94b829990d78', '{"title": "Café ☕", "itemId": "01a2b0ba-5026-7774-a39a-4e46bc0507d9"}', '{"correlationId": "90958a8b-7022-43ad-b67a-cbb16d8083ed"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (17, -1718452283904366194, '2026-12-26 05:02:09.965+00', '2026-12-26 05:02:09.964789+00', '01a2b0ba-502d-7233-a55b-c831e569497f', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-5020-765f-a8e1-94b829990d78', '{"itemId": "01a2b0ba-5026-7774-a39a-4e46bc0507d9", "ownerId": "01a2b0ba-5017-70c7-95f2-4c79f6d3ca55"}', '{"correlationId": "87af36cf-bb98-4a0f-8c6d-7bc2c4594002"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (18, -1718452283904366194, '2026-12-26 05:02:09.972+00', '2026-12-26 05:02:09.969084+00', '01a2b0ba-5034-7139-950d-0cfa2b117cbe', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ba-5020-765f-a8e1-94b829990d78', '{"title": "Don''t forget", "itemId": "01a2b0ba-5030-71a3-8345-a58389df6255"}', '{"correlationId": "719d8156-694f-4b33-98d4-7e2d530d7950"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (19, -1718452283904366194, '2026-12-26 05:02:09.977+00', '2026-12-26 05:02:09.976461+00', '01a2b0ba-503a-74a6-b27f-e497ece71315', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-5020-765f-a8e1-94b829990d78', '{"itemId": "01a2b0ba-5030-71a3-8345-a58389df6255", "ownerId": "01a2b0ba-5017-70c7-95f2-4c79f6d3ca55"}', '{"correlationId": "c0e08794-dee9-4e66-9df5-62849356e306"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (20, 1698125810186875763, '2026-12-26 05:02:10.01+00', '2026-12-26 05:02:10.010163+00', '01a2b0ba-505a-7341-aebb-a0acda4cd913', 1, 1, 'todo.user_registered', 'User', '01a2b0ba-505a-7341-aebb-9c57c7d2f4bd', '{"name": "pending", "email": "pending@example.com"}', '{"correlationId": "fa98b48e-e307-4cf3-b2cc-4b9a43f0de6d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (21, 3642693662093598146, '2026-12-26 05:02:10.016+00', '2026-12-26 05:02:10.015997+00', '01a2b0ba-5060-72bb-b052-0d0508b927c7', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ba-5060-72bb-b052-0a6b39514096', '{"name": "pending", "ownerId": "01a2b0ba-505a-7341-aebb-9c57c7d2f4bd"}', '{"actor": "pending", "correlationId": "1af8b783-617c-402d-a474-45860cbc16ef"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (22, 3642693662093598146, '2026-12-26 05:02:10.019+00', '2026-12-26 05:02:10.018826+00', '01a2b0ba-5063-7262-8ba3-a2146ccaef30', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ba-5060-72bb-b052-0a6b39514096', '{"title": "Café ☕", "itemId": "01a2b0ba-5062-74be-8413-325fdd25a20c"}', '{"correlationId": "8ef12c68-3096-4ece-aa37-980b8f103e74"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (23, 3642693662093598146, '2026-12-26 05:02:10.025+00', '2026-12-26 05:02:10.023103+00', '01a2b0ba-5069-714a-8c25-1d1cc969a52d', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-5060-72bb-b052-0a6b39514096', '{"itemId": "01a2b0ba-5062-74be-8413-325fdd25a20c", "ownerId": "01a2b0ba-505a-7341-aebb-9c57c7d2f4bd"}', '{"correlationId": "7867f234-ad32-4209-9cf0-38cc5d6322c6"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (24, 3642693662093598146, '2026-12-26 05:02:10.028+00', '2026-12-26 05:02:10.027712+00', '01a2b0ba-506c-762f-98d3-9461f918ca9b', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ba-5060-72bb-b052-0a6b39514096', '{"title": "Don''t forget", "itemId": "01a2b0ba-506b-75fc-8ab4-6c81f97bb21c"}', '{"correlationId": "520d3833-5bb3-46a9-aa2e-b9e63bb27ba8"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (25, 3642693662093598146, '2026-12-26 05:02:10.033+00', '2026-12-26 05:02:10.030247+00', '01a2b0ba-5071-72f5-8c81-8491a689876d', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ba-5060-72bb-b052-0a6b39514096', '{"itemId": "01a2b0ba-506b-75fc-8ab4-6c81f97bb21c", "ownerId": "01a2b0ba-505a-7341-aebb-9c57c7d2f4bd"}', '{"correlationId": "f864d803-39db-42aa-ae2f-aad56ff44a95"}', '[]', NULL);
INSERT INTO vicander.first_claims VALUES (2, 12, '{2,3,4,5,6}', '0cdbd6a0-188c-42c6-b1c8-bd709a22de68');
INSERT INTO vicander.first_claims VALUES (1, 12, '{4}', '0cdbd6a0-188c-42c6-b1c8-bd709a22de68');
INSERT INTO vicander.first_claims VALUES (1, 7, '{11}', 'af8391c0-562f-4302-bcbc-10f5666c4728');
INSERT INTO vicander.first_claims VALUES (2, 7, '{9,10,11,12,13}', 'af8391c0-562f-4302-bcbc-10f5666c4728');
INSERT INTO vicander.first_claims VALUES (2, 14, '{15,16,17,18,19}', '20026d49-e8bf-4b6c-87d7-41f58e2916f6');
INSERT INTO vicander.first_claims VALUES (1, 14, '{17}', '20026d49-e8bf-4b6c-87d7-41f58e2916f6');
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (1, 'todo.award_achievements', '{}', 'handler', 0, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (2, 'ListActivity', '{}', 'projection', 0, NULL);
INSERT INTO vicander.held VALUES (11, -8985304649012368425, NULL, 1, 7, '2026-12-26 05:02:09.878583+00', '2026-12-26 05:02:09.878584+00', 1, 0, 0, 'dead', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.held VALUES (17, -1718452283904366194, NULL, 1, 14, '2026-12-26 05:02:11.997728+00', '2026-12-26 05:02:09.997729+00', 1, 0, 0, 'waiting', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.idempotency_keys VALUES ('SDyc6X7mg9pMk_oP6F-ra41Tbi3WM7WXYESlHJSQ13w', 'RegisterUser', '00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50', '{"value":["model","User",{"id":"01a2b0ba-4e4f-71b5-8567-a2793982d68a","name":"delivered","email":"delivered@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:02:09.488000Z","updatedAt":"2026-12-26T05:02:09.488000Z","version":1}]}', '2026-12-26 05:02:09.485605+00');
INSERT INTO vicander.idempotency_keys VALUES ('XqJ2VaDkFYPspnrrmGwL8G9cU7VmoeaBJaosgWUABeE', 'RegisterUser', 'b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54', '{"value":["model","User",{"id":"01a2b0ba-4f4a-741d-8e51-6fd9b2b80833","name":"dead","email":"dead@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:02:09.738000Z","updatedAt":"2026-12-26T05:02:09.738000Z","version":1}]}', '2026-12-26 05:02:09.736382+00');
INSERT INTO vicander.idempotency_keys VALUES ('3PXlICWOZAQ7JDvWKr0jEq-qs_Njs1wqOZ6RQQZ8wVo', 'RegisterUser', 'd4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646', '{"value":["model","User",{"id":"01a2b0ba-5017-70c7-95f2-4c79f6d3ca55","name":"held","email":"held@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:02:09.944000Z","updatedAt":"2026-12-26T05:02:09.944000Z","version":1}]}', '2026-12-26 05:02:09.943463+00');
INSERT INTO vicander.idempotency_keys VALUES ('NOC5S67DdaOfvocnUqlZep7QFJ2obbExdEOkgIlNVVA', 'RegisterUser', '6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d', '{"value":["model","User",{"id":"01a2b0ba-505a-7341-aebb-9c57c7d2f4bd","name":"pending","email":"pending@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:02:10.010000Z","updatedAt":"2026-12-26T05:02:10.010000Z","version":1}]}', '2026-12-26 05:02:10.010163+00');
INSERT INTO vicander.parked VALUES (-8985304649012368425, 13, 1);
INSERT INTO vicander.parked VALUES (-1718452283904366194, 19, 1);
INSERT INTO vicander.pending VALUES (2, 2, 21, 3642693662093598146);
INSERT INTO vicander.pending VALUES (2, 2, 22, 3642693662093598146);
INSERT INTO vicander.pending VALUES (1, 2, 23, 3642693662093598146);
INSERT INTO vicander.pending VALUES (2, 2, 23, 3642693662093598146);
INSERT INTO vicander.pending VALUES (2, 2, 24, 3642693662093598146);
INSERT INTO vicander.pending VALUES (1, 2, 25, 3642693662093598146);
INSERT INTO vicander.pending VALUES (2, 2, 25, 3642693662093598146);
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
