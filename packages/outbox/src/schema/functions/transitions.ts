// One function for each arrow of the diagram in docs/outbox-internals.md that a worker follows.
import { eventJson } from "../../storage/event-row.js";
import { type Names, routine, stateIs } from "./routine.js";

const MOST_HELD_AT_ONCE = 20_000;

/** Loops over the endings of leases. Each is `v_ending`, and `LEASED` finds its row if its token still holds. */
const eachEnding = (s: string) => `for v_ending in
    select r.*, (select stream from ${s}.domain_events where position = r.position) from jsonb_to_recordset(p_endings)
      as r (position bigint, token uuid, state text, spent boolean, error text, "waitMs" float8, crashed boolean)
  loop`;
const LEASED =
  "stream = v_ending.stream and handler_id = p_handler and position = v_ending.position and token = v_ending.token";

/**
 * pending → handled. It runs in the handler's transaction, so the delete is the record of delivery. It returns a row of
 * JSON for each event, which is far cheaper than one large value.
 */
export const claim = ({ s, fn }: Names): string =>
  routine(
    `${fn("claim")}(p_handler integer, p_picked tid[]) returns setof text`,
    `
declare
  v_positions bigint[];
  v_some_held boolean;
  v_streams bigint[];
begin
  if coalesce(cardinality(p_picked), 0) = 0 then return; end if;
  with claimed as (delete from ${s}.deliveries where ctid = any (p_picked) returning position, stream)
  select array_agg(position), array_agg(stream),
    exists (select from ${s}.deliveries where state = 'held' and handler_id = p_handler)
  into v_positions, v_streams, v_some_held from claimed;
  return query select ${eventJson("e")}::text from ${s}.domain_events e where position = any (v_positions);
  if v_some_held then perform ${fn("release")}(p_handler, v_streams, v_positions); end if;
end`,
  );

/** pending or retrying → running, until the lease ends. It returns each event after the attempts spent on it. */
export const lease = ({ s, fn }: Names): string =>
  routine(
    `${fn("lease")}(p_picked tid[], p_ordered boolean, p_token uuid, p_lease_ms integer) returns setof text`,
    `
begin
  return query with leased as (
    update ${s}.deliveries
    set state = 'running', ordered = p_ordered, token = p_token, due_at = clock_timestamp() + p_lease_ms * interval '1 ms'
    where ctid = any (p_picked) returning position, attempts
  )
  select json_build_array(attempts, (select ${eventJson("e")} from ${s}.domain_events e where position = l.position))::text
  from leased l;
end`,
  );

/**
 * Takes a stream that a pick had to step over out of the turns, given its first position. If that one is pending, it was
 * abandoned or is unknown to the caller, and becomes retrying. Otherwise what follows it goes from pending to held.
 */
export function hold({ s, fn }: Names): string {
  const followers = `from ${s}.deliveries where stream = v_first.stream and handler_id = p_handler and position > v_position`;
  return routine(
    `${fn("hold")}(p_handler integer, p_ordered boolean, p_blocked bigint[], p_abandoned bigint[]) returns boolean`,
    `
declare
  v_position bigint;
  v_first record;
  v_count integer;
  v_total integer := 0;
begin
  foreach v_position in array p_blocked || p_abandoned loop
    select ctid, stream, state into v_first from ${s}.deliveries
    where stream = (select stream from ${s}.domain_events where position = v_position) and handler_id = p_handler
      and position = v_position
    for update skip locked;
    continue when not found;
    if v_first.state = 'pending' then
      update ${s}.deliveries set state = 'retrying', due_at = clock_timestamp() where ctid = v_first.ctid;
    elsif v_position = any (p_abandoned) then
      -- Another lane came first. Holding the followers would wipe the marks that their claim left on them.
      continue;
    else
      -- Starts after those that are held already, however many they are.
      if (select state = 'held' ${followers} order by position limit 1) then
        v_position := (select position ${followers} and ${stateIs("held")} order by position desc limit 1);
      end if;
      update ${s}.deliveries set state = 'held' where ${stateIs("pending")} and ctid = any (array(
        select ctid ${followers} and ${stateIs("pending")} and p_ordered
        order by position limit ${MOST_HELD_AT_ONCE} - v_total
      ));
    end if;
    get diagnostics v_count = row_count;
    v_total := v_total + v_count;
    exit when v_total >= ${MOST_HELD_AT_ONCE};
  end loop;
  return v_total > 0;
end`,
  );
}

/**
 * held → pending, for what lies between these deliveries of a stream, which the caller has deleted, and for the one after
 * them. Looking for a stream's first would not do: two transactions that each delete one would both find the other's.
 * Only a handler that has given up order leaves any between.
 */
export const release = ({ s, fn }: Names): string =>
  routine(
    `${fn("release")}(p_handler integer, p_streams bigint[], p_positions bigint[]) returns boolean`,
    `
begin
  update ${s}.deliveries set state = 'pending' where ${stateIs("held")} and ctid = any (array(
    select unnest(array(
      select ctid from ${s}.deliveries
      where stream = gone.stream and handler_id = p_handler and position > gone.first and position < gone.last
      order by position
    ) || (
      select ctid from ${s}.deliveries
      where stream = gone.stream and handler_id = p_handler and position > gone.last order by position limit 1
    )) from (
      select stream, min(position) as first, max(position) as last
      from unnest(p_streams, p_positions) given (stream, position) group by stream
    ) gone
  ));
  return true;
end`,
  );

/** running → handled or rejected. It returns the positions whose lease still held. */
export const finish = ({ s, fn }: Names): string =>
  routine(
    `${fn("finish")}(p_handler integer, p_endings jsonb) returns bigint[]`,
    `
declare
  v_ending record;
  v_row ${s}.deliveries;
  v_positions bigint[] := '{}';
  v_streams bigint[];
begin
  ${eachEnding(s)}
    delete from ${s}.deliveries where ${LEASED} returning * into v_row;
    continue when not found;
    v_positions := v_positions || v_row.position;
    v_streams := v_streams || v_row.stream;
    continue when v_ending.state = 'handled' and v_row.replays = 0;
    insert into ${s}.outcomes (position, handler_id, failed_at, attempts, replays, rejection, state, last_error)
    values (v_row.position, p_handler, case when v_ending.error is null then v_row.failed_at else clock_timestamp() end,
      v_row.attempts + 1, v_row.replays, v_ending.state = 'rejected',
      case v_ending.state when 'handled' then 'replayed' else 'rejected' end, coalesce(v_ending.error, v_row.last_error))
    on conflict (position, handler_id) do update set
      failed_at = excluded.failed_at, attempts = excluded.attempts, replays = outcomes.replays + excluded.replays,
      rejection = excluded.rejection, state = excluded.state, last_error = excluded.last_error;
  end loop;
  if v_streams is not null and exists (select from ${s}.deliveries where state = 'held' and handler_id = p_handler) then
    perform ${fn("release")}(p_handler, v_streams, v_positions);
  end if;
  return v_positions;
end`,
  );

/** running → retrying or dead. A crash counts only if the lease has run out. It returns the positions that it changed. */
export const fail = ({ s, fn }: Names): string =>
  routine(
    `${fn("fail")}(p_handler integer, p_endings jsonb) returns bigint[]`,
    `
declare
  v_ending record;
  v_positions bigint[] := '{}';
begin
  ${eachEnding(s)}
    update ${s}.deliveries set
      state = v_ending.state,
      token = null,
      due_at = clock_timestamp() + coalesce(v_ending."waitMs", 0) * interval '1 ms',
      attempts = attempts + v_ending.spent::integer,
      crashes = case when v_ending.crashed then crashes + 1 when v_ending.error is null then crashes else 0 end,
      failed_at = case when v_ending.error is null then failed_at else clock_timestamp() end,
      last_error = coalesce(v_ending.error, last_error)
    where ${LEASED} and (v_ending.crashed is null or due_at < clock_timestamp());
    if found then v_positions := v_positions || v_ending.position; end if;
  end loop;
  return v_positions;
end`,
  );
