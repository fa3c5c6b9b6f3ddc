import { startPostgres } from "./postgres-server.js";
import { available } from "./programs.js";

const SKIPPED: Record<keyof typeof available, string> = {
  postgres: "tests of locks, transactions and crashes (install postgresql, or set DATABASE_URL)",
  initdb: "tests that stop and restart a server (install postgresql)",
  pgbouncer: "tests behind a connection pooler (install pgbouncer)",
  chromium: "browser tests (install chromium)",
  nats: "tests on NATS JetStream (install nats-server)",
  rabbitmq: "tests on RabbitMQ (install rabbitmq-server)",
};

export default async function setup(): Promise<() => Promise<void>> {
  const missing = new Set(Object.entries(available).flatMap(([name, found]) => (found ? [] : [name])));
  const skipped = Object.entries(SKIPPED).flatMap(([name, tests]) => (missing.has(name) ? [`  - ${tests}`] : []));
  if (skipped.length > 0 && process.env.VICANDER_NO_SKIPS) {
    throw new Error(`VICANDER_NO_SKIPS is set, and these cannot run:\n${skipped.join("\n")}`);
  }
  const server = !process.env.DATABASE_URL && available.initdb ? await startPostgres() : undefined;
  if (server) process.env.DATABASE_URL = server.url;
  return async () => {
    await server?.[Symbol.asyncDispose]();
    if (skipped.length > 0) console.warn(`\nSkipped, so coverage was not enforced:\n${skipped.join("\n")}\n`);
  };
}
