import {
  type CallContext,
  type Field,
  type Fields,
  field,
  type Instant,
  type JsonObject,
  type SagaHistoryEntry,
  type SagaStatus,
} from "@vicander/core";
import type { StoredEvent } from "@vicander/core/internal";

/** The status that an instance has whenever it is not stuck. */
export type Phase = Exclude<SagaStatus, "stuck">;

/** An event that waits for its turn, or, with a `problem`, for an operator. */
export interface Copy {
  readonly event: StoredEvent;
  readonly problem: string | null;
  /** Set once the instance has aborted in place of applying it. */
  readonly aborted?: true;
}

/** Everything about an instance that only this package reads. It is a stored format: add to it, and change nothing. */
export interface Course {
  readonly phase: Phase;
  /** It was aborted before its start, which is therefore late and no second start. */
  readonly unstarted?: boolean;
  /** Why it is stuck, and on which event. With no `eventId`, on its next compensation. */
  readonly failure: { readonly error: string; readonly eventId?: string } | null;
  readonly copies: readonly Copy[];
  /** Oldest first. */
  readonly compensations: readonly { readonly name: string; readonly input: JsonObject }[];
  /** A timer's event counts only while its token is here. */
  readonly timeouts: readonly { readonly name: string; readonly token: string; readonly dueAt: Instant }[];
  /** The token of the timer that ends its wait for the start, or its retention. */
  readonly expiry: string | null;
  readonly history: readonly SagaHistoryEntry[];
  /** Of the event that started it. Timeouts and compensations run in this context, and all steps in this trace. */
  readonly origin: { readonly context: CallContext; readonly traceParent?: string | undefined } | null;
}

export const NEW_COURSE: Course = {
  phase: "waiting",
  failure: null,
  copies: [],
  compensations: [],
  timeouts: [],
  expiry: null,
  history: [],
  origin: null,
};

/** One row of a saga's table. */
export interface Instance {
  readonly key: string;
  readonly status: SagaStatus;
  readonly state: Readonly<Record<string, unknown>> | null;
  readonly reason: string | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
  readonly version: number;
  readonly identity: string;
  readonly tenant: string | undefined;
  readonly course: Course;
  /** `state` as it is stored, with whatever a later release has added. */
  readonly storedState: JsonObject | null;
}

export const KEY: Field<string> = field.string();

/** `course` is text, since `jsonb` would reorder an event's data. The last two columns repeat it, to search by. */
export const columnsFor = (state: Fields): Fields => ({
  key: KEY,
  status: field.enum(["waiting", "running", "completed", "compensating", "aborted", "stuck"]),
  state: field.object(state).nullable(),
  reason: field.string().nullable(),
  createdAt: field.instant(),
  updatedAt: field.instant(),
  version: field.integer(),
  course: field.text(),
  copies: field.integer(),
  unclaimed: field.integer(),
});

/** What an instance stored before its saga had tenants belongs to the tenant that its row was given. */
export function courseOf(text: string, tenant: string | undefined): Course {
  const course: Course = JSON.parse(text);
  if (tenant === undefined) return course;
  const owned = <T extends { context: CallContext }>(holder: T): T => ({
    ...holder,
    context: { ...holder.context, tenant },
  });
  const copies = course.copies.map((copy) => ({ ...copy, event: owned(copy.event) }));
  return { ...course, copies, origin: course.origin && owned(course.origin) };
}

export const statusOf = ({ phase, failure }: Course): SagaStatus => (failure ? "stuck" : phase);

export const hasEnded = ({ phase }: Course): boolean => phase === "completed" || phase === "aborted";

export const unclaimedOf = ({ copies }: Course): Copy[] => copies.filter(({ problem }) => problem !== null);

export const queueOf = ({ copies }: Course): Copy[] => copies.filter(({ problem }) => problem === null);

export function cellsOf(course: Course): JsonObject {
  return {
    status: statusOf(course),
    course: JSON.stringify(course),
    copies: course.copies.length,
    unclaimed: unclaimedOf(course).length,
  };
}
