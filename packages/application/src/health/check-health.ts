import { InfrastructureError } from "@vicander/core";
import { checkInteger, checkOptions } from "@vicander/core/internal";
import type { Host } from "@vicander/core/runtime";
import { findingsOf, type Health, type HealthFinding, type HealthOptions } from "./findings.js";

const DEFAULTS: Required<HealthOptions> = {
  maxOutboxAgeMs: 60_000,
  maxProjectionLagMs: 60_000,
  maxDeadLetters: 0,
  timeoutMs: 3000,
};

// By host, because that is all `HealthQuery` knows of the app that runs it.
const limitsByHost = new WeakMap<object, Required<HealthOptions>>();

export function configureHealth<Tx>(host: Host<Tx>, options: HealthOptions): void {
  checkOptions("health", options, Object.keys(DEFAULTS));
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [option, value] of given) checkInteger("health", option, value, option === "timeoutMs" ? 1 : 0);
  limitsByHost.set(host, { ...DEFAULTS, ...Object.fromEntries(given) });
}

function unhealthy(code: HealthFinding["code"], reason: string): Health {
  return { status: "unhealthy", findings: [{ code, handler: null, reason }], handlers: [] };
}

async function probe<Tx>(host: Host<Tx>, limits: Required<HealthOptions>): Promise<Health> {
  let answered = false;
  try {
    await host.store?.ping();
    answered = true;
    const handlers = (await host.delivery?.status()) ?? [];
    const findings = findingsOf(handlers, limits);
    return { status: findings.length > 0 ? "degraded" : "ok", findings, handlers };
  } catch (error) {
    host.telemetry.logger.warn({ err: error }, "health check failed");
    // A report may be served to anyone, and an error's message may name hosts and users.
    const cause = error instanceof InfrastructureError ? ` (${error.code})` : "";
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
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<Health>((resolve) => {
    const reason = `The database did not answer within ${limits.timeoutMs} ms.`;
    timer = setTimeout(() => resolve(unhealthy("database_timeout", reason)), limits.timeoutMs);
  });
  return Promise.race([probe(host, limits), deadline]).finally(() => clearTimeout(timer));
}
