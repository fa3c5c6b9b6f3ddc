import { setMaxListeners } from "node:events";
import { option } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { type Channel, type ChannelModel, connect, type SocketOptions } from "amqplib";

/** How to reach RabbitMQ. Each destination and consumer opens a connection of its own, and replaces it when it fails. */
export interface RabbitMqLink {
  /** Such as `amqp://user:password@host/vhost`. With several, each new connection tries the next. */
  readonly url: string | readonly string[];
  /** amqplib's, as for TLS. */
  readonly socketOptions?: SocketOptions;
}

const isAmqpUrl = (url: unknown) =>
  typeof url === "string" && URL.canParse(url) && /^amqps?:$/.test(new URL(url).protocol);

export const LINK_OPTIONS: Readonly<Record<keyof RabbitMqLink, typeof option.any>> = {
  url: option.required(
    option.where(
      (urls) => [urls].flat().length > 0 && [urls].flat().every(isAmqpUrl),
      "an amqp:// or amqps:// address, or a list of them",
    ),
  ),
  socketOptions: option.any,
};

/** AMQP's limit on the name of an exchange or a queue, a routing key and a message's id. */
export const isShortText = (text: unknown): boolean => typeof text === "string" && Buffer.byteLength(text) <= 255;
export const SHORT_TEXT: typeof option.any = option.where(isShortText, "text of at most 255 bytes");

/** For whatever is asked of the broker. */
const TIMEOUT_MS = 10_000;
/** The broker's default is a minute, and a reader that vanished holds up its queue for two of these. */
const HEARTBEAT_SECONDS = 5;
const CLOSE_MS = 1000;
const NOT_FOUND = 404;

/** Gives the link's addresses in turn. */
export function addressesOf({ url }: RabbitMqLink): () => string {
  const urls = [url].flat();
  let turn = 0;
  return () => {
    const next = new URL(String(urls[turn++ % urls.length]));
    if (!next.searchParams.has("heartbeat")) next.searchParams.set("heartbeat", String(HEARTBEAT_SECONDS));
    return next.href;
  };
}

/** One connection, from the attempt to open it until it ends. */
export class Connection {
  readonly opened: Promise<ChannelModel>;
  readonly #ending = new AbortController();

  constructor(url: string, socketOptions: SocketOptions | undefined) {
    // Every send that is under way listens to it.
    setMaxListeners(0, this.ended);
    // Aborting the signal destroys the socket, which a broker that blocks publishers would never let close.
    const options = { noDelay: true, ...socketOptions, signal: this.ended };
    this.opened = connect(url, options).then((model) =>
      model
        .on("error", (error) => this.end(error))
        .on("close", (error) => this.end(error ?? new Error("The connection has closed."))),
    );
    this.opened.catch((error) => this.end(error));
  }

  /** Its reason says why. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  end(reason: unknown): void {
    this.#ending.abort(reason);
  }

  /** Ends the connection if `work` takes too long. */
  async inTime<T>(work: (model: ChannelModel) => Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.end(new Error(`RabbitMQ did not answer within ${TIMEOUT_MS} ms.`)), TIMEOUT_MS);
    return untilAborted(this.opened.then(work), this.ended).finally(() => clearTimeout(timer));
  }

  async close(): Promise<void> {
    const closing = this.opened.then((model) => model.close());
    await untilAborted(closing, AbortSignal.any([this.ended, AbortSignal.timeout(CLOSE_MS)])).catch(() => {});
    this.end(new Error("The connection was closed."));
  }
}

/** What fails on a channel also rejects, so its `error` event only has to be heard. */
export async function quietChannel(model: ChannelModel): Promise<Channel> {
  return (await model.createChannel()).on("error", () => {});
}

/** One that exists is left as it is, whatever its type. */
export async function ensureExchange(model: ChannelModel, exchange: string): Promise<void> {
  if (exchange === "") return;
  let channel = await quietChannel(model);
  await channel.checkExchange(exchange).catch(async (error) => {
    if (error?.code !== NOT_FOUND) throw error;
    channel = await quietChannel(model);
    await channel.assertExchange(exchange, "topic", { durable: true });
  });
  await channel.close();
}
