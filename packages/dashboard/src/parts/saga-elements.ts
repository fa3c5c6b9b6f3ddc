import type { EventRecord, SagaDetails, SagaOperations, SagaStats, SagaStatus, SagaSummary } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import { html } from "hono/html";
import { type Address, linkTo } from "../address.js";
import type { Admitted, Html, Visit } from "../visit.js";
import { badge, type Tone } from "./elements.js";

export const STATUSES: Readonly<Record<SagaStatus, readonly [Tone, string]>> = {
  waiting: ["plain", "Waiting"],
  running: ["busy", "Running"],
  compensating: ["warn", "Compensating"],
  stuck: ["bad", "Stuck"],
  completed: ["good", "Completed"],
  aborted: ["plain", "Aborted"],
};

export type Mend = "retry" | "skip" | "dismiss" | "abort";

/** What an operator can do to an instance, and when. */
export const MENDS: Readonly<
  Record<Mend, { label: string; final: boolean; appliesTo(instance: SagaSummary): boolean }>
> = {
  retry: { label: "Retry", final: false, appliesTo: ({ status, unclaimed }) => status === "stuck" || unclaimed > 0 },
  skip: { label: "Skip", final: true, appliesTo: ({ status }) => status === "stuck" },
  dismiss: { label: "Dismiss", final: true, appliesTo: ({ unclaimed }) => unclaimed > 0 },
  abort: { label: "Abort", final: true, appliesTo: ({ status, reason }) => status !== "completed" && reason === null },
};

export const statusBadge = (status: SagaStatus): Html => badge(...STATUSES[status]);

/** `owner` is the instance's tenant, which a visitor who sees all tenants has not chosen. */
export const instanceAddress = (saga: string, { key, tenant }: Pick<SagaSummary, "key" | "tenant">): Address => ({
  view: "saga",
  saga,
  key,
  owner: tenant ?? undefined,
});

export function sagaIn({ sagas, address }: Admitted): SagaOperations {
  const found = sagas.find(({ name }) => name === (address.saga ?? name));
  if (found) return found;
  throw new Refusal(404, "not_found", "The app has no such saga.");
}

/** One after another, so that a page takes one connection. */
export async function sagaStatsOf(sagas: readonly SagaOperations[]): Promise<SagaStats[]> {
  const stats: SagaStats[] = [];
  for (const saga of sagas) stats.push(await saga.stats());
  return stats;
}

export async function instanceIn(visit: Admitted): Promise<SagaDetails> {
  const instance = await sagaIn(visit).inspect(visit.address.key ?? "", { tenant: visit.address.owner });
  if (instance) return instance;
  throw new Refusal(404, "not_found", "No instance of this saga has this key.");
}

/** Links to the instance that is the source of an event or timer, if one is. */
export function instanceBehind(
  { sagas, declared }: Visit,
  { aggregateType: saga, aggregateId: key, context }: Pick<EventRecord, "aggregateType" | "aggregateId" | "context">,
): Html | undefined {
  if (!sagas.some(({ name }) => name === saga)) return undefined;
  const tenant = declared.hasTenants(saga) ? (context.tenant ?? null) : null;
  return html`<a class="aggregate" href="${linkTo(instanceAddress(saga, { key, tenant }))}"><bdi>${saga}</bdi> <code>${key}</code></a>`;
}
