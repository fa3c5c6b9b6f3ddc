import type { SagaOperations, SagaStatus, SagaSummary } from "@vicander/outbox";
import { Refusal } from "@vicander/serving";
import type { Address } from "../address.js";
import type { Html, Visit } from "../visit.js";
import { badge, type Tone } from "./elements.js";

export const STATUSES: Readonly<Record<SagaStatus, readonly [Tone, string]>> = {
  waiting: ["plain", "Waiting"],
  running: ["busy", "Running"],
  compensating: ["warn", "Compensating"],
  stuck: ["bad", "Stuck"],
  completed: ["good", "Completed"],
  aborted: ["plain", "Aborted"],
};

export const statusBadge = (status: SagaStatus): Html => badge(...STATUSES[status]);

/** `owner` is the instance's tenant, which a visitor who sees all tenants has not chosen. */
export const instanceAddress = (saga: string, { key, tenant }: Pick<SagaSummary, "key" | "tenant">): Address => ({
  view: "saga",
  saga,
  // Quoted, because spaces around a parameter are dropped and a key may have them.
  key: JSON.stringify(key),
  owner: tenant ?? undefined,
});

export function keyIn({ key = "" }: Address): string {
  try {
    return key.startsWith('"') ? String(JSON.parse(key)) : key;
  } catch {
    return key;
  }
}

export function sagaIn({ sagas, address }: Pick<Visit, "sagas" | "address">): SagaOperations {
  const found = sagas.find(({ name }) => name === (address.saga ?? name));
  if (found) return found;
  throw new Refusal(404, "not_found", "The app has no such saga.");
}
