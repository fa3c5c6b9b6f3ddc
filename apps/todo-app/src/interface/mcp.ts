import { HealthQuery } from "@vicander/application";
import { type McpServer, mcpServer } from "@vicander/mcp";
import { isOnList } from "../application/access.js";
import { Todo, type TodoApp } from "../application/todo-context.js";
import { TodoLists } from "../domain/todo-list/todo-list.js";
import { Users } from "../domain/user/user.js";

export function todoMcp<Tx>(app: TodoApp<Tx>): McpServer {
  return mcpServer(app, {
    name: "todo",
    version: "1.0.0",
    instructions:
      "Todo lists. Find a user with list_users or make one with register_user, then work on that user's lists. " +
      "Achievements, notifications and list_activity follow a moment after the command that causes them.",
    commands: Todo.commands,
    queries: [...Todo.queries, HealthQuery],
    resources: [Users, { use: TodoLists, authorize: isOnList }],
  });
}
