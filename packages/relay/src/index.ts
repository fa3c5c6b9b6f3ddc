export * from "@vicander/core";
export { type AsyncApiOptions, asyncApi } from "./async-api.js";
export type { Received } from "./cloud-event.js";
export { type InboxOptions, inbox, type WebhookInbox } from "./in/inbox.js";
export type { ForeignMessage, Parsed, ReceivedType } from "./in/reading.js";
export { type MemoryTransport, memoryTransport } from "./memory-transport.js";
export { type RelayOptions, relay, type Translated } from "./out/relay.js";
export type { Route } from "./routing.js";
export {
  brokerUnavailable,
  type Channel,
  type Destination,
  type Endpoint,
  type IncomingMessage,
  type Opened,
  type OutgoingMessage,
  partitionOf,
  type Reading,
  type Receive,
  type Sending,
  type Source,
  unroutable,
} from "./transport.js";
