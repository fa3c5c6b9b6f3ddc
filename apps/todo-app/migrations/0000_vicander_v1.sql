-- vicander:framework-schema {"schema":"vicander","version":1}
create schema if not exists "vicander";
--> statement-breakpoint
-- One row. "registrations" changes with the subscriptions, so that a publisher on an older snapshot can tell.
create table "vicander".schema_version (
  version integer primary key,
  registrations bigint not null default 0
);
--> statement-breakpoint
insert into "vicander".schema_version (version) values (1);
--> statement-breakpoint
create table "vicander".idempotency_keys (
  scope_hash text primary key,
  command text not null,
  input_hash text not null,
  result text,
  created_at timestamptz not null default now()
);
--> statement-breakpoint
create index idempotency_keys_created_at_idx on "vicander".idempotency_keys (created_at);
--> statement-breakpoint
-- Append-only. A "stream" is a hash of the aggregate, within which positions are in commit order.
-- Events are only ever read whole, which takes half as long from "json" as from "jsonb".
create table "vicander".domain_events (
  position bigint generated always as identity (cache 1) primary key,
  stream bigint not null,
  occurred_at timestamptz not null,
  stored_at timestamptz not null default now(),
  id uuid not null unique,
  aggregate_version bigint,
  version integer not null,
  type text not null,
  aggregate_type text not null,
  aggregate_id text not null,
  payload json not null,
  context json not null,
  lineage json not null,
  trace_parent text
);
--> statement-breakpoint
create index domain_events_type_idx on "vicander".domain_events (type, position);
--> statement-breakpoint
create index domain_events_aggregate_id_idx on "vicander".domain_events (hashtextextended(aggregate_id, 0));
--> statement-breakpoint
create index domain_events_causation_idx on "vicander".domain_events (hashtextextended(context ->> 'causationId', 0))
  where context ->> 'causationId' is not null;
--> statement-breakpoint
-- Rows to lock, for events that have no aggregate row. Any may be deleted at any time.
create table "vicander".stream_locks (stream bigint primary key);
--> statement-breakpoint
create table "vicander".pruned_events (
  type text primary key,
  count bigint not null,
  pruned_at timestamptz not null default now()
);
--> statement-breakpoint
-- While "backfill_through" is set, history after "backfill_after" has yet to be queued, and nothing is delivered.
create table "vicander".handlers (
  id integer generated always as identity primary key,
  name text not null unique,
  former_names text[] not null default '{}',
  kind text not null,
  backfill_after bigint not null default 0,
  backfill_through bigint
);
--> statement-breakpoint
-- The handler is owed every event of the type whose position is above "since".
create table "vicander".subscriptions (
  type text not null,
  handler_id integer not null references "vicander".handlers on delete cascade,
  since bigint not null,
  primary key (type, handler_id)
);
--> statement-breakpoint
-- An unfinished delivery is in exactly one of "pending", "held" and "parked". Most only ever pass through this one.
create table "vicander".pending (
  handler_id integer not null,
  partition integer not null,
  position bigint not null,
  stream bigint not null,
  primary key (handler_id, partition, position)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);
--> statement-breakpoint
-- Deliveries with a state of their own: leased, failing or dead. One with a stream holds that stream's later events
-- back. "due_at" is when a waiting one may run, or when a running one's lease ends. The stream's events up to
-- "lease_through" may have caused a crash, so each takes this one's place in turn, and none is claimed.
create table "vicander".held (
  position bigint not null,
  stream bigint,
  lease_through bigint,
  handler_id integer not null,
  partition integer not null,
  due_at timestamptz not null default now(),
  failed_at timestamptz,
  attempts integer not null default 0,
  crashes integer not null default 0,
  replays integer not null default 0,
  state text not null default 'waiting' check (state in ('waiting', 'running', 'done', 'dead', 'kept')),
  token uuid,
  last_error text,
  primary key (position, handler_id)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);
--> statement-breakpoint
-- While the table is empty all its indexes cost the same, and a plan made then could scan one for "handler_id" alone.
-- The conditions keep each to the lookups that name its first column.
create unique index held_stream_idx on "vicander".held (stream, handler_id) where stream is not null;
--> statement-breakpoint
create index held_state_idx on "vicander".held (state, handler_id, due_at, position) where state is not null;
--> statement-breakpoint
-- Deliveries behind a held one, kept where no claim has to step over them.
create table "vicander".parked (
  stream bigint not null,
  position bigint not null,
  handler_id integer not null,
  primary key (stream, handler_id, position)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);
--> statement-breakpoint
-- Finished deliveries that are worth remembering: rejections, and failures that an operator resolved.
create table "vicander".outcomes (
  position bigint not null,
  failed_at timestamptz not null,
  handler_id integer not null,
  attempts integer not null,
  replays integer not null,
  rejection boolean not null,
  state text not null check (state in ('rejected', 'replayed', 'discarded')),
  last_error text not null,
  primary key (position, handler_id)
);
--> statement-breakpoint
create index outcomes_state_idx on "vicander".outcomes (state, handler_id);
--> statement-breakpoint
-- A worker commits one before its first claim in a partition. If it dies, the next worker finds the mark, and leases
-- the events it names, so that further crashes are counted.
create table "vicander".first_claims (
  handler_id integer not null,
  partition integer not null,
  positions bigint[] not null,
  worker uuid not null,
  primary key (handler_id, partition)
);
--> statement-breakpoint
-- "knows" maps a handler's id to the event types that the worker can give it, and those to their newest version.
create table "vicander".workers (
  id uuid primary key,
  expires_at timestamptz not null,
  knows jsonb not null
);
--> statement-breakpoint
create table "vicander".activity (
  minute timestamptz not null,
  handler_id integer not null,
  ok integer not null,
  rejected integer not null,
  failed integer not null,
  primary key (minute, handler_id)
);
--> statement-breakpoint
-- Advisory locks are keyed by this and by handler id * 32 + partition.
create function "vicander".lock_class() returns integer language sql stable
as $vicander$ select '"vicander".pending'::regclass::oid::integer $vicander$;
--> statement-breakpoint
create function "vicander".event_json(e "vicander".domain_events) returns json language sql stable
as $vicander$
  select json_build_array(e.position, e.id, e.type, e.version, e.aggregate_type, e.aggregate_id, e.aggregate_version,
    e.occurred_at at time zone 'UTC', e.payload, e.context, e.lineage, e.trace_parent)
$vicander$;
--> statement-breakpoint
-- Moves pending rows to "held", or to "parked" behind their stream's held row. They must be the lowest of their
-- streams, and the caller must hold their partitions' locks.
create function "vicander".set_aside(p_handler integer, p_ordered boolean, p_rows tid[]) returns void
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off set plan_cache_mode = force_generic_plan
as $vicander$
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
end$vicander$;
--> statement-breakpoint
-- Deletes finished held rows and lets their streams go on: the next event takes the place of each, or all go back to
-- "pending". The caller must hold the partitions' locks.
create function "vicander".unpark(p_handler integer, p_partitions integer[], p_one_by_one boolean) returns void
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off set plan_cache_mode = force_generic_plan
as $vicander$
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
end$vicander$;
--> statement-breakpoint
-- Records how leased deliveries ended, and returns the positions of those whose token still held. It takes no partition
-- lock: a finished row stays, holding its stream, until "unpark".
create function "vicander".settle(p_handler integer, p_endings jsonb) returns bigint[]
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off set plan_cache_mode = force_generic_plan
as $vicander$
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
end$vicander$;
--> statement-breakpoint
-- Records how a claim ended after it was rolled back, unless another worker has dealt with the event since.
create function "vicander".settle_claim(p_handler integer, p_partition integer, p_ordered boolean, p_ending jsonb) returns boolean
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off set plan_cache_mode = force_generic_plan
as $vicander$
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
end$vicander$;
--> statement-breakpoint
-- Locks the first free partition that has work, then deletes and returns its lowest pending rows. It runs in the
-- handler's transaction, so the delete is the record of delivery. It returns a row of JSON for each event, which is far
-- cheaper than one large value, and then one that says what it did. If it had to do something else first there are no
-- events, and the caller commits and asks again.
create function "vicander".claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[],
  p_worker uuid, p_proven integer) returns setof text
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off set plan_cache_mode = force_generic_plan
as $vicander$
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
end$vicander$;
--> statement-breakpoint
-- Leases up to p_count held rows that are due. With p_admit, for a handler that has no transaction to claim in, it
-- refills them from "pending". Rows that have seen two crashes go only to a caller that asks for p_suspects.
create function "vicander".lease(p_handler integer, p_knows jsonb, p_ordered boolean, p_admit boolean, p_suspects boolean,
  p_count integer, p_token uuid, p_lease_ms integer) returns json
language plpgsql set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off set jit = off set plan_cache_mode = force_generic_plan
as $vicander$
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
end$vicander$;
