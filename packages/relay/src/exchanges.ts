import type { AnyEventType } from "@vicander/core";
import type { HandlerDefinition } from "@vicander/core/internal";
import type { Channel } from "./transport.js";

/** One type of message that a relay sends or an inbox receives, on one channel. */
export interface Exchange {
  readonly action: "send" | "receive";
  readonly type: AnyEventType;
  readonly channel: Channel | undefined;
  /**
   * Which of the type's fields its data has: all, those that are not sensitive, or whatever a `map` makes. A `foreign`
   * message is no CloudEvent at all.
   */
  readonly data: "whole" | "public" | "unknown" | "foreign";
}

export interface Exchanging extends HandlerDefinition {
  exchanges(): Exchange[];
}
