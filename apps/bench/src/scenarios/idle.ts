import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { createOutbox, handler } from "@vicander/outbox";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { figure } from "../harness/figures.js";
import type { Scenario } from "../harness/rounds.js";
import { POOL_SIZE } from "../workload/backlog.js";
import { SaleMade } from "../workload/sales.js";

const SETTLING_MS = 500;

/** Counts every statement that the driver sends, over whole turns of the five-second heartbeat. */
export const idle: Scenario = async ({ databases, quick }) => {
  const template = await databases.template([]);
  const seconds = quick ? 5 : 10;
  const watch = async (handlerCount: number) => {
    await using database = await databases.copy(template);
    let statements = 0;
    const db = drizzle(postgres(database.url, { max: POOL_SIZE, debug: () => statements++ }));
    const handlers = Array.from({ length: handlerCount }, (_, n) =>
      handler(`idle.${n}`, { on: [SaleMade], mode: "retryable", handle() {} }),
    );
    const outbox = createOutbox({ db, handlers });
    await outbox.start();
    await pause(SETTLING_MS);
    statements = 0;
    await pause(seconds * 1000);
    const perSecond = statements / seconds;
    assert.equal((await outbox.stats()).workers, 1);
    await outbox.stop();
    await db.$client.end();
    return figure(`An idle worker with ${handlerCount} ${handlerCount > 1 ? "handlers" : "handler"}`, "queries/s", [
      perSecond,
    ]);
  };
  return { figures: await Promise.all([watch(1), watch(50)]) };
};
