import { connect } from "@nats-io/transport-node";
import { type Destination, type Handler, relay } from "@vicander/relay";
import { jetStream } from "@vicander/relay/nats";
import { webhook } from "@vicander/relay/webhook";
import { ItemCompleted } from "../domain/todo-list/events.js";

/** Who else is told of completed items. */
export interface Receivers {
  readonly webhook?: { readonly url: string; readonly secret: string } | undefined;
  readonly natsUrl?: string | undefined;
}

const completedItems = (name: string, to: Destination) => relay(name, { on: [ItemCompleted], to, source: "/todo" });

export function relaysTo({ webhook: hook, natsUrl: servers }: Receivers): Handler<never>[] {
  return [
    ...(hook ? [completedItems("todo.to_webhook", webhook(hook))] : []),
    ...(servers ? [completedItems("todo.to_nats", jetStream({ connect: () => connect({ servers }) }))] : []),
  ];
}
