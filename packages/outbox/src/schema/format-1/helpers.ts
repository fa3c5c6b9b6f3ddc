import { routine } from "./routine.js";

/** What claims and leases are made of. Like the tables, this text can never change. */
export function helpersV1(s: string): string[] {
  return [
    `-- Advisory locks are keyed by this and by handler id * 32 + partition.
create function ${s}.lock_class() returns integer language sql stable
as $vicander$ select '${s.replaceAll("'", "''")}.pending'::regclass::oid::integer $vicander$;`,

    `create function ${s}.event_json(e ${s}.domain_events) returns json language sql stable
as $vicander$
  select json_build_array(e.position, e.id, e.type, e.version, e.aggregate_type, e.aggregate_id, e.aggregate_version,
    e.occurred_at at time zone 'UTC', e.payload, e.context, e.lineage, e.trace_parent)
$vicander$;`,

    routine(
      `Moves pending rows to "held", or to "parked" behind their stream's held row. They must be the lowest of their
streams, and the caller must hold their partitions' locks.`,
      `${s}.set_aside(p_handler integer, p_ordered boolean, p_rows tid[]) returns void`,
      `
begin
  with moved as (
    delete from ${s}.pending where ctid = any (p_rows) returning partition, position, stream
  ), sorted as (
    select m.*, not p_ordered or (
      m.position = min(m.position) over (partition by m.stream)
      and (select true from ${s}.held h where h.stream = m.stream and h.handler_id = p_handler) is null
    ) as leads
    from moved m
  ), leading_rows as (
    insert into ${s}.held (handler_id, partition, position, stream)
    select p_handler, partition, position, case when p_ordered then stream end from sorted where leads
  )
  insert into ${s}.parked (handler_id, stream, position) select p_handler, stream, position from sorted where not leads;
end`,
    ),

    routine(
      `Deletes finished held rows and lets their streams go on: the next event takes the place of each, or all go back to
"pending". The caller must hold the partitions' locks.`,
      `${s}.unpark(p_handler integer, p_partitions integer[], p_one_by_one boolean) returns void`,
      `
declare
  v_streams bigint[];
  v_throughs bigint[];
begin
  with finished as (
    delete from ${s}.held where state = 'done' and handler_id = p_handler and partition = any (p_partitions)
    returning stream, lease_through
  )
  select array_agg(stream), array_agg(lease_through) into v_streams, v_throughs from finished where stream is not null;
  if v_streams is null then return; end if;

  with promoted as materialized (
    select k.ctid as parked_row, k.position, f.stream, f.through from unnest(v_streams, v_throughs) f (stream, through),
      lateral (
        select ctid, position from ${s}.parked where stream = f.stream and handler_id = p_handler order by position limit 1
      ) k
    where p_one_by_one or k.position <= f.through
  ), moved as (
    delete from ${s}.parked where ctid = any (array(select parked_row from promoted))
  )
  insert into ${s}.held (handler_id, partition, position, stream, lease_through)
  select p_handler, stream & 15, position, stream, through from promoted;
  if p_one_by_one then return; end if;

  with moved as (
    delete from ${s}.parked where handler_id = p_handler and stream = any (array(
      select f.stream from unnest(v_streams) f (stream)
      where (select true from ${s}.held h where h.stream = f.stream and h.handler_id = p_handler) is null
    ))
    returning stream, position
  )
  insert into ${s}.pending (handler_id, partition, position, stream)
  select p_handler, stream & 15, position, stream from moved;
end`,
    ),

    routine(
      `Records how leased deliveries ended, and returns the positions of those whose token still held. It takes no partition
lock: a finished row stays, holding its stream, until "unpark".`,
      `${s}.settle(p_handler integer, p_endings jsonb) returns bigint[]`,
      `
declare
  v_ending record;
  v_held ${s}.held;
  v_settled bigint[] := '{}';
begin
  for v_ending in
    select * from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, outcome text, error text, "waitMs" float8, crashed boolean)
    order by position
  loop
    update ${s}.held set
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
      insert into ${s}.outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
      values (v_held.position, p_handler, v_held.failed_at, v_held.attempts, v_held.replays, v_ending.outcome <> 'ok',
        case when v_ending.outcome = 'ok' then 'replayed' else 'rejected' end, v_held.last_error)
      on conflict (position, handler_id) do update set
        failed_at = excluded.failed_at, attempts = excluded.attempts, replays = outcomes.replays + excluded.replays,
        rejection = excluded.rejection, state = excluded.state, last_error = excluded.last_error;
    end if;
  end loop;
  return v_settled;
end`,
    ),

    routine(
      "Records how a claim ended after it was rolled back, unless another worker has dealt with the event since.",
      `${s}.settle_claim(p_handler integer, p_partition integer, p_ordered boolean, p_ending jsonb) returns boolean`,
      `
declare
  v_position bigint := p_ending ->> 'position';
  v_token uuid := gen_random_uuid();
  v_row tid;
begin
  perform pg_advisory_xact_lock(${s}.lock_class(), p_handler * 32 + p_partition);
  select ctid into v_row from ${s}.pending
  where handler_id = p_handler and partition = p_partition and position = v_position;
  if not found then return false; end if;
  perform ${s}.set_aside(p_handler, p_ordered, array[v_row]);
  update ${s}.held set token = v_token where position = v_position and handler_id = p_handler;
  return ${s}.settle(p_handler, jsonb_build_array(p_ending || jsonb_build_object('token', v_token))) <> '{}';
end`,
    ),
  ];
}
