import {
  AckPolicy,
  type Consumer,
  type ConsumerConfig,
  DeliverPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  type JsMsg,
  jetstream,
  jetstreamManager,
} from "@nats-io/jetstream";
import { checkOptions, definitionError, option } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import type { Reading, Receive, Source } from "../transport.js";
import { Connection, checkLink, LINK_OPTIONS, type NatsConnection, type NatsLink } from "./connection.js";

export interface JetStreamConsumerOptions extends NatsLink {
  readonly stream: string;
  /** The durable consumer that every node shares. It is made if need be, and then starts at the stream's beginning. */
  readonly consumer: string;
  /** Only messages with this subject, which may have wildcards. Default: all of the stream's. */
  readonly subject?: string;
}

const NANOS_PER_MS = 1e6;
/** How long a reader that died holds up its partition. A live one says that it is still working. */
const ACK_WAIT_MS = 5000;
/** The server sends the next message only once the last is acknowledged, so a large batch only saves requests. */
const PULL = { max_messages: 1000, expires: 5000, idle_heartbeat: 1000 };

const name = option.required(
  option.where(
    (text) => typeof text === "string" && /^[^\s.*>/\\]+$/.test(text),
    "a name with no space, full stop, wildcard or slash",
  ),
);

function checkSettings(config: ConsumerConfig, { stream, consumer, subject = "" }: JetStreamConsumerOptions): void {
  const filters = config.filter_subjects?.join(" ") ?? config.filter_subject ?? "";
  const faults = [
    config.max_ack_pending !== 1 && "max_ack_pending must be 1, or messages pass one another",
    config.ack_policy === AckPolicy.None && "ack_policy must be explicit, or a crash loses a message",
    Number(config.max_deliver) > 0 && "max_deliver must be -1, or an outage loses a message",
    config.deliver_subject && "it must be a pull consumer",
    config.headers_only && "headers_only must be off",
    subject && filters !== subject && `its filter is "${filters}", and not "${subject}"`,
  ].filter(Boolean);
  if (faults.length === 0) return;
  throw definitionError(
    `The consumer "${consumer}" of the stream "${stream}" does not fit: ${faults.join("; ")}. Change it, or name a new one.`,
  );
}

async function consumerOn(
  connection: NatsConnection,
  link: Connection,
  options: JetStreamConsumerOptions,
): Promise<[Consumer, number]> {
  const { stream, consumer, subject } = options;
  const { consumers } = await jetstreamManager(connection, link.options);
  const info = await consumers.info(stream, consumer).catch((error) => {
    if (!(error instanceof JetStreamApiError && error.code === JetStreamApiCodes.ConsumerNotFound)) throw error;
    return consumers.add(stream, {
      durable_name: consumer,
      deliver_policy: DeliverPolicy.All,
      ack_policy: AckPolicy.Explicit,
      ack_wait: ACK_WAIT_MS * NANOS_PER_MS,
      max_ack_pending: 1,
      max_deliver: -1,
      ...(subject && { filter_subject: subject }),
    });
  });
  checkSettings(info.config, options);
  const ackWaitMs = Number(info.config.ack_wait) / NANOS_PER_MS;
  return [jetstream(connection, link.options).consumers.getConsumerFromInfo(info), ackWaitMs];
}

/** The client reads none if one has a name that it would not write. The message must still go on, or none after it does. */
function headersOf(message: JsMsg): Record<string, string> {
  try {
    const { headers } = message;
    return Object.fromEntries(headers?.keys().map((key) => [key.toLowerCase(), headers.get(key)]) ?? []);
  } catch {
    return {};
  }
}

async function handOver(message: JsMsg, receive: Receive, ackWaitMs: number): Promise<void> {
  const { stream, streamSequence, timestampNanos } = message.info;
  // It throws on a closed connection, as the acknowledgement then will.
  const working = setInterval(
    () =>
      Promise.resolve()
        .then(() => message.working())
        .catch(() => {}),
    ackWaitMs / 3,
  );
  try {
    // A stream that is made again counts from 1 again.
    await receive({
      id: `${stream}:${streamSequence}:${timestampNanos}`,
      body: message.data,
      headers: headersOf(message),
    });
    message.ack();
  } catch (error) {
    message.nak();
    throw error;
  } finally {
    clearInterval(working);
  }
}

/**
 * Reads a JetStream stream through one durable consumer, a message at a time.
 *
 * @example jetStreamConsumer({ connect: () => connect({ servers }), stream: "shop", consumer: "warehouse" })
 */
export function jetStreamConsumer(options: JetStreamConsumerOptions): Source {
  const owner = "jetStreamConsumer()";
  checkOptions(owner, options, { ...LINK_OPTIONS, stream: name, consumer: name, subject: option.text });
  checkLink(owner, options);

  async function read(link: Connection, receive: Receive, { signal, ready }: Reading): Promise<void> {
    const connection = await untilAborted(link.get(), signal);
    const [consumer, ackWaitMs] = await untilAborted(consumerOn(connection, link, options), signal);
    ready();
    while (!signal.aborted) {
      const messages = await consumer.fetch(PULL);
      const stop = () => messages.stop();
      signal.addEventListener("abort", stop);
      try {
        for await (const message of messages) await handOver(message, receive, ackWaitMs);
      } finally {
        signal.removeEventListener("abort", stop);
        stop();
      }
    }
  }

  return {
    channel: { protocol: "nats", address: options.subject ?? null },
    async read(receive, reading) {
      const link = new Connection(options);
      try {
        await read(link, receive, reading);
      } catch (error) {
        if (!reading.signal.aborted) throw error;
      } finally {
        await link.release();
      }
    },
  };
}
