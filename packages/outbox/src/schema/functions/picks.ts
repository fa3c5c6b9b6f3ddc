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
const isFull = (walk: string) =>
  `(${walk}.count = p_limit or ${walk}.bytes >= ${MAX_BYTES} or ${walk}.blocked = ${MAX_BLOCKED})`;

/** How many of a tenant's attempts count against its rate limit now. */
const spent = (s: string, tenant: string) => `select coalesce(sum(count), 0) from ${s}.permits p
        where p.handler_id = p_handler and p.tenant = ${tenant} and expires_at > statement_timestamp()`;

const firstInTurn = (s: string, condition: string) =>
  `from ${s}.deliveries where state = 'pending' and handler_id = p_handler and ${condition}
      order by tenant, stream, position limit 1`;

/** A walk `w` as it stands: where it is, and how many deliveries, bytes and blocked streams the pick has. */
const SO_FAR = `select v_stream as stream, v_position as position, cardinality(picked) as count, v_bytes as bytes,
          cardinality(v_blocked) as blocked, null::bigint as first, null::text as standing, null::tid[] as rows`;

/** What follows the locked first row `l` of a stream without a break, within the limits. */
const followers = (s: string) => `select array_agg(ctid) as rows, count(*)::integer as count, sum(bytes) as bytes from (
            select ctid, bytes, sum(bytes) over earlier as total,
              bool_and(${stateIs("pending", "held")} and xmax = 0 and ${KNOWN}) over earlier as unbroken
            from ${s}.deliveries where stream = turn.stream and handler_id = p_handler and position > l.position
            window earlier as (order by position rows unbounded preceding) order by position
            limit case when p_ordered and l.ctid is not null then least(p_depth, p_limit - w.count) - 1 else 0 end
          ) later where unbroken and w.bytes + l.bytes + total <= ${MAX_BYTES}`;
const NO_FOLLOWERS = "select null::tid[] as rows, 0 as count, 0 as bytes";

/**
 * One step of the walk `w`: to the tenant's next stream up to `v_end`, from which it takes if that is free.
 */
const step = (s: string, walk: string, following: string) => `select turn.stream,
            case when p_ordered then ${HIGHEST} else turn.position end as position,
            w.count + (l.ctid is not null)::integer + f.count as count,
            w.bytes + coalesce(l.bytes, 0) + coalesce(f.bytes, 0) as bytes,
            w.blocked + (d.standing = 'blocked')::integer as blocked, d.position as first, d.standing,
            case when l.ctid is not null then l.ctid || f.rows end as rows
          from ${walk} cross join lateral (
            select stream, position
            ${firstInTurn(s, "tenant = v_tenant and (stream, position) > (w.stream, w.position) and stream <= v_end")}
          ) turn cross join lateral (
            select ctid, position, case
              when state = 'pending' and xmax <> 0 then case when ${ABANDONED} then 'abandoned' else 'busy' end
              when last_error is not null or not ${KNOWN} then 'blocked'
              when state = 'pending' and (p_max_per_tenant is null or tenant = v_tenant) then 'free'
              else 'busy' end as standing
            from ${s}.deliveries d where stream = turn.stream and handler_id = p_handler
              and position >= case when p_ordered then 0 else turn.position end
            order by position limit 1
          ) d left join lateral (
            select ctid, position, bytes from ${s}.deliveries
            where d.standing = 'free' and ctid = d.ctid and xmax = 0 and ${stateIs("pending")} for update skip locked
          ) l on true cross join lateral (${following}) f`;

const NOTE_STEP = `v_last_tenant := v_tenant;
          v_last_stream := v_step.stream;
          if v_step.rows is not null then
            picked := picked || v_step.rows;
            v_bytes := v_step.bytes;
          elsif v_step.standing = 'blocked' then
            v_blocked := v_blocked || v_step.first;
          elsif v_step.standing = 'abandoned' then
            v_abandoned := v_abandoned || v_step.first;
          end if;
          v_more := ${isFull("v_step")};
          exit tenants when v_more;`;

/**
 * Goes round the tenants, from the one after `p_last`, and round each one's streams, from where `p_places` says that it
 * left off. It takes up to `p_depth` deliveries from the front of each stream that is free, and `p_limit` in all.
 * When it is full it says that there may be more. With `p_look_ahead`, a pick of one looks first.
 *
 * Order rests on one rule: a stream is taken only by locking its first row. A claimed row stays visible to others until
 * its transaction commits, so it keeps them out. The index of turns only says where to look.
 */
export function pick({ s, fn }: Names): string {
  const nextTenant = `coalesce(
      (select tenant ${firstInTurn(s, "tenant > v_tenant")}), (select tenant ${firstInTurn(s, "tenant < v_tenant")}), v_tenant)`;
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
  v_end bigint;
  v_step record;
  v_enough integer := ${2 ** 31 - 1};
  v_more boolean := false;
  v_last_tenant text;
  v_last_stream bigint;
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
    v_end := ${HIGHEST};
    if p_max_per_tenant is not null then
      v_enough := cardinality(picked) + p_max_per_tenant - (${spent(s, "v_tenant")});
    end if;

    -- From where it left off to the last stream, and then from the first to there.
    for v_half in 1..2 loop
      if p_limit = 1 then
        -- A recursion costs more to set up than a pick of one has steps.
        while cardinality(picked) < v_enough loop
          ${step(s, `(${SO_FAR}) w`, NO_FOLLOWERS)} into v_step;
          exit when not found;
          ${NOTE_STEP}
          v_stream := v_step.stream;
          v_position := v_step.position;
        end loop;
      else
        -- The limits travel with the recursion, so that it locks no row that it cannot take.
        for v_step in
          with recursive w as (
            ${SO_FAR} union all ${step(s, "w", followers(s))}
            where not ${isFull("w")} and w.count < v_enough
          )
          select * from w offset 1
        loop
          ${NOTE_STEP}
        end loop;
      end if;
      v_end := v_start;
      v_stream := ${LOWEST};
      v_position := 0;
    end loop;
    v_next_tenant := ${nextTenant};
  end loop;

  if v_more and p_look_ahead and p_limit = 1 then
    v_more := coalesce(
      (select true ${firstInTurn(s, "(tenant, stream, position) > (v_tenant, v_last_stream, v_step.position)")}),
      (select true ${firstInTurn(s, "(tenant, stream, position) < (v_tenant, v_last_stream, v_step.first)")}), false);
  end if;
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
