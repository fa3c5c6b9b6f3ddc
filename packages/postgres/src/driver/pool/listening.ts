import { detached } from "@vicander/runtime";
import { quoteIdentifier } from "../../identifiers.js";
import { type Connector, ignore } from "../connection.js";
import { Line } from "../holding.js";
import type { SharedPool } from "./shared-pool.js";
import { WatchedLease } from "./watched-lease.js";

const RETRY_MS = 1000;
const CHECK_EVERY_MS = 10_000;
const ANSWER_MS = 5000;

/** Listens on one connection until it is lost or unfit, or `control.end` is called. */
async function listenOnce(
  pool: SharedPool,
  aside: NonNullable<Connector["aside"]>,
  channel: string,
  onNotify: (payload: string) => void,
  control: { end(): void; listening(): void },
): Promise<void> {
  const ended = new Promise<void>((resolve) => {
    control.end = resolve;
  });
  const { end } = control;
  const own = await aside(1, { onNotify, onLost: end });
  const lease = await own.lease(AbortSignal.timeout(ANSWER_MS), false).catch(ignore);
  const watched = lease && new WatchedLease(lease, {});
  const line = new Line();
  // A connection that only listens never finds out by itself that the network has gone silent.
  const check = async (timeoutMs: number) => {
    if (!(await line.take(async () => watched?.isFit(timeoutMs)))) end();
  };
  const timer = setInterval(check, CHECK_EVERY_MS, ANSWER_MS).unref();
  pool.onDoubt.add(check);
  try {
    if (!watched) return;
    const text = `listen ${quoteIdentifier(channel)}`;
    await line.take(() => watched.send({ text, timeoutMs: ANSWER_MS, final: true }, () => lease.script(text)));
    control.listening();
    await ended;
  } finally {
    clearInterval(timer);
    pool.onDoubt.delete(check);
    watched?.release(false);
    own.close();
  }
}

/** Listens until stopped, through failures to connect and connections that are lost or fall silent. */
export function keepListening(
  pool: SharedPool,
  channel: string,
  onNotify: (payload: string) => void,
  onListening: () => void = ignore,
): () => Promise<void> {
  const { aside, listen } = pool.connector;
  let stopped = false;
  const notify = (payload: string) => {
    if (!stopped) detached(() => onNotify(payload));
  };
  const control = { end: ignore, listening: () => (stopped ? control.end() : detached(onListening)) };
  const inProcess = listen?.(channel, notify).catch(ignore);
  let timer: NodeJS.Timeout | undefined;
  const attempt = async () => {
    if (aside) await listenOnce(pool, aside, channel, notify, control).catch(ignore);
    if (aside && !stopped) timer = setTimeout(attempt, RETRY_MS).unref();
  };
  detached(attempt);
  // It does not wait for an attempt to connect, which may hang for as long as the connect timeout.
  return async () => {
    stopped = true;
    clearTimeout(timer);
    control.end();
    await (await inProcess)?.().catch(ignore);
  };
}
