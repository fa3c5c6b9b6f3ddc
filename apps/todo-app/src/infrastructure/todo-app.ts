import { createApp, provide } from "@vicander/application";
import { createOutbox, type Outbox } from "@vicander/outbox";
import { type Database, postgresStore } from "@vicander/postgres";
import { History } from "../application/account-deletion.js";
import { Todo, type TodoApp } from "../application/todo-context.js";
import { type Receivers, relaysTo } from "./relays.js";
import { tables } from "./tables.js";

export function createTodoApp(db: Database, receivers: Receivers = {}): { app: TodoApp<Database>; outbox: Outbox } {
  const outbox = createOutbox({ db });
  const history = provide(History, (_, { context: { tenant } }) => ({
    erase: (aggregateType, aggregateId) => outbox.erase({ aggregateType, aggregateId, tenant }),
  }));
  const store = postgresStore(db, { tables, outbox });
  return { outbox, app: createApp({ store, contexts: [Todo], handlers: relaysTo(receivers), adapters: [history] }) };
}
