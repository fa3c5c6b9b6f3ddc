import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { clockMs } from "../harness/clock.js";

/** While it sleeps it reads nothing, so this is the most by which a chunk's arrival is noticed late. */
const SLICE_MS = 0.2;
const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

/**
 * Forwards a loopback port, and holds each chunk of an answer for `holdMs` from its own arrival, so that pipelined
 * answers wait side by side. Resolves with its port, and serves until the process ends.
 */
export async function serveDelayed(port: number, holdMs: number): Promise<number> {
  const held: { dueAt: number; release(): void }[] = [];

  // Node's timers count whole milliseconds, and `Atomics.wait` sleeps for fractions.
  function releaseDue(): void {
    const waitMs = (held[0]?.dueAt ?? 0) - clockMs();
    if (waitMs > 0) Atomics.wait(NEVER_SET, 0, 0, Math.min(waitMs, SLICE_MS));
    while (held[0] && held[0].dueAt <= clockMs()) held.shift()?.release();
    if (held.length > 0) setImmediate(releaseDue);
  }

  function hold(release: () => void): void {
    if (held.push({ dueAt: clockMs() + holdMs, release }) === 1) setImmediate(releaseDue);
  }

  function forward(client: Socket): void {
    const server = connect({ host: "127.0.0.1", port, noDelay: true });
    client.on("error", () => server.destroy()).pipe(server);
    server.on("data", (chunk) => hold(() => client.write(chunk)));
    server.on("error", () => client.destroy()).on("close", () => hold(() => client.end()));
  }

  const proxy = createServer({ noDelay: true }, forward).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  return Object(proxy.address()).port;
}

export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
