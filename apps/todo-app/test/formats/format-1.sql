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
INSERT INTO drizzle.__drizzle_migrations VALUES (1, '5469d13e664affc5698501be5ed5d54a60bf972cf0f6cb7a84255b14f8f52b4d', 1798259708873);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, 'de5d21662d973504235dc1c554fd92c579647d5e92edf7fe0593c82d3bcd7037', 1798259723557);
INSERT INTO public.list_activity VALUES ('01a2b0ca-3606-7672-b6fd-a394429839a9', 2, 2, '2026-12-26 05:19:31.898+00');
INSERT INTO public.list_activity VALUES ('01a2b0ca-36c5-70ed-a619-48db2b226a2a', 2, 2, '2026-12-26 05:19:32.082+00');
INSERT INTO public.list_activity VALUES ('01a2b0ca-375c-755d-a7d8-809787d17d8b', 2, 2, '2026-12-26 05:19:32.214+00');
INSERT INTO public.todo_lists VALUES ('01a2b0ca-37f3-722b-883c-f63fc38e13b4', '01a2b0ca-37ee-721f-ba99-47ac15875976', 'pending', '[{"id": "01a2b0ca-37f5-720f-a2ea-a7fb8d94bf55", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:32.341000Z", "updatedAt": "2026-12-26T05:19:32.345000Z", "completedAt": "2026-12-26T05:19:32.345000Z"}, {"id": "01a2b0ca-3800-7631-af34-cfeef9a03a32", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:32.352000Z", "updatedAt": "2026-12-26T05:19:32.359000Z", "completedAt": "2026-12-26T05:19:32.359000Z"}]', '2026-12-26 05:19:32.339+00', '2026-12-26 05:19:32.359+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0ca-3606-7672-b6fd-a394429839a9', '01a2b0ca-35f4-71d6-8f1e-101b27a122cf', 'delivered', '[{"id": "01a2b0ca-3611-7070-be8c-32151d0784b3", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:31.858000Z", "updatedAt": "2026-12-26T05:19:31.882000Z", "completedAt": "2026-12-26T05:19:31.882000Z"}, {"id": "01a2b0ca-3630-7443-b4a4-0b6ee90bbe4d", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:31.888000Z", "updatedAt": "2026-12-26T05:19:31.898000Z", "completedAt": "2026-12-26T05:19:31.898000Z"}]', '2026-12-26 05:19:31.846+00', '2026-12-26 05:19:31.898+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0ca-36c5-70ed-a619-48db2b226a2a', '01a2b0ca-36be-744c-8a72-c0c9cd3512a9', 'dead', '[{"id": "01a2b0ca-36d0-777c-85ad-00c076868285", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:32.048000Z", "updatedAt": "2026-12-26T05:19:32.066000Z", "completedAt": "2026-12-26T05:19:32.066000Z"}, {"id": "01a2b0ca-36ea-71b0-a24b-67202f260140", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:32.074000Z", "updatedAt": "2026-12-26T05:19:32.082000Z", "completedAt": "2026-12-26T05:19:32.082000Z"}]', '2026-12-26 05:19:32.037+00', '2026-12-26 05:19:32.082+00', 5);
INSERT INTO public.todo_lists VALUES ('01a2b0ca-375c-755d-a7d8-809787d17d8b', '01a2b0ca-3755-7186-81df-45d654e89d0c', 'held', '[{"id": "01a2b0ca-3762-70ec-ba0d-5de844de92f2", "tags": ["home"], "title": {"value": "Café ☕"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:32.194000Z", "updatedAt": "2026-12-26T05:19:32.206000Z", "completedAt": "2026-12-26T05:19:32.206000Z"}, {"id": "01a2b0ca-3770-7065-bbb0-6f1437b210f4", "tags": ["home"], "title": {"value": "Don''t forget"}, "status": "done", "dueDate": "2999-01-01", "priority": "high", "createdAt": "2026-12-26T05:19:32.208000Z", "updatedAt": "2026-12-26T05:19:32.214000Z", "completedAt": "2026-12-26T05:19:32.214000Z"}]', '2026-12-26 05:19:32.188+00', '2026-12-26 05:19:32.214+00', 5);
INSERT INTO public.users VALUES ('01a2b0ca-35f4-71d6-8f1e-101b27a122cf', 'delivered', 'delivered@example.com', 2, '[{"code": "newbie", "awardedAt": "2026-12-26T05:19:31.971000Z"}]', '2026-12-26 05:19:31.829+00', '2026-12-26 05:19:31.971+00', 2);
INSERT INTO public.users VALUES ('01a2b0ca-36be-744c-8a72-c0c9cd3512a9', 'dead', 'dead@example.com', 0, '[]', '2026-12-26 05:19:32.03+00', '2026-12-26 05:19:32.03+00', 1);
INSERT INTO public.users VALUES ('01a2b0ca-3755-7186-81df-45d654e89d0c', 'held', 'held@example.com', 0, '[]', '2026-12-26 05:19:32.181+00', '2026-12-26 05:19:32.181+00', 1);
INSERT INTO public.users VALUES ('01a2b0ca-37ee-721f-ba99-47ac15875976', 'pending', 'pending@example.com', 0, '[]', '2026-12-26 05:19:32.335+00', '2026-12-26 05:19:32.335+00', 1);
INSERT INTO vicander.activity VALUES ('2026-12-26 05:19:00+00', 1, 2, 0, 2);
INSERT INTO vicander.activity VALUES ('2026-12-26 05:19:00+00', 2, 15, 0, 0);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (1, -7964813124485778531, '2026-12-26 05:19:31.829+00', '2026-12-26 05:19:31.827266+00', '01a2b0ca-35f8-72b4-b84b-094591b0e397', 1, 1, 'todo.user_registered', 'User', '01a2b0ca-35f4-71d6-8f1e-101b27a122cf', '{"name": "delivered", "email": "delivered@example.com"}', '{"correlationId": "4bda1f65-07d3-4523-bd49-cad54d5877a2"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (2, -968785671886284802, '2026-12-26 05:19:31.846+00', '2026-12-26 05:19:31.84312+00', '01a2b0ca-3606-7672-b6fd-a47d8206b638', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ca-3606-7672-b6fd-a394429839a9', '{"name": "delivered", "ownerId": "01a2b0ca-35f4-71d6-8f1e-101b27a122cf"}', '{"actor": "delivered", "correlationId": "25f2435f-2d80-4cf8-a6a9-8aa3bd48004f"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (3, -968785671886284802, '2026-12-26 05:19:31.864+00', '2026-12-26 05:19:31.861563+00', '01a2b0ca-3619-7298-87f8-2b57baf6d20d', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ca-3606-7672-b6fd-a394429839a9', '{"title": "Café ☕", "itemId": "01a2b0ca-3611-7070-be8c-32151d0784b3"}', '{"correlationId": "0936914a-2a4d-45d6-9b4d-8739b4b72cc0"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (4, -968785671886284802, '2026-12-26 05:19:31.882+00', '2026-12-26 05:19:31.881552+00', '01a2b0ca-362b-7238-aba9-a079639ca177', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-3606-7672-b6fd-a394429839a9', '{"itemId": "01a2b0ca-3611-7070-be8c-32151d0784b3", "ownerId": "01a2b0ca-35f4-71d6-8f1e-101b27a122cf"}', '{"correlationId": "87a9ab15-7d1f-45f9-b6f2-42f70a9a347d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (5, -968785671886284802, '2026-12-26 05:19:31.892+00', '2026-12-26 05:19:31.892094+00', '01a2b0ca-3634-77ce-aa49-8d668fed46be', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ca-3606-7672-b6fd-a394429839a9', '{"title": "Don''t forget", "itemId": "01a2b0ca-3630-7443-b4a4-0b6ee90bbe4d"}', '{"correlationId": "12f772e0-5c52-4f57-9207-1a64e3add3f4"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (6, -968785671886284802, '2026-12-26 05:19:31.898+00', '2026-12-26 05:19:31.897923+00', '01a2b0ca-363a-7575-9bc3-76aafd521354', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-3606-7672-b6fd-a394429839a9', '{"itemId": "01a2b0ca-3630-7443-b4a4-0b6ee90bbe4d", "ownerId": "01a2b0ca-35f4-71d6-8f1e-101b27a122cf"}', '{"correlationId": "1698622a-4e5d-491f-b9aa-3622818ed0b2"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (7, -7964813124485778531, '2026-12-26 05:19:31.971+00', '2026-12-26 05:19:31.939259+00', '01a2b0ca-3683-77ff-8dc9-c9ab9e495a61', 2, 1, 'todo.achievement_earned', 'User', '01a2b0ca-35f4-71d6-8f1e-101b27a122cf', '{"code": "newbie"}', '{"causationId": "01a2b0ca-362b-7238-aba9-a079639ca177", "correlationId": "87a9ab15-7d1f-45f9-b6f2-42f70a9a347d"}', '["todo.item_completed"]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (8, -5093233882083839931, '2026-12-26 05:19:32.03+00', '2026-12-26 05:19:32.030142+00', '01a2b0ca-36be-744c-8a72-c46f34b6cf95', 1, 1, 'todo.user_registered', 'User', '01a2b0ca-36be-744c-8a72-c0c9cd3512a9', '{"name": "dead", "email": "dead@example.com"}', '{"correlationId": "92393457-197d-4ec6-9bbc-5ed9baa6a3d5"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (9, -3360035653369635591, '2026-12-26 05:19:32.037+00', '2026-12-26 05:19:32.036623+00', '01a2b0ca-36c7-7201-8af6-a6d9fc5dd0c2', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ca-36c5-70ed-a619-48db2b226a2a', '{"name": "dead", "ownerId": "01a2b0ca-36be-744c-8a72-c0c9cd3512a9"}', '{"actor": "dead", "correlationId": "8cdc866c-2ffa-4340-a58c-6132e95f3cb4"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (10, -3360035653369635591, '2026-12-26 05:19:32.054+00', '2026-12-26 05:19:32.054097+00', '01a2b0ca-36d6-73db-a583-e209b3704c48', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ca-36c5-70ed-a619-48db2b226a2a', '{"title": "Café ☕", "itemId": "01a2b0ca-36d0-777c-85ad-00c076868285"}', '{"correlationId": "10bc0cc7-1b3d-4e20-8dd7-a0b9affe88dc"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (11, -3360035653369635591, '2026-12-26 05:19:32.066+00', '2026-12-26 05:19:32.065785+00', '01a2b0ca-36e2-7632-9a84-38c718aa4ef8', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-36c5-70ed-a619-48db2b226a2a', '{"itemId": "01a2b0ca-36d0-777c-85ad-00c076868285", "ownerId": "01a2b0ca-36be-744c-8a72-c0c9cd3512a9"}', '{"correlationId": "f96c090e-214a-4671-a2ba-fd38536b9c05"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (12, -3360035653369635591, '2026-12-26 05:19:32.075+00', '2026-12-26 05:19:32.075471+00', '01a2b0ca-36eb-75ee-b629-22365004bee4', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ca-36c5-70ed-a619-48db2b226a2a', '{"title": "Don''t forget", "itemId": "01a2b0ca-36ea-71b0-a24b-67202f260140"}', '{"correlationId": "6f842b6c-d4cd-4283-8607-18eb26c725c3"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (13, -3360035653369635591, '2026-12-26 05:19:32.082+00', '2026-12-26 05:19:32.079251+00', '01a2b0ca-36f2-75b6-a173-93b17d3bbc5f', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-36c5-70ed-a619-48db2b226a2a', '{"itemId": "01a2b0ca-36ea-71b0-a24b-67202f260140", "ownerId": "01a2b0ca-36be-744c-8a72-c0c9cd3512a9"}', '{"correlationId": "b8447aef-ab4a-4b4b-a5a4-23edf60c4409"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (14, -5416011832023732963, '2026-12-26 05:19:32.181+00', '2026-12-26 05:19:32.180992+00', '01a2b0ca-3755-7186-81df-4892b6bb27cf', 1, 1, 'todo.user_registered', 'User', '01a2b0ca-3755-7186-81df-45d654e89d0c', '{"name": "held", "email": "held@example.com"}', '{"correlationId": "21d06a31-a6fe-4c52-957b-07ef16161958"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (15, 6419782347471121540, '2026-12-26 05:19:32.188+00', '2026-12-26 05:19:32.187226+00', '01a2b0ca-375d-75b5-bfe3-26646f1ba659', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ca-375c-755d-a7d8-809787d17d8b', '{"name": "held", "ownerId": "01a2b0ca-3755-7186-81df-45d654e89d0c"}', '{"actor": "held", "correlationId": "8b65623f-1fcd-4adc-8b09-02a067466dba"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (16, 6419782347471121540, '2026-12-26 05:19:32.195+00', '2026-12-26 05:19:32.194837+00', '01a2b0ca-3763-7115-9ea7-7cfcea4074ff', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ca-375c-755d-a7d8-809787d17d8b', '{"title": "Café ☕", "itemId": "01a2b0ca-3762-70ec-ba0d-5de844de92f2"}', '{"correlationId": "eb477449-ec09-4012-ac7c-7bccceac3a72"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (17, 6419782347471121540, '2026-12-26 05:19:32.205+00', '2026-12-26 05:19:32.202582+00', '01a2b0ca-376e-76d4-a173-d19c8cd90c40', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-375c-755d-a7d8-809787d17d8b', '{"itemId": "01a2b0ca-3762-70ec-ba0d-5de844de92f2", "ownerId": "01a2b0ca-3755-7186-81df-45d654e89d0c"}', '{"correlationId": "3da7aad1-d518-4880-951f-f9d2605d9a4f"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (18, 6419782347471121540, '2026-12-26 05:19:32.209+00', '2026-12-26 05:19:32.208791+00', '01a2b0ca-3771-75ff-a58d-42eff69c4049', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ca-375c-755d-a7d8-809787d17d8b', '{"title": "Don''t forget", "itemId": "01a2b0ca-3770-7065-bbb0-6f1437b210f4"}', '{"correlationId": "72aaf72f-4856-4dc9-af72-59c8efa93038"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (19, 6419782347471121540, '2026-12-26 05:19:32.214+00', '2026-12-26 05:19:32.212786+00', '01a2b0ca-3776-765d-b0d0-5dc744b0673d', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-375c-755d-a7d8-809787d17d8b', '{"itemId": "01a2b0ca-3770-7065-bbb0-6f1437b210f4", "ownerId": "01a2b0ca-3755-7186-81df-45d654e89d0c"}', '{"correlationId": "49cf9156-b45a-4632-a050-727fc3e9076d"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (20, -9140528756868582910, '2026-12-26 05:19:32.335+00', '2026-12-26 05:19:32.333576+00', '01a2b0ca-37ef-7218-afce-bf5d7d93b265', 1, 1, 'todo.user_registered', 'User', '01a2b0ca-37ee-721f-ba99-47ac15875976', '{"name": "pending", "email": "pending@example.com"}', '{"correlationId": "626d82a2-ade4-427a-9a4d-2fe79f762077"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (21, -1306575827267106527, '2026-12-26 05:19:32.339+00', '2026-12-26 05:19:32.337769+00', '01a2b0ca-37f3-722b-883c-fb3078cf03e3', 1, 1, 'todo.list_created', 'TodoList', '01a2b0ca-37f3-722b-883c-f63fc38e13b4', '{"name": "pending", "ownerId": "01a2b0ca-37ee-721f-ba99-47ac15875976"}', '{"actor": "pending", "correlationId": "08483afb-713c-4ecf-89a2-cfc4220fa25b"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (22, -1306575827267106527, '2026-12-26 05:19:32.343+00', '2026-12-26 05:19:32.342311+00', '01a2b0ca-37f7-7203-aad3-938574019d8c', 2, 1, 'todo.item_added', 'TodoList', '01a2b0ca-37f3-722b-883c-f63fc38e13b4', '{"title": "Café ☕", "itemId": "01a2b0ca-37f5-720f-a2ea-a7fb8d94bf55"}', '{"correlationId": "8edd2147-4344-4c29-ac7d-81c1dac43f46"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (23, -1306575827267106527, '2026-12-26 05:19:32.345+00', '2026-12-26 05:19:32.34478+00', '01a2b0ca-37f9-73cb-b764-8afebc955bee', 3, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-37f3-722b-883c-f63fc38e13b4', '{"itemId": "01a2b0ca-37f5-720f-a2ea-a7fb8d94bf55", "ownerId": "01a2b0ca-37ee-721f-ba99-47ac15875976"}', '{"correlationId": "a2ab0f98-d41e-4227-8b6c-7db7bbc706f6"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (24, -1306575827267106527, '2026-12-26 05:19:32.353+00', '2026-12-26 05:19:32.352567+00', '01a2b0ca-3801-7429-9c56-6281829e5228', 4, 1, 'todo.item_added', 'TodoList', '01a2b0ca-37f3-722b-883c-f63fc38e13b4', '{"title": "Don''t forget", "itemId": "01a2b0ca-3800-7631-af34-cfeef9a03a32"}', '{"correlationId": "db24651f-0a1d-40aa-aac1-aaa861b35a4a"}', '[]', NULL);
INSERT INTO vicander.domain_events OVERRIDING SYSTEM VALUE VALUES (25, -1306575827267106527, '2026-12-26 05:19:32.359+00', '2026-12-26 05:19:32.358692+00', '01a2b0ca-3807-7114-9d4c-dc28969edbef', 5, 1, 'todo.item_completed', 'TodoList', '01a2b0ca-37f3-722b-883c-f63fc38e13b4', '{"itemId": "01a2b0ca-3800-7631-af34-cfeef9a03a32", "ownerId": "01a2b0ca-37ee-721f-ba99-47ac15875976"}', '{"correlationId": "991a6d6d-8410-440c-8333-d4cfdaedf1e0"}', '[]', NULL);
INSERT INTO vicander.first_claims VALUES (1, 14, '{4}', '3038e8b8-27d0-4ab3-8a4c-5c854ae3b7d9');
INSERT INTO vicander.first_claims VALUES (2, 14, '{2,3,4,5,6}', '3038e8b8-27d0-4ab3-8a4c-5c854ae3b7d9');
INSERT INTO vicander.first_claims VALUES (1, 9, '{11}', '1275b62d-8c0c-4cc7-b30f-2959fddb3e6e');
INSERT INTO vicander.first_claims VALUES (2, 9, '{9,10,11,12,13}', '1275b62d-8c0c-4cc7-b30f-2959fddb3e6e');
INSERT INTO vicander.first_claims VALUES (1, 4, '{17}', '3d997e49-7dd3-42c5-bc08-86b33c2cc2e0');
INSERT INTO vicander.first_claims VALUES (2, 4, '{15,16,17,18,19}', '3d997e49-7dd3-42c5-bc08-86b33c2cc2e0');
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (1, 'todo.award_achievements', '{}', 'handler', 0, NULL);
INSERT INTO vicander.handlers OVERRIDING SYSTEM VALUE VALUES (2, 'ListActivity', '{}', 'projection', 0, NULL);
INSERT INTO vicander.held VALUES (11, -3360035653369635591, NULL, 1, 9, '2026-12-26 05:19:32.136604+00', '2026-12-26 05:19:32.136604+00', 1, 0, 0, 'dead', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.held VALUES (17, 6419782347471121540, NULL, 1, 4, '2026-12-26 05:19:34.274566+00', '2026-12-26 05:19:32.274567+00', 1, 0, 0, 'waiting', NULL, 'database_error: The database refused a statement: new row for relation "users" violates check constraint "outage" (SQLSTATE 23514).');
INSERT INTO vicander.idempotency_keys VALUES ('SDyc6X7mg9pMk_oP6F-ra41Tbi3WM7WXYESlHJSQ13w', 'RegisterUser', '00d4fa97886cd56a193b8a66a01594f42fa1e06451856e05f1954536844cda50', '{"value":["model","User",{"id":"01a2b0ca-35f4-71d6-8f1e-101b27a122cf","name":"delivered","email":"delivered@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:19:31.829000Z","updatedAt":"2026-12-26T05:19:31.829000Z","version":1}]}', '2026-12-26 05:19:31.827266+00');
INSERT INTO vicander.idempotency_keys VALUES ('XqJ2VaDkFYPspnrrmGwL8G9cU7VmoeaBJaosgWUABeE', 'RegisterUser', 'b07d805c8ed9aad16896338aecd40788cb3d52998c938e7ebfe3e18b9ef06b54', '{"value":["model","User",{"id":"01a2b0ca-36be-744c-8a72-c0c9cd3512a9","name":"dead","email":"dead@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:19:32.030000Z","updatedAt":"2026-12-26T05:19:32.030000Z","version":1}]}', '2026-12-26 05:19:32.030142+00');
INSERT INTO vicander.idempotency_keys VALUES ('3PXlICWOZAQ7JDvWKr0jEq-qs_Njs1wqOZ6RQQZ8wVo', 'RegisterUser', 'd4ecfd25d60f284c79a14e485cb44f83786b3a5b3fed0a7f2753e14ede198646', '{"value":["model","User",{"id":"01a2b0ca-3755-7186-81df-45d654e89d0c","name":"held","email":"held@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:19:32.181000Z","updatedAt":"2026-12-26T05:19:32.181000Z","version":1}]}', '2026-12-26 05:19:32.180992+00');
INSERT INTO vicander.idempotency_keys VALUES ('NOC5S67DdaOfvocnUqlZep7QFJ2obbExdEOkgIlNVVA', 'RegisterUser', '6754ad75e1a683df7d03f103c8d76e390def3df676b5fdf9181830849fbbb50d', '{"value":["model","User",{"id":"01a2b0ca-37ee-721f-ba99-47ac15875976","name":"pending","email":"pending@example.com","completedTasks":0,"achievements":[],"createdAt":"2026-12-26T05:19:32.335000Z","updatedAt":"2026-12-26T05:19:32.335000Z","version":1}]}', '2026-12-26 05:19:32.333576+00');
INSERT INTO vicander.parked VALUES (-3360035653369635591, 13, 1);
INSERT INTO vicander.parked VALUES (6419782347471121540, 19, 1);
INSERT INTO vicander.pending VALUES (2, 1, 21, -1306575827267106527);
INSERT INTO vicander.pending VALUES (2, 1, 22, -1306575827267106527);
INSERT INTO vicander.pending VALUES (1, 1, 23, -1306575827267106527);
INSERT INTO vicander.pending VALUES (2, 1, 23, -1306575827267106527);
INSERT INTO vicander.pending VALUES (2, 1, 24, -1306575827267106527);
INSERT INTO vicander.pending VALUES (1, 1, 25, -1306575827267106527);
INSERT INTO vicander.pending VALUES (2, 1, 25, -1306575827267106527);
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
