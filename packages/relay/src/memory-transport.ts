import { once } from "node:events";
import { CLOUD_EVENT_JSON, type Destination, type IncomingMessage, type Receive, type Source } from "./transport.js";

/** Both ends of one queue. */
export interface MemoryTransport extends Destination, Source {
  /** Every CloudEvent that relays have sent to it. */
  readonly sent: readonly Record<string, unknown>[];
  /** Queues a message as another service would. What is not text or bytes is sent as JSON. */
  put(body: unknown, headers?: Readonly<Record<string, string>>): void;
}

/**
 * A queue in this process, for tests. An inbox reads it at `app.drain()`, or after `app.start()`.
 *
 * @example const wire = memoryTransport(); relay("out", { on, to: wire }); inbox("in", { from: wire, events });
 */
export function memoryTransport(): MemoryTransport {
  const queue: IncomingMessage[] = [];
  const sent: Record<string, unknown>[] = [];
  const arrivals = new EventTarget();
  const channel = { protocol: "memory", address: null };
  let turn: Promise<unknown> = Promise.resolve();

  function put(body: unknown, headers: Readonly<Record<string, string>> = {}): void {
    const bytes =
      body instanceof Uint8Array ? body : Buffer.from(typeof body === "string" ? body : JSON.stringify(body));
    const named = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
    queue.push({ body: bytes, headers: Object.fromEntries(named), id: crypto.randomUUID() });
    arrivals.dispatchEvent(new Event("message"));
  }

  /** Readers take turns. */
  function drain(receive: Receive, signal?: AbortSignal): Promise<void> {
    const draining = turn.then(async () => {
      for (; queue[0] && !signal?.aborted; queue.shift()) await receive(queue[0]);
    });
    turn = draining.catch(() => {});
    return draining;
  }

  return {
    sent,
    put,
    drain,
    channel,
    channelFor: () => channel,
    async send({ body }) {
      sent.push(JSON.parse(body));
      put(body, { "content-type": CLOUD_EVENT_JSON });
    },
    async read(receive, { signal, ready }) {
      ready();
      while (!signal.aborted) {
        const step = queue.length > 0 ? drain(receive, signal) : once(arrivals, "message", { signal });
        await step.catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
      }
    },
  };
}
