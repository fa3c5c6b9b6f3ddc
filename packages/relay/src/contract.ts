import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { event } from "@vicander/core";
import { hasCode } from "./codes.js";
import { CLOUD_EVENT_JSON, type Destination, type IncomingMessage, type Receive, type Source } from "./transport.js";

/** An empty queue, made for one test. */
export interface TransportUnderTest {
  readonly destination: Destination;
  /** A reader of that queue, as one more node would have. */
  source(): Source | Promise<Source>;
  /** A destination whose messages no queue would get. */
  readonly unroutable?: Destination;
  /** Cuts the connections, or restarts the broker. */
  interrupt?(): Promise<void>;
  close?(): unknown;
}

export interface ContractTest {
  readonly name: string;
  run(): Promise<void>;
}

const PATIENCE_MS = 45_000;
const LOOK_MS = 20;
const Sample = event("vicander.contract");
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);
const isOutage = (error: unknown) => hasCode(error, "broker_unavailable");

async function until(what: string, condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Waited ${PATIENCE_MS / 1000} s for ${what}.`);
    await pause(LOOK_MS);
  }
}

/** Sends and reads as relays and inboxes do. */
class Trial {
  /** The numbers that were stored for each key, without repeats, as an inbox would have them. */
  readonly stored: Record<string, number[]> = {};
  readonly #stops: (() => Promise<void>)[] = [];
  readonly #run = crypto.randomUUID();

  constructor(readonly transport: TransportUnderTest) {}

  sendOnce(key: string, n: number, text = "", destination = this.transport.destination): Promise<void> {
    const sample = Sample.create({}, { aggregateType: "Sample", aggregateId: key });
    const message = { id: `${this.#run}:${key}:${n}`, key, type: Sample.type, body: JSON.stringify({ key, n, text }) };
    return destination.send({ ...message, event: sample }, { signal: AbortSignal.timeout(PATIENCE_MS), chosen: false });
  }

  async send(key: string, ns: readonly number[]): Promise<void> {
    const isSent = (n: number) =>
      this.sendOnce(key, n).then(
        () => true,
        (error) => (isOutage(error) ? false : Promise.reject(error)),
      );
    for (const n of ns) await until("a message to be confirmed", () => isSent(n));
  }

  readonly store: Receive = async ({ body }) => {
    const { key, n } = JSON.parse(new TextDecoder().decode(body));
    this.stored[key] = [...new Set([...(this.stored[key] ?? []), n])];
  };

  /** Resolves once the reader is ready, with the function that stops it. */
  async read(
    receive: (message: IncomingMessage, signal: AbortSignal) => Promise<void> = this.store,
  ): Promise<() => Promise<void>> {
    const source = await this.transport.source();
    const stopping = new AbortController();
    const { signal } = stopping;
    let isReady = false;
    const ready = () => {
      isReady = true;
    };
    const reading = (async () => {
      while (!signal.aborted)
        await source.read((message) => receive(message, signal), { signal, ready }).catch(() => pause(LOOK_MS));
    })();
    const stop = () => {
      stopping.abort();
      return reading;
    };
    this.#stops.push(stop);
    await until("the reader to be ready", () => isReady);
    return stop;
  }

  async expectStored(expected: Record<string, number[]>): Promise<void> {
    const count = (stored: typeof expected) => Object.values(stored).flat().length;
    await until("every message to arrive", () => count(this.stored) >= count(expected));
    assert.deepEqual(this.stored, expected);
  }

  async close(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
    await Promise.all([this.transport.destination, this.transport.unroutable].map((each) => each?.release?.()));
    await this.transport.close?.();
  }
}

const TESTS: Record<string, (trial: Trial) => Promise<void>> = {
  async "carries a message whole, with its content type, to a reader that comes later"(trial) {
    const text = "å🙂\u0000".repeat(20_000);
    await trial.sendOnce("a", 0, text);
    const got: IncomingMessage[] = [];
    await trial.read(async (message) => void got.push(message));
    await until("the message", () => got.length > 0);
    assert.ok(JSON.parse(new TextDecoder().decode(got[0]?.body)).text === text, "The body was changed.");
    assert.equal(got[0]?.headers["content-type"], CLOUD_EVENT_JSON);
  },

  async "keeps each key's order between two readers, one of them slow"(trial) {
    await trial.read((message) => pause(5).then(() => trial.store(message)));
    await trial.read();
    const keys = ["a", "b", "c", "d"];
    await Promise.all(keys.map((key) => trial.send(key, upTo(25))));
    await trial.expectStored(Object.fromEntries(keys.map((key) => [key, upTo(25)])));
  },

  async "hands a message that was not stored over again, before those after it"(trial) {
    await trial.send("a", upTo(10));
    let calls = 0;
    await trial.read((message) => (++calls === 3 ? Promise.reject(new Error("Not stored.")) : trial.store(message)));
    await trial.expectStored({ a: upTo(10) });
  },

  async "lets another reader go on from where one stopped in the middle of a message"(trial) {
    await trial.send("a", upTo(10));
    let calls = 0;
    const stop = await trial.read((message, signal) =>
      ++calls < 3 ? trial.store(message) : pause(PATIENCE_MS, undefined, { signal }),
    );
    await until("the third message", () => calls >= 3);
    await trial.read();
    await stop();
    await trial.expectStored({ a: upTo(10) });
  },

  async "acknowledges what was stored, and sends again after a release"(trial) {
    await trial.send("a", upTo(5));
    const stop = await trial.read();
    await trial.expectStored({ a: upTo(5) });
    await stop();
    await trial.transport.destination.release?.();
    delete trial.stored.a;
    await trial.send("b", [0]);
    await trial.read();
    await until("the next message", () => "b" in trial.stored);
    // The last one's acknowledgement may have lost the race with the stop.
    assert.deepEqual(
      Object.values(trial.stored)
        .flat()
        .filter((n) => n !== 4),
      [0],
    );
  },

  async "never takes an unroutable message as sent, nor as an outage"(trial) {
    const { unroutable } = trial.transport;
    if (unroutable) await assert.rejects(trial.sendOnce("a", 0, "", unroutable), (error) => !isOutage(error));
  },

  async "loses and reorders nothing through an interruption"(trial) {
    await trial.read((message) => pause(2).then(() => trial.store(message)));
    await trial.read();
    const sending = trial.send("a", upTo(100));
    await until("some messages", () => (trial.stored.a?.length ?? 0) >= 10);
    await Promise.all([sending, trial.transport.interrupt?.()]);
    await trial.send("a", [100]);
    await trial.expectStored({ a: upTo(101) });
  },
};

/**
 * The tests that a transport must pass, for any test runner. Give each a minute.
 *
 * @example for (const { name, run } of transportContract(openKafkaTopic)) test(name, run);
 */
export function transportContract(open: () => TransportUnderTest | Promise<TransportUnderTest>): ContractTest[] {
  return Object.entries(TESTS).map(([name, test]) => ({
    name,
    async run() {
      const trial = new Trial(await open());
      await test(trial).finally(() => trial.close());
    },
  }));
}
