/** Format 1's nodes show the text of a failed assertion up to its first digit or stop, and hide that of a RAISE. */
const TOO_OLD =
  "the outbox tables were upgraded - this node still runs commands and publishes but cannot deliver or prune - deploy the new release to it";

/**
 * Keeps nodes of format 1 safe on format 2, which they cannot notice. They publish, read their health, and finish the
 * deliveries that they had leased. Whatever else they try takes a lock through `lock_class`, and so fails.
 */
export function earlierNodesV2(s: string): string[] {
  const literal = (name: string) => `'${s.replaceAll("'", "''")}.${name}'`;
  const replace = (signature: string, body: string) =>
    `create or replace function ${s}.${signature} language plpgsql\nas $vicander$${body}$vicander$;`;
  const refuse = ` begin perform ${s}.lock_class(); end `;
  return [
    `alter table ${s}.pending rename to pending_v1;`,
    `drop table ${s}.parked, ${s}.held, ${s}.first_claims;`,
    `drop function ${s}.set_aside, ${s}.unpark;`,

    `-- From here on, all is for nodes that still run on format 1.
create view ${s}.pending as
select handler_id, (stream & 15)::integer as partition, position, stream from ${s}.deliveries where state = 'pending';`,
    `create view ${s}.parked as select stream, position, handler_id from ${s}.deliveries where state = 'held';`,
    `create view ${s}.held as
select ctid, position, case when ordered then stream end as stream, handler_id, (stream & 15)::integer as partition,
  due_at, failed_at, attempts, crashes, replays, case state when 'retrying' then 'waiting' else state end as state, token, last_error
from ${s}.deliveries where state in ('running', 'retrying', 'dead');`,

    `-- Their inserts for new events are passed over, since "queue_events" makes the deliveries. Any other is refused.
${replace(
  "skip_row() returns trigger",
  `
begin
  if (select stored_at <> now() from ${s}.domain_events where position = new.position) then
    perform ${s}.lock_class();
  end if;
  return null;
end `,
)}`,
    `create trigger skip_row instead of insert on ${s}.pending for each row execute function ${s}.skip_row();`,

    // Being immutable, it runs when a statement is planned, so each heartbeat of such a node logs the reason.
    replace(
      "lock_class() returns integer immutable",
      `
declare
  v_reason text := '${TOO_OLD}';
begin
  assert false, v_reason;
  raise '%', v_reason;
end `,
    ),
    replace(
      `claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[],
  p_worker uuid, p_proven integer) returns setof text`,
      refuse,
    ),
    replace(
      `lease(p_handler integer, p_knows jsonb, p_ordered boolean, p_admit boolean, p_suspects boolean,
  p_count integer, p_token uuid, p_lease_ms integer) returns json`,
      refuse,
    ),
    replace(
      "settle_claim(p_handler integer, p_partition integer, p_ordered boolean, p_ending jsonb) returns boolean",
      " begin return false; end ",
    ),
    replace(
      "settle(p_handler integer, p_endings jsonb) returns bigint[]",
      `
declare
  v_ending record;
  v_row ${s}.deliveries;
  v_settled bigint[] := '{}';
begin
  for v_ending in
    select r.*, e.stream from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, outcome text, error text, "waitMs" float8, crashed boolean)
    join ${s}.domain_events e using (position) where r.crashed is null order by position
  loop
    update ${s}.deliveries set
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
      insert into ${s}.outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
      values (v_row.position, p_handler, v_row.failed_at, v_row.attempts, v_row.replays, v_ending.outcome <> 'ok',
        case v_ending.outcome when 'ok' then 'replayed' else 'rejected' end, v_row.last_error)
      on conflict (position, handler_id) do update set rejection = excluded.rejection, state = excluded.state;
    end if;
    delete from ${s}.deliveries where stream = v_row.stream and handler_id = p_handler and position = v_row.position;
    update ${s}.deliveries set state = 'pending' where stream = v_row.stream and handler_id = p_handler and state = 'held';
  end loop;
  return v_settled;
end `,
    ),

    `-- The new tables get the owner and the grants of the old queue.
do $vicander$
declare
  v_old pg_class := (select c from pg_class c where oid = ${literal("pending_v1")}::regclass);
  v_table regclass;
  v_grant record;
begin
  foreach v_table in array array[
    ${["deliveries", "tenant_scopes", "permits", "timers", "schedules", "inbox_keys", "pending", "parked", "held"].map(literal).join(", ")}
  ]::regclass[] loop
    execute format('alter table %s owner to %s', v_table, v_old.relowner::regrole);
    for v_grant in select * from aclexplode(v_old.relacl) loop
      execute format('grant %s on %s to %s', v_grant.privilege_type, v_table,
        case v_grant.grantee when 0 then 'public' else v_grant.grantee::regrole::text end);
    end loop;
  end loop;
end $vicander$;`,
    `drop table ${s}.pending_v1;`,
  ];
}
