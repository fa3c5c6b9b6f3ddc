import type { EventSummary, SagaStatus } from "../events/app-events.js";
import type { EventOrigin } from "../events/domain-event.js";
import type { Slice } from "../listing/criteria.js";
import type { JsonObject } from "../values/json.js";
import type { Instant } from "../values/time.js";

export interface SagaRequest {
  /** Only this tenant's instances, of which a saga without `tenant: true` has none. */
  readonly tenant?: string | undefined;
  readonly signal?: AbortSignal | undefined;
}

export interface SagaFilter extends SagaRequest {
  readonly status?: SagaStatus | undefined;
  /** Only instances that hold events for an operator to decide on. */
  readonly unclaimed?: boolean | undefined;
  /** From 1 to 100. Default: 20. */
  readonly limit?: number | undefined;
  /** The `nextCursor` of the page before. */
  readonly after?: string | null | undefined;
}

export interface SagaAction extends SagaRequest {
  /** Who did it, for the instance's history. */
  readonly actor?: string | undefined;
}

/** How many instances have each status short of the end. */
export interface SagaStats {
  readonly name: string;
  readonly waiting: number;
  readonly running: number;
  readonly compensating: number;
  readonly stuck: number;
  /** Instances of any status that hold events for an operator to decide on. */
  readonly unclaimed: number;
}

export interface SagaSummary {
  readonly key: string;
  readonly tenant: string | null;
  readonly status: SagaStatus;
  /** Why it was aborted. */
  readonly reason: string | null;
  /** How many events it holds for an operator to decide on. */
  readonly unclaimed: number;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
}

export interface SagaHistoryEntry {
  readonly at: Instant;
  readonly kind:
    | "early"
    | "started"
    | "applied"
    | "timed_out"
    | "refused"
    | "completed"
    | "aborting"
    | "compensated"
    | "aborted"
    | "late"
    | "unclaimed"
    | "stuck"
    | "retried"
    | "skipped"
    | "dismissed"
    | "forgotten";
  /** An event's type, the name of a timeout or a compensation, or the reason for aborting. */
  readonly name?: string;
  readonly eventId?: string;
  /** The code of the error behind it. */
  readonly code?: string;
  /** The operator who did it. */
  readonly actor?: string;
}

/** An event of which an instance holds a copy. */
export interface KeptEvent extends EventSummary {
  readonly occurredAt: Instant;
  /** With sensitive fields masked. `null` if this process cannot read it. */
  readonly data: JsonObject | null;
  /** Why no step took it, or `null` while it waits for its turn. */
  readonly problem: string | null;
}

export interface SagaDetails extends SagaSummary {
  /** With sensitive fields masked. `null` before the start, and after retention. */
  readonly state: JsonObject | null;
  /** What made it stuck. */
  readonly error: string | null;
  readonly timeouts: readonly { readonly name: string; readonly dueAt: Instant }[];
  /** Those that an abort would run, or has yet to, in that order. */
  readonly compensations: readonly string[];
  readonly events: readonly KeptEvent[];
  /** The latest 200 entries, oldest first. */
  readonly history: readonly SagaHistoryEntry[];
}

/**
 * What an operator can do with one saga. Calls about one instance need its `tenant` if the saga has tenants. Those that
 * change one reject with `not_found`, or with `wrong_saga_status`, and leave the running of steps to the workers.
 */
export interface SagaOperations {
  readonly name: string;
  stats(request?: SagaRequest): Promise<SagaStats>;
  /** Newest first. */
  list(filter?: SagaFilter): Promise<Slice<SagaSummary>>;
  inspect(key: string, request?: SagaRequest): Promise<SagaDetails | undefined>;
  /** Runs what a stuck instance failed at again. One that is not stuck is offered its unclaimed events again. */
  retry(key: string, action?: SagaAction): Promise<SagaSummary>;
  /** Lets a stuck instance go on without what it failed at. */
  skip(key: string, action?: SagaAction): Promise<SagaSummary>;
  /** Runs the compensations of an instance that has yet to end. The default reason is `operator`. */
  abort(key: string, action?: SagaAction & { readonly reason?: string | undefined }): Promise<SagaSummary>;
  /** Drops an instance's unclaimed events, once they have been dealt with by hand. */
  dismiss(key: string, action?: SagaAction): Promise<SagaSummary>;
  /** Its events, timeouts and statuses, as a Mermaid state diagram. */
  diagram(): string;
}

/** Whose events to erase: one aggregate's, a tenant's, or with both, that tenant's aggregate's. */
export interface SagaErasure extends SagaRequest {
  readonly source?: EventOrigin | undefined;
  readonly dropUnfinished?: boolean | undefined;
}

/** One saga in one app. */
export interface SagaEngine extends SagaOperations {
  /** The part of `stats` that stays cheap however many instances are running. */
  troubles(signal: AbortSignal): Promise<Pick<SagaStats, "stuck" | "unclaimed">>;
  /** Drops the events that instances hold, and counts them. Rejects with `deliveries_unfinished` unless it may. */
  erase(erasure: SagaErasure): Promise<number>;
}
