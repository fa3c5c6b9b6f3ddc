import { createApp } from "@vicander/application";
import { createOutbox, type Outbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { Todo, type TodoApp } from "../application/todo-context.js";
import { tables } from "./tables.js";

export function createTodoApp(db: Database): { app: TodoApp<Database>; outbox: Outbox } {
  const outbox = createOutbox({ db });
  return { outbox, app: createApp({ store: postgresStore(db, { tables, outbox }), contexts: [Todo] }) };
}
