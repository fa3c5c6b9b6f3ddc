import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A TCP proxy on loopback, in front of a PostgreSQL server, that does to connections what networks do. */
export interface FaultProxy extends AsyncDisposable {
  /** The database's URL, through the proxy. */
  readonly url: string;
  /** The connections that are open now pass nothing more, not even their closing. New ones work. */
  blackHole(): void;
  /**
   * Cuts the next connection to send a COMMIT, before the answer; resolves when it has. With `forward: false` the
   * COMMIT is lost too, and with `silently` the connection is black-holed in place of being closed.
   */
  cutAfterCommit(options?: CutOptions): Promise<void>;
  /** New connections are black-holed from the start, until the function returned is called. */
  swallowNew(): () => void;
  /** How many were. */
  readonly swallowed: number;
  /** New connections go to this server. Those that are open stay where they are. */
  moveTo(databaseUrl: string): void;
}

export interface CutOptions {
  readonly forward?: boolean;
  readonly silently?: boolean;
}

// The simple-query message, with its length.
const COMMIT = /Q\0\0\0.commit\0/is;

export async function startFaultProxy(databaseUrl: string): Promise<FaultProxy> {
  const sockets = new Set<Socket>();
  const silent = new WeakSet<Socket>();
  const cuts: (CutOptions & { done(): void })[] = [];
  let swallowing = false;
  let swallowed = 0;
  let target = new URL(databaseUrl);

  // Half-open, or Node would answer a black-holed client's FIN by itself.
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    if (swallowing) {
      swallowed++;
      sockets.add(client.on("error", () => {}).resume());
      return;
    }
    const upstream = connect({ port: Number(target.port || 5432), host: target.hostname, noDelay: true });
    let cutAtAnswer: (() => void) | undefined;
    client.on("data", (data) => {
      if (silent.has(client) || cutAtAnswer) return;
      const order = cuts.length > 0 && COMMIT.test(data.toString("latin1")) ? cuts.shift() : undefined;
      if (order?.forward !== false) upstream.write(data);
      if (!order) return;
      const cut = () => {
        if (order.silently) silent.add(client).add(upstream);
        else client.destroy();
        order.done();
      };
      if (order.forward === false) cut();
      else cutAtAnswer = cut;
    });
    upstream.on("data", (data) => {
      if (cutAtAnswer) cutAtAnswer();
      else if (!silent.has(upstream)) client.write(data);
    });
    for (const [socket, other] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("end", () => silent.has(socket) || other.end());
      socket.on("close", () => {
        sockets.delete(socket);
        if (!silent.has(socket)) other.destroySoon();
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // A TCP server's address is never a pipe name.
  const { port } = server.address() as AddressInfo;

  return {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href,
    blackHole() {
      for (const socket of sockets) silent.add(socket);
    },
    cutAfterCommit: (options) => new Promise((done) => cuts.push({ ...options, done })),
    swallowNew() {
      swallowing = true;
      return () => {
        swallowing = false;
      };
    },
    get swallowed() {
      return swallowed;
    },
    moveTo(url) {
      target = new URL(url);
    },
    async [Symbol.asyncDispose]() {
      const closed = once(server.close(), "close");
      for (const socket of sockets) socket.destroy();
      await closed;
    },
  };
}
