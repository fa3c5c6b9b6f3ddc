-- vicander:framework-schema {"schema":"vicander","version":2}
-- Running nodes take these locks in several orders. So this waits for deliveries first, while publishers go on, and
-- starts again whenever another lock is slow to come.
do $vicander$
declare
  v_timeout text := current_setting('lock_timeout');
begin
  for v_attempt in 1..100 loop
    begin
      set local lock_timeout = '35s';
      lock table "vicander".handlers;
      set local lock_timeout = '300ms';
      lock table "vicander".domain_events in share row exclusive mode;
      lock table "vicander".pending, "vicander".parked, "vicander".held, "vicander".first_claims, "vicander".workers, "vicander".idempotency_keys,
        "vicander".schema_version;
      exit;
    exception when lock_not_available or deadlock_detected then
      if v_attempt = 100 then raise; end if;
      perform pg_sleep(random() * 0.3);
    end;
  end loop;
  perform set_config('lock_timeout', v_timeout, true);
end $vicander$;
--> statement-breakpoint
-- One row for each event that a handler has yet to finish. "due_at" is when a retrying one may run, or when a running
-- one's lease ends. "kept" is a dead letter that the policy has left to a person.
create table "vicander".deliveries (
  position bigint not null,
  stream bigint not null,
  handler_id integer not null,
  version integer not null,
  bytes integer not null,
  attempts integer not null default 0,
  crashes integer not null default 0,
  replays integer not null default 0,
  ordered boolean not null default true,
  kept boolean not null default false,
  state text not null default 'pending',
  tenant text collate "C" not null,
  type text not null,
  due_at timestamptz,
  failed_at timestamptz,
  token uuid,
  last_error text
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);
--> statement-breakpoint
insert into "vicander".deliveries (handler_id, position, stream, tenant, type, version, bytes, state)
select w.handler_id, e.position, e.stream, coalesce(e.context ->> 'tenant', ''), e.type, e.version, octet_length(e.payload::text), w.state
from (
  select handler_id, position, 'pending' as state from "vicander".pending
  union all select handler_id, position, 'held' from "vicander".parked
) w join "vicander".domain_events e using (position);
--> statement-breakpoint
insert into "vicander".deliveries (handler_id, position, stream, tenant, type, version, bytes,
  state, ordered, kept, due_at, failed_at, attempts, crashes, replays, token, last_error)
select w.handler_id, e.position, e.stream, coalesce(e.context ->> 'tenant', ''), e.type, e.version, octet_length(e.payload::text),
  case w.state when 'waiting' then 'retrying' when 'kept' then 'dead' else w.state end, w.stream is not null,
  w.state = 'kept', w.due_at, w.failed_at, w.attempts, w.crashes, w.replays, w.token, w.last_error
from "vicander".held w join "vicander".domain_events e using (position) where w.state <> 'done';
--> statement-breakpoint
-- The first delivery of a stream is never held.
update "vicander".deliveries set state = 'pending' where state = 'held' and (stream, handler_id, position) in (
  select stream, handler_id, min(position) from "vicander".deliveries group by stream, handler_id
);
--> statement-breakpoint
alter table "vicander".deliveries add primary key (stream, handler_id, position);
--> statement-breakpoint
create index deliveries_turn_idx on "vicander".deliveries (handler_id, tenant, stream, position) where state = 'pending';
--> statement-breakpoint
create index deliveries_state_idx on "vicander".deliveries (state, handler_id, due_at) where state <> 'pending';
--> statement-breakpoint
-- However an event is inserted, it reaches its subscribers or is refused. A subscription to '' is one to every type.
create function "vicander".queue_events() returns trigger language plpgsql
as $vicander$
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
end $vicander$;
--> statement-breakpoint
create trigger queue_events after insert on "vicander".domain_events referencing new table as inserted
for each statement execute function "vicander".queue_events();
--> statement-breakpoint
alter table "vicander".handlers add paused_at timestamptz;
--> statement-breakpoint
-- Workers of format 1 go on reporting, and deliver nothing.
alter table "vicander".workers add format integer not null default 1, add schedules jsonb not null default '{}',
  add cut_off integer[] not null default '{}', add watchers integer not null default 0;
--> statement-breakpoint
-- Whose a key is, and hashes of the aggregates that its command loaded or saved. Keys of format 1 have neither.
alter table "vicander".idempotency_keys add tenant text, add aggregates bigint[];
--> statement-breakpoint
-- The aggregates and projections whose rows each belong to a tenant. "default_tenant" owns what was stored before.
create table "vicander".tenant_scopes (name text primary key, default_tenant text);
--> statement-breakpoint
-- Deliveries that a handler with a rate limit has started, for as long as they count against it.
create table "vicander".permits (
  handler_id integer not null,
  tenant text collate "C" not null,
  expires_at timestamptz not null,
  count integer not null,
  primary key (handler_id, tenant, expires_at)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);
--> statement-breakpoint
-- Events stored for later. "name" is a hash of the aggregate, the owner and the key, which may be too long for an index.
create table "vicander".timers (
  stream bigint not null,
  due_at timestamptz not null,
  id uuid not null,
  version integer not null,
  name bytea not null,
  owner text not null,
  key text not null,
  type text not null,
  aggregate_type text not null,
  aggregate_id text not null,
  payload json not null,
  context json not null,
  lineage json not null,
  trace_parent text,
  primary key (stream, name)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0, vacuum_truncate = false);
--> statement-breakpoint
create index timers_due_at_idx on "vicander".timers (due_at);
--> statement-breakpoint
-- The rule in force for each schedule, its last published tick, and the first that is owed.
create table "vicander".schedules (name text primary key, rule jsonb not null, last_at timestamptz, next_at timestamptz);
--> statement-breakpoint
-- Messages already taken in from other services. They outlive the events that they became.
create table "vicander".inbox_keys (
  key_hash text collate "C" primary key,
  inbox text not null,
  tenant text not null default '',
  expires_at timestamptz
);
--> statement-breakpoint
create index inbox_keys_expires_at_idx on "vicander".inbox_keys (expires_at) where expires_at is not null;
--> statement-breakpoint
-- Stores one event in the caller's transaction, and returns its id.
create function "vicander".publish(type text, aggregate_type text, aggregate_id text, data jsonb default '{}',
  context jsonb default '{}', version integer default 1, id uuid default null, occurred_at timestamptz default null,
  trace_parent text default null, notify boolean default true) returns uuid language plpgsql
as $vicander$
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
end $vicander$;
--> statement-breakpoint
alter table "vicander".pending rename to pending_v1;
--> statement-breakpoint
drop table "vicander".parked, "vicander".held, "vicander".first_claims;
--> statement-breakpoint
drop function "vicander".set_aside, "vicander".unpark;
--> statement-breakpoint
-- From here on, all is for nodes that still run on format 1.
create view "vicander".pending as
select handler_id, (stream & 15)::integer as partition, position, stream from "vicander".deliveries where state = 'pending';
--> statement-breakpoint
create view "vicander".parked as select stream, position, handler_id from "vicander".deliveries where state = 'held';
--> statement-breakpoint
create view "vicander".held as
select ctid, position, case when ordered then stream end as stream, handler_id, (stream & 15)::integer as partition,
  due_at, failed_at, attempts, crashes, replays, case state when 'retrying' then 'waiting' else state end as state, token, last_error
from "vicander".deliveries where state in ('running', 'retrying', 'dead');
--> statement-breakpoint
-- Their inserts for new events are passed over, since "queue_events" makes the deliveries. Any other is refused.
create or replace function "vicander".skip_row() returns trigger language plpgsql
as $vicander$
begin
  if (select stored_at <> now() from "vicander".domain_events where position = new.position) then
    perform "vicander".lock_class();
  end if;
  return null;
end $vicander$;
--> statement-breakpoint
create trigger skip_row instead of insert on "vicander".pending for each row execute function "vicander".skip_row();
--> statement-breakpoint
create or replace function "vicander".lock_class() returns integer immutable language plpgsql
as $vicander$
declare
  v_reason text := 'the outbox tables were upgraded - this node still runs commands and publishes but cannot deliver or prune - deploy the new release to it';
begin
  assert false, v_reason;
  raise '%', v_reason;
end $vicander$;
--> statement-breakpoint
create or replace function "vicander".claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[],
  p_worker uuid, p_proven integer) returns setof text language plpgsql
as $vicander$ begin perform "vicander".lock_class(); end $vicander$;
--> statement-breakpoint
create or replace function "vicander".lease(p_handler integer, p_knows jsonb, p_ordered boolean, p_admit boolean, p_suspects boolean,
  p_count integer, p_token uuid, p_lease_ms integer) returns json language plpgsql
as $vicander$ begin perform "vicander".lock_class(); end $vicander$;
--> statement-breakpoint
create or replace function "vicander".settle_claim(p_handler integer, p_partition integer, p_ordered boolean, p_ending jsonb) returns boolean language plpgsql
as $vicander$ begin return false; end $vicander$;
--> statement-breakpoint
create or replace function "vicander".settle(p_handler integer, p_endings jsonb) returns bigint[] language plpgsql
as $vicander$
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
end $vicander$;
--> statement-breakpoint
-- The new tables get the owner and the grants of the old queue.
do $vicander$
declare
  v_old pg_class := (select c from pg_class c where oid = '"vicander".pending_v1'::regclass);
  v_table regclass;
  v_grant record;
begin
  foreach v_table in array array[
    '"vicander".deliveries', '"vicander".tenant_scopes', '"vicander".permits', '"vicander".timers', '"vicander".schedules', '"vicander".inbox_keys', '"vicander".pending', '"vicander".parked', '"vicander".held'
  ]::regclass[] loop
    execute format('alter table %s owner to %s', v_table, v_old.relowner::regrole);
    for v_grant in select * from aclexplode(v_old.relacl) loop
      execute format('grant %s on %s to %s', v_grant.privilege_type, v_table,
        case v_grant.grantee when 0 then 'public' else v_grant.grantee::regrole::text end);
    end loop;
  end loop;
end $vicander$;
--> statement-breakpoint
drop table "vicander".pending_v1;
--> statement-breakpoint
update "vicander".schema_version set version = 2;
