import { createHash } from "node:crypto";
import { InfrastructureError } from "@vicander/core";
import { checkOptions, clip, describeError, option } from "@vicander/core/internal";
import type { ChannelModel, ConfirmChannel, Options } from "amqplib";
import { byType, isRoute, type Route, routeOf, routeOfType } from "../routing.js";
import { brokerUnavailable, CLOUD_EVENT_JSON, type Destination, unroutable } from "../transport.js";
import {
  addressesOf,
  Connection,
  ensureExchange,
  isShortText,
  LINK_OPTIONS,
  type RabbitMqLink,
  SHORT_TEXT,
} from "./connection.js";

export interface RabbitMqOptions extends RabbitMqLink {
  /** It is made, as a durable topic exchange, if it does not exist. */
  readonly exchange: string;
  /** Default: the event's type. */
  readonly routingKey?: Route;
}

/** The broker closes a channel with these for a message that it will never take: no permission, or too large. */
const REFUSALS = [403, 406];
/** AMQP's number for the class of methods that publishing belongs to. */
const BASIC_CLASS = 60;

/**
 * Confirm channels of one connection, each with one message under way. The broker returns a message or closes a channel
 * without saying which publish it means, and here only one can be meant.
 */
class Publisher {
  readonly #idle: ConfirmChannel[] = [];
  #declared: Promise<void> | undefined;

  constructor(
    readonly connection: Connection,
    private readonly exchange: string,
  ) {}

  /** Resolves with whether a queue got it. */
  async publish(model: ChannelModel, key: string, body: string, options: Options.Publish): Promise<boolean> {
    this.#declared ??= ensureExchange(model, this.exchange);
    await this.#declared;
    const channel = this.#idle.pop() ?? (await model.createConfirmChannel()).on("error", () => {});
    let routed = true;
    const onReturn = () => {
      routed = false;
    };
    let closedBy: Error | undefined;
    const onError = (error: Error) => {
      closedBy = error;
    };
    channel.once("return", onReturn).once("error", onError);
    // A return comes before its confirm.
    const failure = await new Promise((settle) =>
      channel.publish(this.exchange, key, Buffer.from(body), options, settle),
    );
    channel.off("return", onReturn).off("error", onError);
    if (closedBy) throw closedBy;
    this.#idle.push(channel);
    if (failure) throw failure;
    return routed;
  }
}

/**
 * Publishes each event to a RabbitMQ exchange as a persistent message, and waits until its queues have confirmed it.
 *
 * @example relay("shop.out", { on: [OrderPlaced], to: rabbitMq({ url, exchange: "shop" }) })
 */
export function rabbitMq(options: RabbitMqOptions): Destination {
  checkOptions("rabbitMq()", options, {
    ...LINK_OPTIONS,
    exchange: option.required(SHORT_TEXT),
    routingKey: option.where(isRoute, "text, or a function"),
  });
  const { exchange, routingKey: route = byType, socketOptions } = options;
  const nextAddress = addressesOf(options);
  let current: Publisher | undefined;

  return {
    channelFor: ({ type }) => ({
      protocol: "amqp",
      address: routeOfType(route, type),
      bindings: { amqp: { is: "routingKey", exchange: { name: exchange } } },
    }),
    async release() {
      const released = current;
      current = undefined;
      await released?.connection.close();
    },
    async send(message) {
      const key = routeOf(route, message);
      const named = JSON.stringify(clip(String(key), 200));
      if (!isShortText(key)) throw unroutable(`${named} is no routing key. Use text of at most 255 bytes.`);
      if (!current || current.connection.ended.aborted)
        current = new Publisher(new Connection(nextAddress(), socketOptions), exchange);
      const publisher = current;
      const { connection } = publisher;
      const messageId = isShortText(message.id) ? message.id : createHash("sha256").update(message.id).digest("hex");
      const properties = { mandatory: true, persistent: true, contentType: CLOUD_EVENT_JSON, messageId };
      const routed = await connection
        .inTime((model) => publisher.publish(model, key, message.body, properties))
        .catch((cause) => {
          if (REFUSALS.includes(cause?.code) && cause.classId === BASIC_CLASS)
            throw new InfrastructureError("message_refused", `RabbitMQ refused it. ${describeError(cause, 300)}`, {
              cause,
            });
          // A full queue says no on a sound connection. After anything else, such as a lost exchange, a new one starts clean.
          if (cause?.message !== "message nacked") connection.end(cause);
          throw brokerUnavailable(cause);
        });
      if (!routed)
        throw unroutable(
          `No queue is bound to the exchange "${exchange}" for ${named}. Start its reader, or bind one.`,
        );
    },
  };
}
