/** What a delivery copies from its event `e`, so that choosing among deliveries reads no event. */
const FROM_EVENT =
  "e.position, e.stream, coalesce(e.context ->> 'tenant', ''), e.type, e.version, octet_length(e.payload::text)";
const COLUMNS = "handler_id, position, stream, tenant, type, version, bytes";

/** Takes format 1's tables to format 2. It rewrites the backlog, and never the history. `s` is the quoted schema. */
export function tablesV2(s: string): string[] {
  return [
    `-- Running nodes take these locks in several orders. So this waits for deliveries first, while publishers go on, and
-- starts again whenever another lock is slow to come.
do $vicander$
declare
  v_timeout text := current_setting('lock_timeout');
begin
  for v_attempt in 1..100 loop
    begin
      set local lock_timeout = '35s';
      lock table ${s}.handlers;
      set local lock_timeout = '300ms';
      lock table ${s}.domain_events in share row exclusive mode;
      lock table ${s}.pending, ${s}.parked, ${s}.held, ${s}.first_claims, ${s}.workers, ${s}.idempotency_keys,
        ${s}.schema_version;
      exit;
    exception when lock_not_available or deadlock_detected then
      if v_attempt = 100 then raise; end if;
      perform pg_sleep(random() * 0.3);
    end;
  end loop;
  perform set_config('lock_timeout', v_timeout, true);
end $vicander$;`,

    `-- One row for each event that a handler has yet to finish. "due_at" is when a retrying one may run, or when a running
-- one's lease ends. "kept" is a dead letter that the policy has left to a person.
create table ${s}.deliveries (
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
) with (${CHURN});`,

    `insert into ${s}.deliveries (${COLUMNS}, state)
select w.handler_id, ${FROM_EVENT}, w.state
from (
  select handler_id, position, 'pending' as state from ${s}.pending
  union all select handler_id, position, 'held' from ${s}.parked
) w join ${s}.domain_events e using (position);`,

    `insert into ${s}.deliveries (${COLUMNS},
  state, ordered, kept, due_at, failed_at, attempts, crashes, replays, token, last_error)
select w.handler_id, ${FROM_EVENT},
  case w.state when 'waiting' then 'retrying' when 'kept' then 'dead' else w.state end, w.stream is not null,
  w.state = 'kept', w.due_at, w.failed_at, w.attempts, w.crashes, w.replays, w.token, w.last_error
from ${s}.held w join ${s}.domain_events e using (position) where w.state <> 'done';`,

    `-- The first delivery of a stream is never held.
update ${s}.deliveries set state = 'pending' where state = 'held' and (stream, handler_id, position) in (
  select stream, handler_id, min(position) from ${s}.deliveries group by stream, handler_id
);`,
    `alter table ${s}.deliveries add primary key (stream, handler_id, position);`,
    `create index deliveries_turn_idx on ${s}.deliveries (handler_id, tenant, stream, position) where state = 'pending';`,
    `create index deliveries_state_idx on ${s}.deliveries (state, handler_id, due_at) where state <> 'pending';`,

    `-- However an event is inserted, it reaches its subscribers or is refused. A subscription to '' is one to every type.
create function ${s}.queue_events() returns trigger language plpgsql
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
    perform from ${s}.schema_version for share;
  end if;
  insert into ${s}.deliveries (${COLUMNS})
  select u.handler_id, ${FROM_EVENT}
  from inserted e, lateral (select distinct handler_id from ${s}.subscriptions where type in (e.type, '')) u;
  return null;
end $vicander$;`,
    `create trigger queue_events after insert on ${s}.domain_events referencing new table as inserted
for each statement execute function ${s}.queue_events();`,

    `alter table ${s}.handlers add paused_at timestamptz;`,
    `-- Workers of format 1 go on reporting, and deliver nothing.
alter table ${s}.workers add format integer not null default 1, add schedules jsonb not null default '{}',
  add cut_off integer[] not null default '{}', add watchers integer not null default 0;`,
    `-- Whose a key is, and hashes of the aggregates that its command loaded or saved. Keys of format 1 have neither.
alter table ${s}.idempotency_keys add tenant text, add aggregates bigint[];`,

    `-- The aggregates and projections whose rows each belong to a tenant. "default_tenant" owns what was stored before.
create table ${s}.tenant_scopes (name text primary key, default_tenant text);`,

    `-- Deliveries that a handler with a rate limit has started, for as long as they count against it.
create table ${s}.permits (
  handler_id integer not null,
  tenant text collate "C" not null,
  expires_at timestamptz not null,
  count integer not null,
  primary key (handler_id, tenant, expires_at)
) with (${CHURN});`,

    `-- Events stored for later. "name" is a hash of the aggregate, the owner and the key, which may be too long for an index.
create table ${s}.timers (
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
) with (${CHURN});`,
    `create index timers_due_at_idx on ${s}.timers (due_at);`,

    `-- The rule in force for each schedule, its last published tick, and the first that is owed.
create table ${s}.schedules (name text primary key, rule jsonb not null, last_at timestamptz, next_at timestamptz);`,

    `-- Messages already taken in from other services. They outlive the events that they became.
create table ${s}.inbox_keys (
  key_hash text collate "C" primary key,
  inbox text not null,
  tenant text not null default '',
  expires_at timestamptz
);`,
    `create index inbox_keys_expires_at_idx on ${s}.inbox_keys (expires_at) where expires_at is not null;`,
  ];
}

/** A queue is vacuumed by the number of dead rows, and never truncated, which would take a lock that stalls it. */
const CHURN = [
  "autovacuum_vacuum_scale_factor = 0",
  "autovacuum_vacuum_threshold = 5000",
  "autovacuum_vacuum_cost_delay = 0",
  "vacuum_truncate = false",
].join(", ");
