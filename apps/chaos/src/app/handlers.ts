import { type Handler, handler, port, type RetryableOptions } from "@vicander/application";
import type { Database } from "@vicander/postgres";
import type { Sabotage } from "../options.js";
import { draw } from "../random.js";
import { Counted, Noted } from "./counter.js";
import { writeEffect } from "./tables.js";

export const HANDLERS = ["default", "batched", "non-transactional"] as const;
export type HandlerName = (typeof HANDLERS)[number];

const STYLES: Record<HandlerName, RetryableOptions> = {
  default: {},
  batched: { batch: 50 },
  "non-transactional": { transaction: false },
};

const FAILURE_RATE = 0.01;
/** After an outage an insert can outlast its attempt, which then has no lease or transaction left for a fault to catch. */
const PROMPT_MS = 1000;

/** The handler's transaction, or the pool if it has none. */
export const Session = port("Session").of<Database>();

export interface HandlerSetup {
  readonly seed: number;
  readonly sabotage: Sabotage | undefined;
  readonly pool: Database;
  /** Called between a prompt effect and the end of its delivery, which it may hold up. */
  midway(handler: HandlerName, eventId: string, attempt: number): Promise<void> | undefined;
}

/** Each writes a row for every event. For one event in a hundred, the first attempt then throws. */
export function handlers({ seed, sabotage, pool, midway }: HandlerSetup): Handler<"Session">[] {
  return HANDLERS.map((name) =>
    handler(name, {
      ...STYLES[name],
      on: [Counted, Noted],
      mode: "retryable",
      ordered: sabotage !== "reorder",
      uses: { session: Session },
      async handle({ id, aggregateId, data }, { session }, { attempt }) {
        const n = "n" in data ? data.n : 0;
        const effect = { handler: name, counter: aggregateId, n, commit: data.commit };
        const startedAt = performance.now();
        await writeEffect(sabotage === "duplicate" ? pool : session, effect);
        if (performance.now() - startedAt < PROMPT_MS) await midway(name, id, attempt);
        if (attempt === 1 && draw(seed, name, aggregateId, n) < FAILURE_RATE) throw new Error("A planned failure.");
      },
    }),
  );
}
