// Each of these chooses deliveries and locks them, and changes none. `p_knows` maps the event types that the worker
// knows to their newest version; '' stands for every type.
import { type Names, routine, stateIs } from "./routine.js";

const LOWEST = "'-9223372036854775808'::bigint";
const HIGHEST = "9223372036854775807";
/** What one pick may take, though it always takes one event. */
const MAX_BYTES = 8 * 2 ** 20;
const MAX_BLOCKED = 1000;
/** After this many crashes a delivery is a suspect. No two suspects run at once. */
export const CRASHES_OF_A_SUSPECT = 2;

const KNOWN = "version <= coalesce(p_knows ->> type, p_knows ->> '', '0')::integer";

/** A row that is still here, and whose `xmax` names a transaction that has ended, was claimed and rolled back. */
const ABANDONED = `age(xmax) > age(pg_snapshot_xmax(pg_current_snapshot())::xid)
        and xmax is distinct from pg_current_xact_id_if_assigned()::xid
        and not exists (select from pg_snapshot_xip(pg_current_snapshot()) running where running::xid = d.xmax)`;

/** The report for a handler that has yet to be given its history, or is paused. */
const HALTED = `case when backfill_through is not null then '{"backfill": true}' when paused_at is not null then '{}' end`;
const IS_FULL = `cardinality(picked) = p_limit or v_bytes >= ${MAX_BYTES} or cardinality(v_blocked) = ${MAX_BLOCKED}`;

/** How many of a tenant's attempts count against its rate limit now. */
const spent = (s: string, tenant: string) => `select coalesce(sum(count), 0) from ${s}.permits p
        where p.handler_id = p_handler and p.tenant = ${tenant} and expires_at > statement_timestamp()`;

/**
 * Goes round the tenants, from the one after `p_last`, and round each one's streams, from where `p_places` says that it
 * left off. It takes up to `p_depth` deliveries from the front of each stream that is free, and `p_limit` in all.
 * With `p_look_ahead` it then looks whether there is more, and otherwise says that there may be.
 *
 * Order rests on one rule: a stream is taken only by locking its first row. A claimed row stays visible to others until
 * its transaction commits, so it keeps them out. The index of turns only says where to look.
 */
export function pick({ s, fn }: Names): string {
  const firstInTurn = (condition: string) =>
    `from ${s}.deliveries where state = 'pending' and handler_id = p_handler and ${condition}
      order by tenant, stream, position limit 1`;
  const nextTenant = `coalesce(
      (select tenant ${firstInTurn("tenant > v_tenant")}), (select tenant ${firstInTurn("tenant < v_tenant")}), v_tenant)`;
  return routine(
    `${fn("pick")}(p_handler integer, p_knows jsonb, p_ordered boolean, p_limit integer, p_depth integer,
  p_last text, p_places jsonb, p_look_ahead boolean, p_max_per_tenant integer, out picked tid[], out report json)`,
    `
declare
  v_tenant text collate "C" := p_last;
  v_first_tenant text collate "C";
  v_next_tenant text collate "C";
  v_laps integer := 0;
  v_start bigint;
  v_stream bigint;
  v_position bigint;
  v_wrapped boolean;
  v_enough integer;
  v_more boolean := false;
  v_last_tenant text;
  v_last_stream bigint;
  v_first_row tid;
  v_first_position bigint;
  v_first_bytes integer;
  v_standing text;
  v_followers tid[];
  v_bytes bigint := 0;
  v_blocked bigint[] := '{}';
  v_abandoned bigint[] := '{}';
begin
  picked := '{}';
  select ${HALTED}, ${nextTenant} into report, v_next_tenant from ${s}.handlers where id = p_handler;
  if report is not null or not found then return; end if;
  <<tenants>> loop
    if v_next_tenant <= v_tenant and v_first_tenant is not null then v_laps := v_laps + 1; end if;
    exit when v_laps > 1 or v_laps = 1 and v_next_tenant >= v_first_tenant;
    v_tenant := v_next_tenant;
    v_first_tenant := coalesce(v_first_tenant, v_tenant);
    v_start := coalesce((p_places ->> v_tenant)::bigint, ((random() * 2 - 1) * 9e18)::bigint);
    v_stream := v_start;
    v_position := ${HIGHEST};
    v_wrapped := false;
    if p_max_per_tenant is not null then
      v_enough := cardinality(picked) + p_max_per_tenant - (${spent(s, "v_tenant")});
    end if;

    loop
      v_more := not p_look_ahead and (${IS_FULL});
      exit tenants when v_more;
      exit when cardinality(picked) >= v_enough;
      select turn.stream, case when p_ordered then ${HIGHEST} else turn.position end, d.ctid, d.position, d.bytes, case
        when state = 'pending' and xmax <> 0 then case when ${ABANDONED} then 'abandoned' else 'busy' end
        when last_error is not null or not ${KNOWN} then 'blocked'
        when state = 'pending' and (p_max_per_tenant is null or d.tenant = v_tenant) then 'free'
        else 'busy' end
      into v_stream, v_position, v_first_row, v_first_position, v_first_bytes, v_standing
      from (select stream, position ${firstInTurn("tenant = v_tenant and (stream, position) > (v_stream, v_position)")}) turn,
        lateral (
          select ctid, xmax, position, bytes, state, last_error, tenant, type, version from ${s}.deliveries
          where stream = turn.stream and handler_id = p_handler
            and position >= case when p_ordered then 0 else turn.position end
          order by position limit 1
        ) d;
      exit when v_wrapped and (not found or v_stream > v_start);
      if not found then
        v_wrapped := true;
        v_stream := ${LOWEST};
        v_position := 0;
        continue;
      end if;
      v_more := ${IS_FULL};
      exit tenants when v_more;
      v_last_tenant := v_tenant;
      v_last_stream := v_stream;

      if v_standing = 'blocked' then v_blocked := v_blocked || v_first_position; end if;
      if v_standing = 'abandoned' then v_abandoned := v_abandoned || v_first_position; end if;
      continue when v_standing <> 'free';

      perform from ${s}.deliveries where ctid = v_first_row and xmax = 0 and ${stateIs("pending")} for update skip locked;
      continue when not found;
      picked := picked || v_first_row;
      v_bytes := v_bytes + v_first_bytes;
      continue when p_depth = 1 or not p_ordered;

      select array_agg(ctid), v_bytes + coalesce(sum(bytes), 0) into v_followers, v_bytes from (
        select ctid, bytes, sum(bytes) over earlier as total,
          bool_and(${stateIs("pending", "held")} and xmax = 0 and ${KNOWN}) over earlier as unbroken
        from ${s}.deliveries where stream = v_stream and handler_id = p_handler and position > v_first_position
        window earlier as (order by position rows unbounded preceding)
        order by position limit least(p_depth - 1, p_limit - cardinality(picked))
      ) followers where unbroken and v_bytes + total <= ${MAX_BYTES};
      picked := picked || v_followers;
    end loop;
    v_next_tenant := ${nextTenant};
  end loop;

  report := json_build_object(
    'blocked', v_blocked, 'abandoned', v_abandoned, 'more', v_more,
    'tenant', v_last_tenant, 'stream', v_last_stream::text);
end`,
  );
}

/** Takes up to `p_limit` retries that are due, oldest first. Suspects go only to a caller that asks for them. */
export const pickDue = ({ s, fn }: Names): string =>
  routine(
    `${fn("pick_due")}(p_handler integer, p_knows jsonb, p_limit integer, p_suspects boolean,
  p_max_per_tenant integer, out picked tid[], out report json)`,
    `
declare
  v_now timestamptz := clock_timestamp();
  v_more boolean;
begin
  select ${HALTED} into report from ${s}.handlers where id = p_handler;
  if report is not null or not found then return; end if;
  select array_agg(ctid) filter (where earlier_bytes < ${MAX_BYTES} and permitted is not false),
    count(*) = p_limit or sum(bytes) >= ${MAX_BYTES}
  into picked, v_more from (
    select ctid, bytes, sum(bytes) over (rows unbounded preceding) - bytes as earlier_bytes,
      row_number() over (partition by tenant) + (${spent(s, "due.tenant")}) <= p_max_per_tenant as permitted
    from (
      select ctid, bytes, tenant from ${s}.deliveries
      where state = 'retrying' and handler_id = p_handler and due_at <= v_now and ${KNOWN}
        and (crashes >= ${CRASHES_OF_A_SUSPECT}) = p_suspects
        and (p_max_per_tenant is null or tenant not in (
          select tenant from ${s}.permits where handler_id = p_handler and expires_at > statement_timestamp()
          group by tenant having sum(count) >= p_max_per_tenant
        ))
      order by due_at limit p_limit for update skip locked
    ) due
  ) counted;
  report := json_build_object('nextDueMs', case when v_more then 0 else (
    select extract(epoch from due_at - v_now) * 1000 from ${s}.deliveries
    where state = 'retrying' and handler_id = p_handler and due_at > v_now order by due_at limit 1
  ) end);
end`,
  );

/** Takes these deliveries of a claim, once it has rolled back: all of them, or none if another worker has taken one. */
export const pickAgain = ({ s, fn }: Names): string =>
  routine(
    `${fn("pick_again")}(p_handler integer, p_positions bigint[]) returns tid[]`,
    `
begin
  return (
    select array_agg(d.ctid) from unnest(p_positions) p, lateral (
      select ctid from ${s}.deliveries
      where stream = (select stream from ${s}.domain_events where position = p) and handler_id = p_handler
        and position = p and ${stateIs("pending", "held")}
      for update
    ) d having count(*) = cardinality(p_positions)
  );
end`,
  );
