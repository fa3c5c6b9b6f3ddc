import type { JsonObject, KeptEvent, SagaDetails, SagaSummary } from "@vicander/core";
import { FieldSet, SealedEvent } from "@vicander/core/internal";
import type { Blueprint } from "../blueprint.js";
import { type Copy, type Instance, statusOf, unclaimedOf } from "../instance.js";

const MASKED = { sensitive: "mask" } as const;

export function summaryOf({ key, tenant, course, reason, createdAt, updatedAt }: Instance): SagaSummary {
  const unclaimed = unclaimedOf(course).length;
  return { key, tenant: tenant ?? null, status: statusOf(course), reason, unclaimed, createdAt, updatedAt };
}

function dataOf({ routes, signals }: Blueprint, { event }: Copy): JsonObject | null {
  const type = event.type === signals.timeout.type ? signals.timeout : routes.get(event.type)?.type;
  try {
    return type ? FieldSet.of(type.fields).encode(Object(SealedEvent.fromStored(type, event).data), MASKED) : null;
  } catch {
    // Without its fields, there is no telling what is sensitive.
    return null;
  }
}

function keptEvent(blueprint: Blueprint, copy: Copy): KeptEvent {
  const { id, type, aggregateType, aggregateId, occurredAt } = copy.event;
  return { id, type, aggregateType, aggregateId, occurredAt, data: dataOf(blueprint, copy), problem: copy.problem };
}

export function detailsOf(blueprint: Blueprint, instance: Instance): SagaDetails {
  const { state, course } = instance;
  return {
    ...summaryOf(instance),
    state: state && FieldSet.of(blueprint.fields).encode(state, MASKED),
    error: course.failure?.error ?? null,
    timeouts: course.timeouts.map(({ name, dueAt }) => ({ name, dueAt })),
    compensations: course.compensations.map(({ name }) => name).reverse(),
    events: course.copies.map((copy) => keptEvent(blueprint, copy)),
    history: course.history,
  };
}
