import { InfrastructureError } from "@vicander/core";
import { checkOptions, type Host, option } from "@vicander/core/internal";
import {
  findingsOf,
  type Health,
  type HealthFinding,
  type HealthLimits,
  type HealthOptions,
  sagaFindingsOf,
  timerFindingsOf,
  WATCHERS_REFUSED,
} from "./findings.js";

const DEFAULTS: HealthLimits = {
  maxOutboxAgeMs: 60_000,
  maxProjectionLagMs: 60_000,
  maxTimerDelayMs: 60_000,
  maxDeadLetters: 0,
  timeoutMs: 3000,
};

// By host, because that is all `HealthQuery` knows of the app that runs it.
const limitsByHost = new WeakMap<object, HealthLimits>();
const lastRefusals = new WeakMap<object, number>();
const REFUSAL_SHOWN_MS = 60_000;

export function configureHealth<Tx>(host: Host<Tx>, options: HealthOptions): void {
  checkOptions("health", options, {
    maxOutboxAgeMs: option.integer(0),
    maxProjectionLagMs: option.integer(0),
    maxTimerDelayMs: option.integer(0),
    maxDeadLetters: option.integer(0),
    timeoutMs: option.integer(1),
  });
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  limitsByHost.set(host, { ...DEFAULTS, ...Object.fromEntries(given) });
  host.telemetry.on("watcher", ({ change }) => change === "refused" && lastRefusals.set(host, host.clock.now()));
}

function unhealthy(code: HealthFinding["code"], reason: string): Health {
  return { status: "unhealthy", findings: [{ code, handler: null, reason }], handlers: [] };
}

async function probe<Tx>(host: Host<Tx>, limits: HealthLimits, signal: AbortSignal): Promise<Health> {
  const { store, delivery, transactor, telemetry } = host;
  let answered = false;
  try {
    await store?.ping(limits.timeoutMs);
    answered = true;
    // In a transaction, so that the deadline cancels it: probes stuck behind a lock would otherwise fill the pool.
    const { handlers = [], late = [] } = delivery
      ? await transactor.begin({ readOnly: true, signal, share: "upkeep" }, async (own) => ({
          handlers: await delivery.status(own),
          late: timerFindingsOf(await delivery.timers.overdue(own), limits),
        }))
      : {};
    const findings = [...findingsOf(handlers, limits), ...late];
    for (const saga of host.sagas) findings.push(...sagaFindingsOf(saga.name, await saga.troubles(signal)));
    if (host.clock.now() < (lastRefusals.get(host) ?? 0) + REFUSAL_SHOWN_MS) findings.push(WATCHERS_REFUSED);
    return { status: findings.length > 0 ? "degraded" : "ok", findings, handlers };
  } catch (error) {
    if (!signal.aborted) telemetry.logger.warn({ err: error }, "health check failed");
    // A report may be served to anyone, and an error's message may name hosts and users.
    const cause = error instanceof InfrastructureError ? ` (${error.code})` : "";
    if (error instanceof InfrastructureError && error.details.sqlState === "25006") {
      return unhealthy("database_unavailable", "The database is read-only, as a standby is.");
    }
    return answered
      ? unhealthy(
          "outbox_unreadable",
          `The outbox cannot be read${cause}. Has \`vic migrate\` run? The log has the cause.`,
        )
      : unhealthy("database_unavailable", `The database cannot be used${cause}. The log has the cause.`);
  }
}

export async function checkHealth<Tx>(host: Host<Tx>): Promise<Health> {
  // It needs a second connection, which a full pool or an embedded database would never give.
  host.refuseReentry("The health check", "Ask before or after it.");
  const limits = limitsByHost.get(host) ?? DEFAULTS;
  const overdue = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<Health>((resolve) => {
    const reason = `The database did not answer within ${limits.timeoutMs} ms.`;
    timer = setTimeout(() => {
      host.telemetry.logger.warn({ timeoutMs: limits.timeoutMs }, "health check timed out");
      resolve(unhealthy("database_timeout", reason));
      overdue.abort();
    }, limits.timeoutMs);
  });
  return Promise.race([probe(host, limits, overdue.signal), deadline]).finally(() => clearTimeout(timer));
}
