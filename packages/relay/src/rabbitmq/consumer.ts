import { once } from "node:events";
import { checkOptions, definitionError, describeError, isPlainObject, option } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import type { Channel, ChannelModel, ConsumeMessage } from "amqplib";
import type { IncomingMessage, Receive, Source } from "../transport.js";
import {
  addressesOf,
  Connection,
  ensureExchange,
  isShortText,
  LINK_OPTIONS,
  quietChannel,
  type RabbitMqLink,
  SHORT_TEXT,
} from "./connection.js";

export interface RabbitMqConsumerOptions extends RabbitMqLink {
  /** It is made if need be, as a quorum queue with a single active consumer. Every node shares it. */
  readonly queue: string;
  /** What to bind the queue to. Default: nothing. */
  readonly exchange?: string;
  /** Default: `#`, which is every key of a topic exchange. */
  readonly routingKeys?: readonly string[];
  /** More of the queue's arguments. Those of a queue that exists must be repeated here. */
  readonly arguments?: Readonly<Record<string, unknown>>;
}

const PRECONDITION_FAILED = 406;

const OPTIONS = {
  ...LINK_OPTIONS,
  queue: option.required(option.where((name) => name !== "" && isShortText(name), "a name of at most 255 bytes")),
  exchange: SHORT_TEXT,
  routingKeys: option.where(
    (keys) => Array.isArray(keys) && keys.length > 0 && keys.every(isShortText),
    "a list of routing keys",
  ),
  arguments: option.where(
    (given) =>
      isPlainObject(given) &&
      !("x-max-priority" in given) &&
      given["x-single-active-consumer"] !== false &&
      given["x-queue-type"] !== "stream",
    "an object with no priorities, no stream type and no end to the single active consumer, which would all break order",
  ),
};

function argumentsOf({ arguments: given = {} }: RabbitMqConsumerOptions): Record<string, unknown> {
  const isQuorum = (given["x-queue-type"] ?? "quorum") === "quorum";
  // RabbitMQ 4 drops a message at its 20th return by default. With no limit at all, a return may go to the back.
  const quorum = { "x-queue-type": "quorum", "x-delivery-limit": 2 ** 31 - 1 };
  return { ...(isQuorum && quorum), ...given, "x-single-active-consumer": true };
}

async function declare(model: ChannelModel, options: RabbitMqConsumerOptions): Promise<Channel> {
  const { queue, exchange, routingKeys = ["#"] } = options;
  const channel = await quietChannel(model);
  const wanted = argumentsOf(options);
  await channel.assertQueue(queue, { durable: true, arguments: wanted }).catch((error) => {
    if (error?.code !== PRECONDITION_FAILED) throw error;
    throw definitionError(
      `The queue "${queue}" must be durable, with the arguments ${JSON.stringify(wanted)}. Name a new queue, or give its own in arguments. ${describeError(error, 400)}`,
    );
  });
  if (exchange) {
    await ensureExchange(model, exchange);
    for (const key of routingKeys) await channel.bindQueue(queue, exchange, key);
  }
  // With more, the order in which a failed reader's messages come back would be the broker's to choose.
  await channel.prefetch(1);
  return channel;
}

function incoming({ content, properties }: ConsumeMessage): IncomingMessage {
  const named = Object.entries({ ...properties.headers, "content-type": properties.contentType })
    .filter(([, value]) => value !== undefined && (typeof value !== "object" || Buffer.isBuffer(value)))
    .map(([name, value]) => [name.toLowerCase(), String(value)]);
  return { id: properties.messageId || undefined, body: content, headers: Object.fromEntries(named) };
}

/**
 * Reads a RabbitMQ queue a message at a time. One node reads, and another takes over when it goes.
 *
 * @example rabbitMqConsumer({ url, queue: "warehouse.from_shop", exchange: "shop" })
 */
export function rabbitMqConsumer(options: RabbitMqConsumerOptions): Source {
  checkOptions("rabbitMqConsumer()", options, OPTIONS);
  const { queue, exchange, routingKeys, socketOptions } = options;
  if (routingKeys && !exchange)
    throw definitionError("rabbitMqConsumer() has routingKeys, and no exchange to bind to.");
  const nextAddress = addressesOf(options);

  /** A message is never handed back by itself: the connection ends, and the broker keeps the message at the front. */
  async function subscribe(connection: Connection, model: ChannelModel, receive: Receive): Promise<void> {
    const channel = await declare(model, options);
    channel.on("error", (error) => connection.end(error));
    const take = async (message: ConsumeMessage | null) => {
      if (!message) throw new Error(`The queue "${queue}" has gone.`);
      await receive(incoming(message));
      channel.ack(message);
    };
    await channel.consume(queue, (message) => take(message).catch((error) => connection.end(error)));
  }

  return {
    channel: {
      protocol: "amqp",
      address: queue,
      bindings: { amqp: { is: "queue", queue: { name: queue, durable: true } } },
    },
    async read(receive, { signal, ready }) {
      const connection = new Connection(nextAddress(), socketOptions);
      const { ended } = connection;
      try {
        await untilAborted(
          connection.inTime((model) => subscribe(connection, model, receive)),
          signal,
        );
        ready();
        if (!ended.aborted) await once(ended, "abort", { signal });
        throw ended.reason;
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        await connection.close();
      }
    },
  };
}
