import { untilAborted } from "@vicander/runtime";
import type { DeadLetterDecision } from "../config.js";
import type { Parts } from "../parts.js";
import type { RegisteredHandler } from "../registry/registration.js";
import { deadRows, type Failure, readFailures } from "./failures.js";
import { resolveFailing } from "./resolving.js";

const DECISIONS: readonly unknown[] = ["keep", "replay", "discard", "later"];
const DEFAULT_COOLDOWN_MS = 60_000;

async function decide(
  { settings, host }: Parts,
  deadLetter: Failure,
  stopping: AbortSignal,
): Promise<DeadLetterDecision> {
  const { deadLetters, timeoutMs } = settings;
  const patience = new AbortController();
  const giveUp = () => patience.abort(new Error(`It did not answer within ${timeoutMs} ms.`));
  const timer = setTimeout(giveUp, timeoutMs);
  try {
    const answer = untilAborted(Promise.resolve(deadLetters.policy?.(deadLetter)), patience.signal);
    const decision = await untilAborted(answer, stopping);
    if (decision && DECISIONS.includes(decision)) return decision;
    throw new TypeError(`It must answer one of: ${DECISIONS.join(", ")}.`);
  } catch (err) {
    const { handler, event } = deadLetter;
    if (!stopping.aborted) host.telemetry.logger.warn({ handler, event, err }, "dead-letter policy failed");
    return "later";
  } finally {
    clearTimeout(timer);
  }
}

async function consult(parts: Parts, { id }: RegisteredHandler, stopping: AbortSignal): Promise<void> {
  const { tables } = parts;
  const { s } = tables;
  const undecided = `state = 'dead' and not kept and handler_id = ${id}`;
  let after: string | null = null;
  do {
    const page = await readFailures(tables, deadRows(tables, undecided), [], { limit: 100, after });
    for (const deadLetter of page.entries) {
      if (stopping.aborted) return;
      const decision = await decide(parts, deadLetter, stopping);
      if (decision === "later") continue;
      // Every node sweeps. The number of replays tells whether another has acted on this death already.
      const unchanged = `state = 'dead' and not kept and handler_id = $1::text::integer and replays = $2::text::integer
        and position = (select position from ${s}.domain_events where id = $3::text::uuid)`;
      const keep = `update ${s}.deliveries set kept = true where ${unchanged}`;
      const parameters = [String(id), String(deadLetter.replays), deadLetter.event.id];
      await tables.statement(decision === "keep" ? keep : resolveFailing(tables, decision, unchanged), parameters);
      if (decision !== "keep") parts.wakeUps.announce();
    }
    after = page.nextCursor;
  } while (after);
}

/** One sweep over the dead letters of this node's handlers. */
export async function applyPolicy(parts: Parts, stopping: AbortSignal): Promise<void> {
  const { tables, settings } = parts;
  const { policy, maxReplays = 0, cooldownMs = DEFAULT_COOLDOWN_MS } = settings.deadLetters;
  const handlers = await parts.registration.handlers();
  if (policy) {
    for (const handler of handlers) await consult(parts, handler, stopping);
    return;
  }
  const cooled = `state = 'dead' and not kept and handler_id = any ('{${handlers.map(({ id }) => id)}}') and replays < ${maxReplays}
    and failed_at <= now() - interval '${cooldownMs} ms'`;
  const [replayed] = await tables.statement<{ count: number }>(resolveFailing(tables, "replay", cooled), []);
  if (replayed?.count) parts.wakeUps.announce();
}
