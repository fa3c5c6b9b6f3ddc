import { execFile } from "node:child_process";
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { query } from "@vicander/mcp";
import { fromSource } from "@vicander/tooling/test";
import { expect, onTestFinished, test, vi } from "vitest";
import { SECRET } from "../../../tests/serving/fixtures/shop.js";
import { openMcp } from "./fixtures/mcp-clients.js";

const line = (message) => JSON.stringify({ jsonrpc: "2.0", ...message });
const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "script", version: "0" } };
const opening = [line({ id: 0, method: "initialize", params: hello }), line({ method: "notifications/initialized" })];
const calling = (id, name, args = {}) => line({ id, method: "tools/call", params: { name, arguments: args } });
const parsed = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((reply) => JSON.parse(reply));

function start(options, stdio) {
  const { mcp, logs } = openMcp(options);
  const [input, output] = [new PassThrough(), new PassThrough()];
  let written = "";
  output.setEncoding("utf8").on("data", (chunk) => (written += chunk));
  const served = mcp.serveStdio({ streams: { input, output }, ...stdio });
  const replies = () => parsed(written);
  return { input, output, logs, served, replies, reply: (id) => replies().find((reply) => reply.id === id) };
}

test("standard output carries only the protocol, and the process ends with its input", async () => {
  const file = fileURLToPath(new URL("fixtures/noisy-server.ts", import.meta.url));
  const running = promisify(execFile)(process.execPath, [...fromSource, file]);
  running.child.stdin.end(`${[...opening, calling(1, "noisy")].join("\n")}\n`);
  const { stdout, stderr } = await running;
  expect(parsed(stdout)).toMatchObject([{ id: 0 }, { id: 1, result: { structuredContent: { done: true } } }]);
  expect(stderr).toContain("by console\nby stream\nby descriptor\n");
});

test("a request in flight when the input ends is answered", async () => {
  const Late = query("Late", {
    description: "Answers after the input has closed",
    input: {},
    execute: () => closed.then(() => new Promise((resolve) => setTimeout(resolve, 20, { late: true }))),
  });
  const { input, served, reply } = start({ queries: [Late] });
  const closed = once(input, "close");
  input.end([...opening, calling(1, "late")].join("\n"));
  await served;
  expect(reply(1).result.structuredContent).toEqual({ late: true });
});

test("a request that outlasts the grace period is aborted, and the session ends", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const signals = [];
  const Stuck = query("Stuck", {
    description: "Never answers",
    input: {},
    execute: (_input, _uses, { signal }) => new Promise(() => signals.push(signal)),
  });
  const { input, served } = start({ queries: [Stuck] });
  input.end([...opening, calling(1, "stuck")].join("\n"));
  await vi.waitUntil(() => signals.length > 0, { timeout: 30_000 });
  expect(signals[0].aborted).toBe(false);
  await vi.waitUntil(() => vi.advanceTimersByTime(1000) && signals[0].aborted, { timeout: 30_000 });
  await expect(served).resolves.toBeUndefined();
});

test("a script saved on Windows, with a line that is not JSON, is served", async () => {
  const { input, served, reply, logs } = start({}, { context: { actor: "ann" } });
  input.end(`\ufeff${[...opening, "", SECRET, calling(1, "who_am_i")].join("\r\n")}`);
  await served;
  expect(reply(0).result.serverInfo.name).toBe("shop");
  expect(reply(1).result.structuredContent).toEqual({ actor: "ann" });
  expect(logs.join()).not.toContain(SECRET);
});

test("a malformed call gets a JSON-RPC error that says what is wrong", async () => {
  const { input, served, reply } = start();
  input.end([...opening, calling(1, "echo", "text"), calling(2), line({ id: 3, method: "tools/run" })].join("\n"));
  await served;
  expect([1, 2, 3].map((id) => reply(id).error)).toMatchObject([
    { code: -32602, message: expect.stringContaining("arguments") },
    { code: -32602, message: expect.stringContaining("name") },
    { code: -32601 },
  ]);
});

test.each([
  ["broken JSON", `{"id": 1, ${SECRET}`, [{ id: null, error: { code: -32700 } }]],
  ["no jsonrpc", '{"id":"a","method":"ping"}', [{ id: "a", error: { code: -32600 } }]],
  ["params that are a list", line({ id: 1, method: "ping", params: [] }), [{ id: 1, error: { code: -32600 } }]],
  ["null", "null", [{ id: null, error: { code: -32600 } }]],
  ["over 10 MiB", calling(1, "echo", { text: "é".repeat(5 * 2 ** 20) }), [{ id: null, error: { code: -32600 } }]],
  ["an error of the client's", line({ id: null, error: { code: -32700, message: "No" } }), []],
  ["only spaces", "  ", []],
])("a line with %s leaves nobody waiting, and the session goes on", async (_, text, errors) => {
  const { input, served, replies, reply } = start();
  input.end([...opening, text, calling(2, "echo", { text: "still here" })].join("\n"));
  await served;
  expect(replies().filter(({ error }) => error)).toMatchObject(errors);
  expect(JSON.stringify(replies())).not.toContain(SECRET);
  expect(reply(2).result.structuredContent.text).toBe("still here");
});

test("a message that arrives a byte at a time is read whole", async () => {
  const { input, served, reply } = start();
  for (const byte of Buffer.from([...opening, calling(1, "echo", { text: "Zoë 😀" })].join("\n"))) {
    input.write(Buffer.of(byte));
  }
  input.end();
  await served;
  expect(reply(1).result.structuredContent.text).toBe("Zoë 😀");
});

test("a mistaken context is refused before any call", async () => {
  await expect(start({}, { context: { user: "ann" } }).served).rejects.toThrow('has no option "user"');
});

test("readOnly refuses commands", async () => {
  const { input, served, reply } = start({}, { readOnly: true });
  input.end([...opening, calling(1, "place_order", { customer: "Ann" })].join("\n"));
  await served;
  expect(reply(1).error.message).toContain("read-only");
});

test("cancelling a call aborts its use case", async () => {
  const steps = [];
  const Wait = query("Wait", {
    description: "Waits until aborted",
    input: {},
    async execute(_input, _uses, { signal }) {
      input.write(`${line({ method: "notifications/cancelled", params: { requestId: 1 } })}\n`);
      if (!signal.aborted) await once(signal, "abort");
      steps.push("aborted");
    },
  });
  const { input, served, logs } = start({ queries: [Wait] });
  input.write(`${[...opening, calling(1, "wait")].join("\n")}\n`);
  await expect.poll(() => steps).toEqual(["aborted"]);
  input.end();
  await served;
  expect(logs.filter((entry) => entry.startsWith("error"))).toEqual([]);
});

test("the session ends on a signal, on empty input, and when the output breaks", async () => {
  const controller = new AbortController();
  const sessions = [
    start({}, { signal: controller.signal }),
    start({}, { signal: AbortSignal.abort() }),
    start(),
    start(),
  ];
  controller.abort();
  sessions[2].input.end();
  sessions[3].output.destroy(new Error("EPIPE"));
  await expect(Promise.all(sessions.map(({ served }) => served))).resolves.toHaveLength(4);
});
