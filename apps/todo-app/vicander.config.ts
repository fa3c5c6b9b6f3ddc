import { type Config, defineConfig } from "@vicander/cli";
import { migrate } from "@vicander/postgres";
import { Todo } from "./src/application/todo-context.js";
import { openDatabase } from "./src/infrastructure/database.js";
import { tables } from "./src/infrastructure/tables.js";
import { createTodoApp } from "./src/infrastructure/todo-app.js";
import { DEFAULT_WORKSPACE } from "./src/interface/caller.js";
import { todoMcp } from "./src/interface/mcp.js";
import { readSettings } from "./src/settings.js";

const config: Config = defineConfig({
  tables,
  events: [Todo],
  async open() {
    const { databaseUrl, dataFolder, migrationsFolder, receivers } = readSettings(process.env);
    const { db, close } = await openDatabase(databaseUrl, dataFolder);
    // So that `vic mcp` works on a fresh clone. A server is only migrated when someone asks for it.
    if (!databaseUrl) await migrate(db, { folder: migrationsFolder });
    const { app, outbox } = createTodoApp(db, receivers);
    return { db, app, outbox, mcp: todoMcp(app), context: { tenant: DEFAULT_WORKSPACE }, close };
  },
});

export default config;
