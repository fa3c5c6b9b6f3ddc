import assert from "node:assert/strict";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { startNats } from "@vicander/tooling/test";
import { fillBacklog } from "../harness/draining.js";
import { overBest } from "../harness/figures.js";
import { measure, type Scenario } from "../harness/rounds.js";
import { SubjectProcess } from "../harness/subject-process.js";
import { vicander } from "../systems/vicander.js";
import type { Sale } from "../workload/backlog.js";
import { SaleMade } from "../workload/sales.js";
import { EXTERNAL_HANDLER, STANDARD } from "./contenders.js";

const STREAM = "sales";

/** Has `send` fill a new stream on disk, and checks that it holds each sale once and in its turn. */
async function eventsPerSecond(servers: string[], send: () => Promise<number>): Promise<number> {
  const connection = await connect({ servers });
  try {
    const { streams } = await jetstreamManager(connection);
    await streams.add({ name: STREAM, subjects: [SaleMade.type], storage: "file" });
    const elapsedMs = await send();
    assert.equal((await streams.info(STREAM)).state.messages, STANDARD.events);
    const latest = new Map<string, number>();
    const reader = await jetstream(connection).consumers.get(STREAM);
    for await (const message of await reader.consume({ max_messages: 2000 })) {
      const { shopId, number } = message.json<{ data: Sale }>().data;
      assert.equal(number, (latest.get(shopId) ?? 0) + 1, "A shop's sales come in order");
      latest.set(shopId, number);
      if (message.seq === STANDARD.events) break;
    }
    await streams.delete(STREAM);
    return (STANDARD.events * 1000) / elapsedMs;
  } finally {
    await connection.close();
  }
}

export const relay: Scenario = async ({ databases, rounds }) => {
  await using broker = await startNats();
  await using ours = new SubjectProcess();
  await using theirs = new SubjectProcess();
  const servers = broker.urls;
  const template = await fillBacklog(databases, { contender: EXTERNAL_HANDLER, backlog: STANDARD });
  async function relayed(): Promise<number> {
    await using database = await databases.copy(template);
    const rate = await eventsPerSecond(servers, () => ours.ask("relayBacklog", database.url, servers));
    const queue = await vicander.producer(database.url, EXTERNAL_HANDLER);
    assert.equal(await queue.unfinished().finally(queue.close), 0, "Nothing is left in the queue");
    return rate;
  }
  const figures = await measure(rounds, "events/s", [
    { label: "Vicander, default relay", run: relayed },
    ...[50, 500].map((atOnce) => ({
      label: `Publishing directly, ${atOnce} at once`,
      run: () => eventsPerSecond(servers, () => theirs.ask("publishDirectly", STANDARD, servers, atOnce)),
    })),
  ]);
  return { figures, ratios: { relay: overBest(figures) } };
};
