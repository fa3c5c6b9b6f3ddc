/** Version 1's tables. `s` is the quoted schema. Users' migrations hold a copy, so this text can never change. */
export function tablesV1(s: string): string[] {
  return [
    `create schema if not exists ${s};`,

    `-- One row. "registrations" changes with the subscriptions, so that a publisher on an older snapshot can tell.
create table ${s}.schema_version (
  version integer primary key,
  registrations bigint not null default 0
);`,
    `insert into ${s}.schema_version (version) values (1);`,

    `create table ${s}.idempotency_keys (
  scope_hash text primary key,
  command text not null,
  input_hash text not null,
  result text,
  created_at timestamptz not null default now()
);`,
    `create index idempotency_keys_created_at_idx on ${s}.idempotency_keys (created_at);`,

    `-- Append-only. A "stream" is a hash of the aggregate, within which positions are in commit order.
-- Events are only ever read whole, which takes half as long from "json" as from "jsonb".
create table ${s}.domain_events (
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
);`,
    `create index domain_events_type_idx on ${s}.domain_events (type, position);`,
    `create index domain_events_aggregate_id_idx on ${s}.domain_events (hashtextextended(aggregate_id, 0));`,
    `create index domain_events_causation_idx on ${s}.domain_events (hashtextextended(context ->> 'causationId', 0))
  where context ->> 'causationId' is not null;`,

    `-- Rows to lock, for events that have no aggregate row. Any may be deleted at any time.
create table ${s}.stream_locks (stream bigint primary key);`,

    `create table ${s}.pruned_events (
  type text primary key,
  count bigint not null,
  pruned_at timestamptz not null default now()
);`,

    `-- While "backfill_through" is set, history after "backfill_after" has yet to be queued, and nothing is delivered.
create table ${s}.handlers (
  id integer generated always as identity primary key,
  name text not null unique,
  former_names text[] not null default '{}',
  kind text not null,
  backfill_after bigint not null default 0,
  backfill_through bigint
);`,

    `-- The handler is owed every event of the type whose position is above "since".
create table ${s}.subscriptions (
  type text not null,
  handler_id integer not null references ${s}.handlers on delete cascade,
  since bigint not null,
  primary key (type, handler_id)
);`,

    `-- An unfinished delivery is in exactly one of "pending", "held" and "parked". Most only ever pass through this one.
create table ${s}.pending (
  handler_id integer not null,
  partition integer not null,
  position bigint not null,
  stream bigint not null,
  primary key (handler_id, partition, position)
) with (${CHURN});`,

    `-- Deliveries with a state of their own: leased, failing or dead. One with a stream holds that stream's later events
-- back. "due_at" is when a waiting one may run, or when a running one's lease ends. The stream's events up to
-- "lease_through" may have caused a crash, so each takes this one's place in turn, and none is claimed.
create table ${s}.held (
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
) with (${CHURN});`,
    `-- While the table is empty all its indexes cost the same, and a plan made then could scan one for "handler_id" alone.
-- The conditions keep each to the lookups that name its first column.
create unique index held_stream_idx on ${s}.held (stream, handler_id) where stream is not null;`,
    `create index held_state_idx on ${s}.held (state, handler_id, due_at, position) where state is not null;`,

    `-- Deliveries behind a held one, kept where no claim has to step over them.
create table ${s}.parked (
  stream bigint not null,
  position bigint not null,
  handler_id integer not null,
  primary key (stream, handler_id, position)
) with (${CHURN});`,

    `-- Finished deliveries that are worth remembering: rejections, and failures that an operator resolved.
create table ${s}.outcomes (
  position bigint not null,
  failed_at timestamptz not null,
  handler_id integer not null,
  attempts integer not null,
  replays integer not null,
  rejection boolean not null,
  state text not null check (state in ('rejected', 'replayed', 'discarded')),
  last_error text not null,
  primary key (position, handler_id)
);`,
    `create index outcomes_state_idx on ${s}.outcomes (state, handler_id);`,

    `-- A worker commits one before its first claim in a partition. If it dies, the next worker finds the mark, and leases
-- the events it names, so that further crashes are counted.
create table ${s}.first_claims (
  handler_id integer not null,
  partition integer not null,
  positions bigint[] not null,
  worker uuid not null,
  primary key (handler_id, partition)
);`,

    `-- "knows" maps a handler's id to the event types that the worker can give it, and those to their newest version.
create table ${s}.workers (
  id uuid primary key,
  expires_at timestamptz not null,
  knows jsonb not null
);`,

    `create table ${s}.activity (
  minute timestamptz not null,
  handler_id integer not null,
  ok integer not null,
  rejected integer not null,
  failed integer not null,
  primary key (minute, handler_id)
);`,
  ];
}

/** A queue is vacuumed by the number of dead rows, and never truncated, which would take a lock that stalls it. */
const CHURN = [
  "autovacuum_vacuum_scale_factor = 0",
  "autovacuum_vacuum_threshold = 5000",
  "autovacuum_vacuum_cost_delay = 0",
  "vacuum_truncate = false",
].join(", ");
