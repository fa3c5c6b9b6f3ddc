import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { command } from "@vicander/application";
import { mcpServer } from "@vicander/mcp";
import express from "express";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test } from "vitest";
import { openApi, read } from "../../packages/http/src/fixtures/http-client.js";
import { connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";
import { listed } from "./fixtures/shop.js";

const hosts = {
  Hono(api, mcp) {
    const hono = new Hono().all("/api/*", (c) => api.fetch(c.req.raw)).all("/mcp", (c) => mcp.fetch(c.req.raw));
    return getRequestListener(hono.fetch);
  },
  Express: (api, mcp) =>
    express().all("/api/*path", getRequestListener(api.fetch)).all("/mcp", getRequestListener(mcp.fetch)),
  "plain Node": (api, mcp) =>
    getRequestListener((request) => (new URL(request.url).pathname === "/mcp" ? mcp : api).fetch(request)),
};

async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

const post = (url, body, more = {}) =>
  fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body, ...more }).then(read);

describe.each(Object.entries(hosts))("mounted in %s", (_, mount) => {
  async function start(options) {
    const { app, api, logs } = openApi(options);
    const mcp = mcpServer(app, { name: "shop", version: "1", ...listed }).httpHandler({ authenticate: "none" });
    return { logs, origin: await listen(mount(api, mcp)) };
  }

  test("what HTTP writes, HTTP and MCP read", async () => {
    const { origin } = await start();
    const { body } = await post(`${origin}/api/commands/place_order`, '{"customer":"Zoë"}');
    const url = `${origin}/api/queries/get_order?id=${body.id}`;
    expect((await fetch(url).then(read)).body.customer).toBe("Zoë");
    const head = await fetch(url, { method: "HEAD" });
    expect([head.status, head.headers.get("content-type")]).toEqual([200, "application/json"]);
    const { call } = await connect({ fetch: (request) => fetch(`${origin}/mcp`, request) });
    expect((await call("get_order", { id: body.id })).json.customer).toBe("Zoë");
  });

  test("a connection is still good after a large body of unknown length", async () => {
    const { origin } = await start();
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    async function send(body) {
      const headers = { "content-type": "application/json", "transfer-encoding": "chunked" };
      const sending = request(`${origin}/api/queries/echo`, { method: "POST", agent, headers }).end(body);
      const [[response]] = await Promise.all([once(sending, "response"), once(sending, "finish")]);
      await once(response.resume(), "end");
      return response.statusCode;
    }
    expect([await send(Buffer.alloc(3 * 2 ** 20, " ")), await send("{}")]).toEqual([413, 200]);
  });

  test("the sender of a large body hears 413, with or without a length, and can go on", async () => {
    const { origin } = await start();
    const url = `${origin}/api/queries/echo`;
    const large = Buffer.alloc(3 * 2 ** 20, " ");
    expect((await post(url, large)).status).toBe(413);
    expect((await post(url, new Blob([large]).stream(), { duplex: "half" })).status).toBe(413);
    expect((await post(url, "{}")).status).toBe(200);
  });

  test("a client that hangs up aborts its command, which is no failure of the server", async () => {
    const client = new AbortController();
    const Wait = command("Wait", {
      description: "Wait until aborted",
      input: {},
      async execute(_input, _uses, { signal }) {
        client.abort();
        await once(signal, "abort");
      },
    });
    const { origin, logs } = await start({ commands: [Wait] });
    await expect(post(`${origin}/api/commands/wait`, "{}", { signal: client.signal })).rejects.toThrow();
    await expect.poll(() => logs.join()).toContain("command failed");
    expect(logs.filter((line) => line.startsWith("error"))).toEqual([]);
  });
});

test("behind a body parser, the log says what to change", async () => {
  const { api, logs } = openApi();
  const origin = await listen(express().use(express.json()).all("/api/*path", getRequestListener(api.fetch)));
  expect((await post(`${origin}/api/queries/echo`, '{"text":"a"}')).status).toBe(500);
  expect(logs.join()).toContain("before any body parser");
});
