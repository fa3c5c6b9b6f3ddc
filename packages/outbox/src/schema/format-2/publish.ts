import { quoteIdentifier } from "@vicander/postgres/internal";

const literal = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** What is wrong with the arguments, if anything. The limits are those of `event()` and of a call's context. */
const FAULTS: [condition: string, fault: string][] = [
  [
    "publish.type is null or length(publish.type) not between 1 and 200 or publish.type ~ '^[[:space:]]|[[:space:]]$|[[:cntrl:]]'",
    "type must be 1 to 200 printable characters, with no space around them",
  ],
  ["coalesce(length(publish.aggregate_type), 0) not between 1 and 200", "aggregate_type must be 1 to 200 characters"],
  ["coalesce(length(publish.aggregate_id), 0) not between 1 and 512", "aggregate_id must be 1 to 512 characters"],
  ["jsonb_typeof(data) is distinct from 'object'", "data must be a JSON object"],
  [
    "octet_length(data::text) > 33554432",
    "data must take at most 32 MiB: store the bulk elsewhere, and publish its id",
  ],
  ["coalesce(publish.version, 0) < 1", "version must be 1 or more"],
  [
    "not (publish.occurred_at >= '0001-01-01Z' and publish.occurred_at < '10000-01-01Z')",
    "occurred_at must be in the years 1 to 9999",
  ],
  [
    "publish.trace_parent !~ '^[0-9a-f]{2}-[0-9a-f]{32}-[0-9a-f]{16}-[0-9a-f]{2}$'",
    "trace_parent must be a W3C traceparent",
  ],
  ["jsonb_typeof(v_context) <> 'object'", "context must be a JSON object"],
  [
    "v_context - array['actor', 'tenant', 'correlationId', 'causationId'] <> '{}'",
    "context takes only actor, tenant, correlationId and causationId",
  ],
  [
    `exists (select from jsonb_each(v_context) where jsonb_typeof(value) <> 'string'
      or value #>> '{}' !~ '[^[:space:]]' or octet_length(value #>> '{}') > 512)`,
    "each value in context must be a string of at most 512 bytes that is not blank",
  ],
];

/**
 * `publish`, for triggers and other languages. Its name is public, so it is part of the format. It does what `append`
 * does, and cannot call it: that one's name changes with each release.
 */
export function publishV2(schema: string): string {
  const s = quoteIdentifier(schema);
  return `-- Stores one event in the caller's transaction, and returns its id.
create function ${s}.publish(type text, aggregate_type text, aggregate_id text, data jsonb default '{}',
  context jsonb default '{}', version integer default 1, id uuid default null, occurred_at timestamptz default null,
  trace_parent text default null, notify boolean default true) returns uuid language plpgsql
as $vicander$
#variable_conflict use_column
declare
  v_id uuid := coalesce(publish.id, gen_random_uuid());
  v_context jsonb := jsonb_strip_nulls(coalesce(publish.context, '{}'));
  v_scope ${s}.tenant_scopes := (select t from ${s}.tenant_scopes t where name = publish.aggregate_type);
  v_fault text;
  v_stream bigint;
  v_position bigint;
begin
  v_fault := case
    ${FAULTS.map(([condition, fault]) => `when ${condition}\n      then ${literal(fault)}`).join("\n    ")}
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
  insert into ${s}.stream_locks values (v_stream) on conflict (stream) do update set stream = excluded.stream where false;
  insert into ${s}.domain_events (stream, id, type, version, aggregate_type, aggregate_id, occurred_at, payload, context,
    lineage, trace_parent)
  values (v_stream, v_id, publish.type, publish.version, publish.aggregate_type, publish.aggregate_id,
    coalesce(publish.occurred_at, clock_timestamp()), data::json, v_context::json, '[]', publish.trace_parent)
  returning position into v_position;

  -- Imports set this, and "queue_events" then does not fire.
  if current_setting('session_replication_role') = 'replica' then
    if current_setting('transaction_isolation') <> 'read committed' then
      perform from ${s}.schema_version for share;
    end if;
    insert into ${s}.deliveries (handler_id, position, stream, tenant, type, version, bytes)
    select distinct handler_id, v_position, v_stream, coalesce(v_context ->> 'tenant', ''), publish.type,
      publish.version, octet_length(data::text)
    from ${s}.subscriptions where type in (publish.type, '');
  end if;
  if publish.notify then
    perform pg_notify('vicander_outbox', concat_ws(chr(10), 'sql', ${literal(schema)}, publish.type));
    perform pg_notify('vicander_commits', concat_ws(chr(10), 'sql', ${literal(schema)}, v_id || ' ' || publish.type));
  end if;
  return v_id;
end $vicander$;`;
}
