import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Routes } from "./routes.js";

const GRACE_MS = 5000;

export interface Listening {
  readonly address: string;
  /** Lets requests in progress finish, for a few seconds at most. */
  close(): Promise<void>;
}

export async function listen(routes: Routes, port: number): Promise<Listening> {
  const server = createServer(getRequestListener(routes.fetch)).listen(port, "127.0.0.1");
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot listen on port ${port} (${cause.code}). Set PORT to a free one.`, { cause });
  });
  return {
    // A TCP server's address is never a pipe name.
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await routes.close();
      await closed;
      clearTimeout(cutOff);
    },
  };
}
