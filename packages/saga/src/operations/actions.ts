import { BusinessError } from "@vicander/core";
import { hasWork } from "../blueprint.js";
import { type Copy, statusOf, unclaimedOf } from "../instance.js";
import type { Turn } from "../turn.js";

type By = { readonly actor?: string };

function refuse({ blueprint, course }: Turn, verb: string, needed: string): never {
  const status = statusOf(course);
  const message = `This instance of "${blueprint.name}" is ${status}, and ${verb} is for one that ${needed}`;
  throw new BusinessError("wrong_saga_status", message, { details: { status } });
}

/** Drops an event that the instance holds. If the instance was stuck on it, it goes on. */
export function drop(turn: Turn, copy: Copy): void {
  turn.release(copy);
  if (turn.course.failure?.eventId === copy.event.id) turn.change({ failure: null });
}

export function retry(turn: Turn, by: By): void {
  const { course } = turn;
  if (!course.failure && unclaimedOf(course).length === 0 && !hasWork(turn.blueprint, course)) {
    refuse(turn, "retry", "is stuck or has unclaimed events");
  }
  // An unclaimed event may have been dealt with by hand, so mending a failure does not also hand those over again.
  turn.change(
    course.failure ? { failure: null } : { copies: course.copies.map((copy) => ({ ...copy, problem: null })) },
  );
  turn.note("retried", by);
}

export function skip(turn: Turn, by: By): void {
  const { failure, copies, compensations, timeouts } = turn.course;
  if (!failure) refuse(turn, "skip", "is stuck");
  const copy = copies.find(({ event }) => event.id === failure.eventId);
  const timeout = timeouts.find(({ token }) => token === copy?.event.payload.token);
  turn.change({ failure: null });
  turn.note("skipped", { name: timeout?.name ?? copy?.event.type ?? compensations.at(-1)?.name ?? "", ...by });
  if (copy) turn.release(copy);
  if (!copy) turn.compensated(1);
  else if (timeout) turn.setTimeout(timeout.name, null);
  else turn.hold({ ...copy, problem: `It was skipped after: ${failure.error}` });
}

export function abort(turn: Turn, by: By, reason: string): void {
  const { phase, copies, failure } = turn.course;
  if (phase !== "waiting" && phase !== "running") refuse(turn, "abort", "has neither ended nor been aborted");
  // A start or a step that never ran is owed to `onLate`, like an event whose step was refused.
  turn.change({
    unstarted: phase === "waiting",
    copies: copies.map((copy) => (copy.event.id === failure?.eventId ? { ...copy, aborted: true } : copy)),
  });
  turn.abort(reason, by);
}

export function dismiss(turn: Turn, by: By): void {
  const unclaimed = unclaimedOf(turn.course);
  if (unclaimed.length === 0) refuse(turn, "dismiss", "has unclaimed events");
  for (const copy of unclaimed) {
    turn.release(copy);
    turn.note("dismissed", { name: copy.event.type, eventId: copy.event.id, ...by });
  }
}
