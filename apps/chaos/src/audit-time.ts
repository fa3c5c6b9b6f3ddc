import type { Database } from "@vicander/postgres";
import { eq, sql } from "drizzle-orm";
import { alarms, rings } from "./app/alarms.js";
import { checkouts, OPENING_BALANCE, piles, purchases } from "./app/trade.js";

export interface TimeEvidence {
  readonly alarms: readonly (typeof alarms.$inferSelect)[];
  readonly rings: readonly (typeof rings.$inferSelect)[];
  readonly purchases: readonly (Omit<typeof purchases.$inferSelect, "id"> & { status: string | null })[];
  readonly piles: readonly { name: string; balance: number }[];
}

export interface TimeAudit {
  readonly timers: number;
  /** Of those, the ones that were cancelled before their time. */
  readonly cancelled: number;
  /** Timers that never fired, fired twice, fired early, fired after a timely cancel, or were never committed. */
  readonly misfired: number;
  readonly completed: number;
  readonly aborted: number;
  /** Purchases whose saga did not end, or ended with something undone or left over. */
  readonly unsettled: number;
  /** The stock and money by which the shelves and wallets differ from what completed purchases took. */
  readonly unaccounted: number;
}

export async function gatherTime(db: Database): Promise<TimeEvidence> {
  const { amount, reserved, charged, shipped, id } = purchases;
  return {
    alarms: await db.select().from(alarms),
    rings: await db.select().from(rings),
    purchases: await db
      .select({ amount, reserved, charged, shipped, status: checkouts.status })
      .from(purchases)
      .leftJoin(checkouts, eq(checkouts.key, sql`${id}::text`)),
    piles: await db.select({ name: piles.name, balance: piles.balance }).from(piles),
  };
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export function auditTime(evidence: TimeEvidence): TimeAudit {
  const rung = new Map<string, Date[]>();
  for (const { alarm, at } of evidence.rings) rung.set(alarm, [...(rung.get(alarm) ?? []), at]);
  const isCancelled = ({ cancelledAt, dueAt }: TimeEvidence["alarms"][number]) =>
    cancelledAt !== null && cancelledAt < dueAt;
  const wrong = evidence.alarms.filter((alarm) => {
    const times = rung.get(alarm.id) ?? [];
    rung.delete(alarm.id);
    // A cancel that came after the timer's time may have won or lost.
    const allowed = isCancelled(alarm) ? [0] : alarm.cancelledAt ? [0, 1] : [1];
    return !allowed.includes(times.length) || times.some((at) => at < alarm.dueAt);
  });

  const having = (status: string) => evidence.purchases.filter((purchase) => purchase.status === status);
  const settled = (status: string, times: number) =>
    having(status).filter(({ reserved, charged, shipped }) =>
      [reserved, charged, shipped].every((tally) => tally === times),
    );
  const sold = sum(having("completed").map(({ amount }) => amount));
  const takenFrom = (kind: string) =>
    sum(evidence.piles.filter(({ name }) => name.startsWith(kind)).map(({ balance }) => OPENING_BALANCE - balance));
  return {
    timers: evidence.alarms.length,
    cancelled: evidence.alarms.filter(isCancelled).length,
    misfired: wrong.length + rung.size,
    completed: having("completed").length,
    aborted: having("aborted").length,
    unsettled: evidence.purchases.length - settled("completed", 1).length - settled("aborted", 0).length,
    unaccounted: Math.abs(takenFrom("shelf") - sold) + Math.abs(takenFrom("wallet") - sold),
  };
}
