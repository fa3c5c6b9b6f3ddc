import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { Client as Client2, StreamableHTTPClientTransport as Http2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Stdio2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Stdio1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as Http1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StdioServerTransport as Pipes } from "@modelcontextprotocol/sdk/server/stdio.js";
import { fromSource } from "@vicander/tooling/test";

export const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The command line of `vic`, run from source on the todo app's config. */
export const vic = (...args: string[]) => [
  process.execPath,
  ...fromSource,
  inRepository("packages/cli/src/main.ts"),
  ...args,
  "--config",
  inRepository("apps/todo-app/vicander.config.ts"),
];

const identity = { name: "test", version: "0" };
const stateless = { versionNegotiation: { mode: { pin: "2026-07-28" } } };
const SDKS = {
  "1.x": { make: () => new Client1(identity), Http: Http1, Stdio: Stdio1 },
  "2.x": { make: () => new Client2(identity), Http: Http2, Stdio: Stdio2 },
  "2.x, stateless": { make: () => new Client2(identity, stateless), Http: Http2, Stdio: Stdio2 },
};

export const CLIENTS = Object.keys(SDKS);

async function connect(kind: string, transport) {
  const client = SDKS[kind].make();
  // A line on standard output that is not a message arrives here.
  const faults = [];
  await client.connect(transport);
  client.onerror = (error) => faults.push(error);
  // Having listed the tools, a client checks results against their schemas.
  const { tools } = await client.listTools();
  const attempt = (name: string, input = {}) => client.callTool({ name, arguments: input });
  return {
    tools,
    faults,
    attempt,
    async call(name: string, input = {}) {
      const { isError, content, structuredContent } = await attempt(name, input);
      if (isError) throw new Error(content[0].text);
      return structuredContent;
    },
    read: async (uri: string) => JSON.parse((await client.readResource({ uri })).contents[0].text),
    [Symbol.asyncDispose]: () => client.close(),
  };
}

export const overHttp = (kind: string, address: string, path = "/mcp", headers = {}) =>
  connect(kind, new SDKS[kind].Http(new URL(path, address), { requestInit: { headers } }));

/** Over the pipes of a process that the test has started, so that it can see how the process ends. */
export const overPipes = (kind: string, child) => connect(kind, new Pipes(child.stdout, child.stdin));

/** As a desktop client does it: from some other folder, and with little of the environment. */
export function overStdio(kind: string, [command, ...args]: string[], env: Record<string, string>) {
  return connect(kind, new SDKS[kind].Stdio({ command, args, env, cwd: tmpdir() }));
}
