import type { OutboxStats, SagaOperations } from "@vicander/outbox";
import type { html } from "hono/html";
import type { Address } from "./address.js";
import type { OutboxView } from "./tenant-view.js";

/** Markup in which every interpolated text has been escaped. */
export type Html = ReturnType<typeof html>;

/** What a page is drawn from. */
export interface Visit {
  readonly outbox: OutboxView;
  readonly sagas: readonly SagaOperations[];
  /** Whose events `outbox` shows, if not everyone's. */
  readonly tenant: string | undefined;
  /** Whether the visitor may see no other tenant. */
  readonly confined: boolean;
  readonly address: Address;
  readonly writable: boolean;
  readonly stats: OutboxStats;
}

export interface Page {
  readonly title: string;
  /** The tab that it belongs under. */
  readonly tab: "overview" | "events" | "dead-letters" | "rejections" | "timers" | "sagas";
  /** Whether the browser keeps it up to date. A list that an operator picks from must hold still. */
  readonly live?: boolean;
  readonly body: Html;
}
