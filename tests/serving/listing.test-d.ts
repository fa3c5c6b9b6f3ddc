import { command, createApp, query } from "@vicander/application";
import { httpApi } from "@vicander/http";
import { mcpServer } from "@vicander/mcp";
import { aggregate, field, repository } from "@vicander/model";
import { memoryStore } from "@vicander/testing";
import { test } from "vitest";

class Note extends aggregate("Note", { text: field.string() }) {}
const Notes = repository(Note);
const Touch = command("Touch", { description: "Do nothing", input: {}, execute() {} });
const Count = query("Count", {
  description: "Count",
  input: {},
  uses: { notes: Notes },
  execute: (_, { notes }) => notes.count(),
});

const app = createApp({ store: memoryStore([Notes]) });
const bare = createApp({ store: memoryStore([]) });

test("mcpServer takes only what the app can run, in its own list", () => {
  const info = { name: "notes", version: "1" };
  const mcp = mcpServer(app, { ...info, commands: [Touch], queries: [{ use: Count, name: "n" }], resources: [Notes] });
  // @ts-expect-error a command is no query
  mcpServer(app, { ...info, queries: [Touch] });
  // @ts-expect-error the app lacks the repository
  mcpServer(bare, { ...info, queries: [Count] });
  // @ts-expect-error the app lacks the repository
  mcpServer(bare, { ...info, resources: [Notes] });
  // @ts-expect-error authenticate is required
  mcp.httpHandler({});
});

test("httpApi does too", () => {
  const info = { title: "Notes", version: "1" };
  httpApi(app, { ...info, queries: [Count], authenticate: "none", authorize: ({ use }) => use === Count });
  // @ts-expect-error the app lacks the repository
  httpApi(bare, { ...info, queries: [Count], authenticate: "none" });
  // @ts-expect-error authenticate is required
  httpApi(app, info);
});
