import { routine } from "./routine.js";

/** The two ways a worker takes work. `p_knows` maps the event types it knows to their newest version. */
export function takingV1(s: string): string[] {
  const nextWithWork = `(
      select n from unnest(v_untried) with ordinality as listed (n, turn)
      where (select true from ${s}.pending where handler_id = p_handler and partition = n limit 1) order by turn limit 1
    )`;
  return [
    routine(
      `Locks the first free partition that has work, then deletes and returns its lowest pending rows. It runs in the
handler's transaction, so the delete is the record of delivery. It returns a row of JSON for each event, which is far
cheaper than one large value, and then one that says what it did. If it had to do something else first there are no
events, and the caller commits and asks again.`,
      `${s}.claim(p_handler integer, p_knows jsonb, p_ordered boolean, p_partitions integer[], p_limits integer[],
  p_worker uuid, p_proven integer) returns setof text`,
      `
declare
  v_untried integer[] := p_partitions;
  v_partition integer;
  v_marker uuid;
  v_marked bigint[];
begin
  if (select backfill_through from ${s}.handlers where id = p_handler) is not null then
    return next '{"backfill": true}';
    return;
  end if;
  loop
    v_partition := ${nextWithWork};
    if v_partition is null then
      return next '{}';
      return;
    end if;
    v_untried := v_untried[array_position(v_untried, v_partition) + 1:];
    exit when pg_try_advisory_xact_lock(${s}.lock_class(), p_handler * 32 + v_partition);
  end loop;

  if exists (select from ${s}.held where state = 'done' and handler_id = p_handler and partition = v_partition) then
    perform ${s}.unpark(p_handler, array[v_partition], false);
    return next '{"again": true}';
    return;
  end if;

  -- A worker that has just started may be here because the last one died. Its mark would be on the first row.
  if p_proven & (1 << v_partition) = 0 then
    select m.worker, m.positions into v_marker, v_marked from ${s}.first_claims m
    where handler_id = p_handler and partition = v_partition and (
      select position from ${s}.pending where handler_id = p_handler and partition = v_partition order by position limit 1
    ) = any (m.positions);
    if v_marker <> p_worker then
      -- Earlier rows of the marked streams may have come back from "parked" since, and must stay ahead.
      v_marked := array(
        select position from ${s}.pending
        where handler_id = p_handler and partition = v_partition and position <= v_marked[cardinality(v_marked)]
        order by position
      );
      perform ${s}.set_aside(p_handler, p_ordered, array(
        select ctid from ${s}.pending where handler_id = p_handler and partition = v_partition and position = any (v_marked)
      ));
      update ${s}.held set lease_through = v_marked[cardinality(v_marked)]
      where position = any (v_marked) and handler_id = p_handler and state = 'waiting';
      delete from ${s}.first_claims where handler_id = p_handler and partition = v_partition;
      return next '{"again": true, "leasable": true}';
      return;
    elsif v_marker is null then
      insert into ${s}.first_claims values (p_handler, v_partition, array(
        select position from ${s}.pending where handler_id = p_handler and partition = v_partition
        order by position limit p_limits[v_partition + 1]
      ), p_worker)
      on conflict (handler_id, partition) do update set positions = excluded.positions, worker = excluded.worker;
      return next json_build_object('again', true, 'marked', v_partition, 'more', ${nextWithWork} is not null);
      return;
    end if;
  end if;

  return query with batch as materialized (
    select p.ctid as pending_row, case when e.position is not null then ${s}.event_json(e)::text end as event,
      e.version > coalesce((p_knows ->> e.type)::integer, 0) or p_ordered
        and (select true from ${s}.held h where h.stream = p.stream and h.handler_id = p_handler) is not null as blocked
    from (
      select ctid, position, stream from ${s}.pending where handler_id = p_handler and partition = v_partition
      order by position limit p_limits[v_partition + 1]
    ) p left join ${s}.domain_events e on e.position = p.position
  ), claimed as (
    delete from ${s}.pending
    where ctid = any (array(select pending_row from batch)) and not exists (select from batch where blocked)
  )
  select event from batch where event is not null and not exists (select from batch where blocked);
  if found then
    return next json_build_object('partition', v_partition, 'more', ${nextWithWork} is not null);
    return;
  end if;

  -- Some are behind a held row, or unknown here. Clear the way well ahead, so that this is seldom needed.
  perform ${s}.set_aside(p_handler, p_ordered, array(
    select ctid from (
      select p.ctid, p.stream, bool_or(e.version > coalesce((p_knows ->> e.type)::integer, 0))
        over (partition by case when p_ordered then p.stream else p.position end) as unknown
      from (
        select ctid, position, stream from ${s}.pending where handler_id = p_handler and partition = v_partition
        order by position limit greatest(p_limits[v_partition + 1], 1000)
      ) p left join ${s}.domain_events e on e.position = p.position
    ) w
    where unknown or p_ordered
      and (select true from ${s}.held h where h.stream = w.stream and h.handler_id = p_handler) is not null
  ));
  return next '{"again": true}';
end`,
    ),

    routine(
      `Leases up to p_count held rows that are due. With p_admit, for a handler that has no transaction to claim in, it
refills them from "pending". Rows that have seen two crashes go only to a caller that asks for p_suspects.`,
      `${s}.lease(p_handler integer, p_knows jsonb, p_ordered boolean, p_admit boolean, p_suspects boolean,
  p_count integer, p_token uuid, p_lease_ms integer) returns json`,
      `
declare
  v_now timestamptz := clock_timestamp();
  v_locked integer[];
  v_busy boolean;
  v_unparked boolean;
  v_rows tid[];
  v_leased json[] := '{}';
begin
  if (select backfill_through from ${s}.handlers where id = p_handler) is not null then
    return '{"backfill": true, "leased": []}';
  end if;
  with wanted as materialized (
    select distinct partition from ${s}.held where state = 'done' and handler_id = p_handler
  ), tried as materialized (
    select partition, pg_try_advisory_xact_lock(${s}.lock_class(), p_handler * 32 + partition) as locked from wanted
  )
  select array_agg(partition) filter (where locked), bool_or(not locked) into v_locked, v_busy from tried;
  v_unparked := v_locked is not null;
  if v_unparked then perform ${s}.unpark(p_handler, v_locked, p_admit); end if;

  for v_pass in 1..2 loop
    with leased as (
      update ${s}.held set state = 'running', token = p_token, due_at = v_now + p_lease_ms * interval '1 ms'
      where ctid = any (array(
        select h.ctid from ${s}.held h
        where state = 'waiting' and handler_id = p_handler and due_at <= v_now and (crashes >= 2) = p_suspects
          and (select e.version <= (p_knows ->> e.type)::integer from ${s}.domain_events e where e.position = h.position)
        order by due_at, position limit p_count - cardinality(v_leased) for update skip locked
      ))
      returning position, attempts
    )
    select v_leased || array_agg(json_build_array(l.attempts,
      (select ${s}.event_json(e) from ${s}.domain_events e where e.position = l.position)) order by l.position)
    into v_leased from leased l;
    exit when v_pass = 2 or not p_admit or cardinality(v_leased) = p_count;

    with wanted as materialized (
      select n from generate_series(0, 15) n
      where (select true from ${s}.pending where handler_id = p_handler and partition = n limit 1)
    ), tried as materialized (
      select n, pg_try_advisory_xact_lock(${s}.lock_class(), p_handler * 32 + n) as locked from wanted
    )
    select array_agg(n) filter (where locked), v_busy or bool_or(not locked) into v_locked, v_busy from tried;
    exit when v_locked is null;
    v_rows := array(
      select p.ctid from unnest(v_locked) n, lateral (
        select ctid from ${s}.pending where handler_id = p_handler and partition = n order by position limit 64
      ) p
    );
    perform ${s}.set_aside(p_handler, p_ordered, v_rows);
  end loop;

  return json_build_object('leased', v_leased, 'busy', v_busy,
    'moved', v_unparked or v_rows is not null, 'nextDueMs', (
      select extract(epoch from due_at - v_now) * 1000 from ${s}.held
      where state = 'waiting' and handler_id = p_handler and due_at > v_now order by due_at limit 1
    ));
end`,
    ),
  ];
}
