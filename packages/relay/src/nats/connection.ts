import type { jetstream } from "@nats-io/jetstream";
import { definitionError, option } from "@vicander/core/internal";
import { untilAborted } from "@vicander/runtime";
import { brokerUnavailable } from "../transport.js";

export type NatsConnection = Parameters<typeof jetstream>[0];

/** How to reach NATS. Give `connect` or `connection`. */
export interface NatsLink {
  /** Opens a connection. It is called when one is first needed and whenever that has closed, and the app's stop closes it. */
  readonly connect?: () => Promise<NatsConnection>;
  /** A connection that stays yours. Open it with `maxReconnectAttempts: -1`, since a closed one cannot be replaced. */
  readonly connection?: NatsConnection;
  /** The JetStream domain, if it is not the connection's own. */
  readonly domain?: string;
}

export const LINK_OPTIONS: Readonly<Record<keyof NatsLink, typeof option.any>> = {
  connect: option.callback,
  connection: option.where((given) => typeof Object(given).isClosed === "function", "an open NATS connection"),
  domain: option.text,
};

/** For each request to the server. */
const TIMEOUT_MS = 3000;
const FLUSH_MS = 500;
const CLOSE_MS = 1000;

function within<T>(ms: number, work: Promise<T>): Promise<T> {
  const timeUp = new AbortController();
  const timer = setTimeout(
    () => timeUp.abort(brokerUnavailable(new Error(`NATS did not answer within ${ms} ms.`))),
    ms,
  );
  return untilAborted(work, timeUp.signal).finally(() => clearTimeout(timer));
}

export function checkLink(owner: string, { connect, connection }: NatsLink): void {
  if (!connect === !connection)
    throw definitionError(`${owner} needs either connect: () => connect({ servers }), or an open connection.`);
}

export class Connection {
  /** For `jetstream()` and `jetstreamManager()`. */
  readonly options: { timeout: number; checkAPI: false; domain?: string };
  #opening: Promise<NatsConnection> | undefined;
  /** The last `#opening` that succeeded, which needs no time limit. */
  #opened: Promise<NatsConnection> | undefined;

  constructor(private readonly link: NatsLink) {
    this.options = { timeout: TIMEOUT_MS, checkAPI: false, ...(link.domain && { domain: link.domain }) };
  }

  async get(): Promise<NatsConnection> {
    const { connection: given, connect } = this.link;
    // One of the two is there.
    this.#opening ??= Promise.resolve().then(() => given ?? connect?.()) as Promise<NatsConnection>;
    const opening = this.#opening;
    try {
      const connection = await opening;
      if (connection.isClosed()) throw new Error("The connection to NATS has closed.");
      this.#opened = opening;
      return connection;
    } catch (error) {
      if (this.#opening === opening) this.#opening = undefined;
      throw brokerUnavailable(error);
    }
  }

  /** A connection that is slow to open is an outage. The next call waits for the same one. */
  inTime(): Promise<NatsConnection> {
    const connection = this.get();
    return this.#opened === this.#opening ? connection : within(TIMEOUT_MS, connection);
  }

  async release(): Promise<void> {
    const opening = this.#opening;
    this.#opening = undefined;
    if (!this.link.connect) return;
    const close = async (connection: NatsConnection) => {
      // So that the last acknowledgement is not left in its buffer.
      await within(FLUSH_MS, connection.flush()).catch(() => {});
      await connection.close();
    };
    // One that is still opening is closed when it opens, which may be never.
    if (opening) await within(CLOSE_MS, opening.then(close)).catch(() => {});
  }
}
