import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { testDatabase } from "@vicander/testing/postgres";
import { fromSource } from "@vicander/tooling/test";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { info, openApi } from "../../packages/http/src/fixtures/http-client.js";
import { clients, connect } from "../../packages/mcp/src/fixtures/mcp-clients.js";
import { listed, SECRET } from "./fixtures/shop.js";
import { exporter, finishedSpans, openNode, tables } from "./fixtures/traced-shop.js";

beforeEach(() => exporter.reset());

const [traceId, callerSpanId] = ["a".repeat(32), "b".repeat(16)];
const traceparent = `00-${traceId}-${callerSpanId}-01`;
const spanNamed = (name) => exporter.getFinishedSpans().find((span) => span.name === name);

/** The names of a span's ancestors and its own, from the outermost. */
function lineage(name, spans = finishedSpans()) {
  const span = spans.find((candidate) => candidate.name === name);
  const parent = spans.find((other) => other.spanId === span.parentId && other.traceId === span.traceId);
  if (parent) return [...lineage(parent.name, spans), name];
  return span.parentId === callerSpanId ? ["caller", name] : [name];
}

const inTrace = (id, spans = finishedSpans()) => spans.filter((span) => span.traceId === id);

describe("one trace runs from the caller through the outbox to what a handler causes", async () => {
  const database = await testDatabase({ tables });
  afterAll(() => database[Symbol.asyncDispose]());
  // The two share nothing but the database.
  const [web, worker] = [openNode(database.db), openNode(database.db)];
  await web.start({ deliver: false });
  const caused = ["command PlaceOrder", "process shop.order_placed", "command AddStock"];
  const mcp = mcpServer(web, { name: "shop", version: "1", ...listed }).httpHandler({ authenticate: "none" });

  function placeOverHttp() {
    const api = httpApi(web, { ...info, ...listed, authenticate: "none" });
    const headers = { "content-type": "application/json", traceparent };
    return api.fetch(
      new Request("http://localhost/commands/place_order", { method: "POST", headers, body: '{"customer":"Ann"}' }),
    );
  }

  test.runIf(database.url)("when another process delivers", async () => {
    const mcpTraceId = "c".repeat(32);
    const { call } = await connect(mcp);
    await placeOverHttp();
    await call("place_order", { customer: "Bob" }, { _meta: { traceparent: `00-${mcpTraceId}-${callerSpanId}-01` } });
    const file = fileURLToPath(new URL("fixtures/traced-worker.ts", import.meta.url));
    const { stdout } = await promisify(execFile)(process.execPath, [...fromSource, file, database.url]);
    expect(spanNamed("command AddStock")).toBeUndefined();
    const spans = [...finishedSpans(), ...JSON.parse(stdout)];
    expect([traceId, mcpTraceId].map((id) => lineage("command AddStock", inTrace(id, spans)))).toEqual([
      ["caller", "POST /commands/place_order", ...caused],
      ["caller", "tools/call place_order", ...caused],
    ]);
  });

  test("over HTTP", async () => {
    await placeOverHttp();
    await worker.drain();
    expect(lineage("command AddStock", inTrace(traceId))).toEqual(["caller", "POST /commands/place_order", ...caused]);
  });

  test.each(Object.keys(clients))("over MCP, from the _meta of the %s client", async (kind) => {
    const { call } = await connect(mcp, { kind });
    await call("place_order", { customer: "Ann" }, { _meta: { traceparent } });
    await worker.drain();
    expect(lineage("command AddStock", inTrace(traceId))).toEqual(["caller", "tools/call place_order", ...caused]);
  });

  test("over MCP, from the header", async () => {
    const { call } = await connect(mcp, { headers: { traceparent } });
    await call("place_order", { customer: "Ann" });
    await worker.drain();
    expect(lineage("command AddStock", inTrace(traceId))).toEqual(["caller", "tools/call place_order", ...caused]);
  });
});

test("the span of an instrumented HTTP server stays the parent", async () => {
  const { send } = openApi();
  await trace.getTracer("host").startActiveSpan("host", async (span) => {
    await send("/queries/all_orders", { headers: { traceparent } });
    span.end();
  });
  expect(lineage("query AllOrders")).toEqual(["host", "GET /api/queries/all_orders", "query AllOrders"]);
});

test("a malformed traceparent starts a new trace", async () => {
  await openApi().send("/queries/all_orders", { headers: { traceparent: "nonsense" } });
  expect(lineage("query AllOrders")).toEqual(["GET /api/queries/all_orders", "query AllOrders"]);
});

test("a server span has the attributes of the conventions, and keeps tracestate", async () => {
  const { send, post } = openApi();
  await send("/queries/all_orders", { headers: { traceparent, tracestate: "vendor=7", "user-agent": "a test" } });
  await post("/commands/fail", {});
  expect(spanNamed("GET /api/queries/all_orders").attributes).toEqual({
    "http.request.method": "GET",
    "http.response.status_code": 200,
    "http.route": "/api/queries/all_orders",
    "url.path": "/api/queries/all_orders",
    "url.scheme": "http",
    "server.address": "localhost",
    "server.port": 80,
    "user_agent.original": "a test",
  });
  expect(spanNamed("query AllOrders").spanContext().traceState?.get("vendor")).toBe("7");
  expect(spanNamed("POST /api/commands/fail").attributes["error.type"]).toBe("internal_error");
});

test("only a failure marks a span, and no span holds the caller's text", async () => {
  const { post } = openApi();
  await post("/commands/fail", {});
  await post("/commands/place_order", { speed: SECRET });
  await post(`/${SECRET}`, {});
  expect(spanNamed("POST /api/commands/fail")).toMatchObject({
    kind: SpanKind.SERVER,
    status: { code: SpanStatusCode.ERROR },
  });
  expect(spanNamed("POST /api/commands/place_order").status.code).toBe(SpanStatusCode.UNSET);
  const recorded = exporter
    .getFinishedSpans()
    .map(({ name, attributes, events, status }) => [name, attributes, events, status]);
  expect(JSON.stringify(recorded)).not.toContain(SECRET);
});
