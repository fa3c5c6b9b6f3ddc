import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { available, fromSource, throwawayDatabase, waitFor } from "@vicander/tooling/test";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));

export const DATABASES = available.postgres ? (["PostgreSQL", "PGlite"] as const) : (["PGlite"] as const);

/** An empty database, as the environment variables that choose it. */
export async function emptyDatabase(kind: "PostgreSQL" | "PGlite") {
  if (kind === "PostgreSQL") {
    const database = await throwawayDatabase();
    return { ...database, env: { DATABASE_URL: database.url } };
  }
  const folder = await mkdtemp(join(tmpdir(), "todo-"));
  return {
    env: { DATABASE_URL: "", TODO_DATA_DIR: folder },
    [Symbol.asyncDispose]: () => rm(folder, { recursive: true, force: true }),
  };
}

export function spawnServer(env: Record<string, string>, args = [...fromSource, MAIN]) {
  const child = spawn(process.execPath, args, { env: { ...process.env, PORT: "0", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return { child, output, exited: once(child, "close").then(([code]) => code) };
}

export function clientOf(address: string, caller = {}) {
  const post = async (path: string, input: unknown, headers = {}) => {
    const init = { method: "POST", headers: { "content-type": "application/json", ...caller, ...headers } };
    const response = await fetch(`${address}/api/${path}`, { ...init, body: JSON.stringify(input) });
    return { status: response.status, body: await response.json() };
  };
  const succeed = async (path: string, input: unknown) => {
    const { status, body } = await post(path, input);
    if (status !== 200) throw new Error(`${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  };
  return {
    post,
    command: (name: string, input: unknown) => succeed(`commands/${name}`, input),
    query: (name: string, input: unknown = {}) => succeed(`queries/${name}`, input),
  };
}

/** The real program in its own process, on a free port. */
export async function startServer(env: Record<string, string>, args?: string[]) {
  const { child, output, exited } = spawnServer(env, args);
  const listening = () => {
    if (child.exitCode !== null) throw new Error(`The server exited:\n${output.stderr}`);
    return output.stdout.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
  };
  const address = await waitFor("the server to listen", listening, { timeoutMs: 90_000 });
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  return {
    address,
    output,
    stop,
    ...clientOf(address),
    [Symbol.asyncDispose]: async () => void (await stop("SIGKILL")),
  };
}
