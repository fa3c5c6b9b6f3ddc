#!/usr/bin/env node
import { once } from "node:events";
import { migrate } from "@vicander/postgres";
import { openDatabase } from "./infrastructure/database.js";
import { createTodoApp } from "./infrastructure/todo-app.js";
import { listen } from "./interface/listen.js";
import { todoRoutes } from "./interface/routes.js";
import { readSettings, type Settings } from "./settings.js";

const welcome = (address: string, { databaseUrl, dataFolder }: Settings): string => `
The todo app is running on ${databaseUrl ? "PostgreSQL" : `PGlite, in ${dataFolder}`}

  Page       ${address}
  Dashboard  ${address}/admin
  OpenAPI    ${address}/api/openapi.json
  MCP        ${address}/mcp
  Health     ${address}/health

Try:
  curl ${address}/api/commands/onboard_user -H 'content-type: application/json' -d '{"name":"Demo","email":"demo@example.com"}'
`;

async function serveUntilStopped(settings: Settings): Promise<void> {
  const stopped = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const database = await openDatabase(settings.databaseUrl, settings.dataFolder);
  try {
    await migrate(database.db, { folder: settings.migrationsFolder });
    const todo = createTodoApp(database.db, settings.receivers);
    await using app = todo.app;
    await app.start();
    const server = await listen(todoRoutes(app, todo.outbox, settings.pageFolder), settings.port);
    console.log(welcome(server.address, settings));
    await stopped;
    await server.close();
  } finally {
    await database.close();
  }
}

try {
  await serveUntilStopped(readSettings(process.env));
} catch (error) {
  console.error(`The todo app stopped: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
