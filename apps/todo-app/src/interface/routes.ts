import { serveStatic } from "@hono/node-server/serve-static";
import { createDashboard, type Outbox } from "@vicander/dashboard";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import type { TodoApp } from "../application/todo-context.js";
import { todoApi } from "./api.js";
import { callerOf } from "./caller.js";
import { todoMcp } from "./mcp.js";

export interface Routes {
  readonly fetch: (request: Request) => Response | Promise<Response>;
  close(): Promise<void>;
}

/** The example has no passwords, so it lets everyone in and must stay on loopback. */
export function todoRoutes<Tx>(app: TodoApp<Tx>, outbox: Outbox, pageFolder: string): Routes {
  const api = todoApi(app);
  const mcp = todoMcp(app).httpHandler({ authenticate: callerOf });
  const dashboard = createDashboard(outbox, { title: "Todo", authorize: () => true });
  const ownFilesOnly = secureHeaders({
    contentSecurityPolicy: { defaultSrc: ["'self'"], imgSrc: ["data:"] },
    strictTransportSecurity: false,
  });

  const hono = new Hono()
    .all("/api/*", (c) => api.fetch(c.req.raw))
    .all("/mcp/*", (c) => mcp.fetch(c.req.raw))
    .all("/admin/*", (c) => dashboard.fetch(c.req.raw))
    .get("/health", async (c) => {
      const health = await app.health();
      return c.json(health, health.status === "unhealthy" ? 503 : 200);
    })
    .get("/*", ownFilesOnly, serveStatic({ root: pageFolder }))
    // The API answers an unknown route with a problem document.
    .notFound((c) => api.fetch(c.req.raw));
  return {
    fetch: hono.fetch,
    async close() {
      api.close();
      await mcp.close();
    },
  };
}
