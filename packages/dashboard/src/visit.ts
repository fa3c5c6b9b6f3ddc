import type { OutboxStats, SagaOperations } from "@vicander/outbox";
import type { html } from "hono/html";
import type { Address } from "./address.js";
import type { Declared } from "./declared.js";
import type { OutboxView } from "./tenant-view.js";

/** Markup in which every interpolated text has been escaped. */
export type Html = ReturnType<typeof html>;

/** A request that has been let in. */
export interface Admitted {
  readonly outbox: OutboxView;
  readonly sagas: readonly SagaOperations[];
  readonly declared: Declared;
  /** Whose events `outbox` shows, if not everyone's. */
  readonly tenant: string | undefined;
  /** Whether the visitor may see no other tenant. */
  readonly confined: boolean;
  readonly address: Address;
  readonly writable: boolean;
}

/** What a page is drawn from. */
export interface Visit extends Admitted {
  readonly stats: OutboxStats;
}

export type Tab = "overview" | "events" | "dead-letters" | "rejections" | "timers" | "sagas";

export interface Page {
  readonly title: string;
  /** The tab that it belongs under. */
  readonly tab: Tab;
  /** Whether the browser keeps it up to date. A list that an operator picks from must hold still. */
  readonly live?: boolean;
  readonly body: Html;
}
