import { context, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import { createApp, handler } from "@vicander/application";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { createOutbox } from "@vicander/outbox";
import { postgresStore, table } from "@vicander/postgres";
import { testDatabase } from "@vicander/testing/postgres";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { info, openApi } from "./fixtures/http-client.js";
import { clients, connect } from "./fixtures/mcp-clients.js";
import { AddStock, listed, OrderPlaced, Orders, SECRET, Stocks } from "./fixtures/shop.js";

const exporter = new InMemorySpanExporter();
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
beforeEach(() => exporter.reset());

const [traceId, callerSpanId] = ["a".repeat(32), "b".repeat(16)];
const traceparent = `00-${traceId}-${callerSpanId}-01`;
const spanNamed = (name) => exporter.getFinishedSpans().find((span) => span.name === name);

/** The names of a span's ancestors and its own, from the outermost. */
function lineage(name) {
  const span = spanNamed(name);
  const parentId = span.parentSpanContext?.spanId;
  const parent = exporter.getFinishedSpans().find((other) => other.spanContext().spanId === parentId);
  if (parent) return [...lineage(parent.name), name];
  return parentId === callerSpanId && span.spanContext().traceId === traceId ? ["caller", name] : [name];
}

describe("one trace runs from the caller through the outbox to what a handler causes", async () => {
  const tables = [table("orders", Orders), table("stocks", Stocks)];
  const database = await testDatabase({ tables });
  afterAll(() => database[Symbol.asyncDispose]());
  const Restock = handler("restock", {
    on: [OrderPlaced],
    mode: "retryable",
    uses: { addStock: AddStock },
    handle: ({ id }, { addStock }) => addStock({ site: "main", sku: id }),
  });
  const { db } = database;
  // The two share nothing but the database.
  const [web, worker] = [1, 2].map(() =>
    createApp({ store: postgresStore(db, { tables, outbox: createOutbox({ db }) }), handlers: [Restock] }),
  );
  await web.start({ deliver: false });
  const caused = ["command PlaceOrder", "process shop.order_placed", "command AddStock"];
  const mcp = mcpServer(web, { name: "shop", version: "1", ...listed }).httpHandler({ authenticate: "none" });

  test("over HTTP", async () => {
    const api = httpApi(web, { ...info, ...listed, authenticate: "none" });
    const headers = { "content-type": "application/json", traceparent };
    await api.fetch(
      new Request("http://localhost/commands/place_order", { method: "POST", headers, body: '{"customer":"Ann"}' }),
    );
    await worker.drain();
    expect(lineage("command AddStock")).toEqual(["caller", "POST /commands/place_order", ...caused]);
  });

  test.each(Object.keys(clients))("over MCP, from the _meta of the %s client", async (kind) => {
    const { call } = await connect(mcp, { kind });
    await call("place_order", { customer: "Ann" }, { _meta: { traceparent } });
    await worker.drain();
    expect(lineage("command AddStock")).toEqual(["caller", "tools/call place_order", ...caused]);
  });

  test("over MCP, from the header", async () => {
    const { call } = await connect(mcp, { headers: { traceparent } });
    await call("place_order", { customer: "Ann" });
    await worker.drain();
    expect(lineage("command AddStock")).toEqual(["caller", "tools/call place_order", ...caused]);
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
