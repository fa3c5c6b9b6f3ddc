import { BusinessError, type EventSummary, type Outcome } from "@vicander/core";

export function outcomeOf(error: unknown): Outcome {
  return error instanceof BusinessError ? "rejected" : "failed";
}

export function summarise({ id, type, aggregateType, aggregateId }: EventSummary): EventSummary {
  return { id, type, aggregateType, aggregateId };
}
