import type { Scenario } from "../harness/rounds.js";

export interface Target {
  readonly bound: "at least" | "at most";
  readonly value: number;
}

export interface Entry {
  readonly about: string;
  /** For the ratio that has the scenario's name. */
  readonly target?: Target;
  /** A scenario imports the built packages, so it can be loaded only after the build. */
  load(): Promise<Scenario>;
}

const atLeast = (value: number): Target => ({ bound: "at least", value });
const atMost = (value: number): Target => ({ bound: "at most", value });
const againstPeers = () => import("./against-peers.js");
const underStrain = () => import("./under-strain.js");

export const CATALOGUE: Readonly<Record<string, Entry>> = {
  projection: {
    about: "A projection's drain ÷ the fastest peer's, folded too",
    target: atLeast(3),
    load: async () => (await againstPeers()).projection,
  },
  batched: {
    about: "A batch handler, a statement per event ÷ graphile-worker",
    target: atLeast(2),
    load: async () => (await againstPeers()).batched,
  },
  single: {
    about: "The default handler ÷ pg-boss, a transaction per job",
    target: atLeast(3),
    load: async () => (await againstPeers()).single,
  },
  singleFloor: {
    about: "The default handler ÷ bare transactions with the same effect and concurrency",
    target: atLeast(0.6),
    load: async () => (await againstPeers()).singleFloor,
  },
  external: {
    about: "Ordered calls of 20 ms, 50 at once ÷ the fastest ordered peer",
    target: atLeast(1),
    load: async () => (await againstPeers()).external,
  },
  latency: {
    about: "Commit to handler at 100 events/s, p50 ÷ graphile-worker's",
    target: atMost(1),
    load: async () => (await import("./latency.js")).latency,
  },
  command: {
    about: "Load, operate and save, 8 clients ÷ drizzle's query builder",
    target: atLeast(1.5),
    load: async () => (await import("./commands.js")).command,
  },
  endToEnd: {
    about: "Commands whose event is also handled ÷ drizzle with graphile-worker, both batched",
    target: atLeast(1.5),
    load: async () => (await import("./end-to-end.js")).endToEnd,
  },
  remote: {
    about: "The same, with 1 ms added to each round trip",
    target: atLeast(2),
    load: async () => (await import("./end-to-end.js")).remote,
  },
  backlog: {
    about: "The drain rate at 200,000 events ÷ at 20,000",
    target: atLeast(0.8),
    load: async () => (await underStrain()).backlog,
  },
  memory: {
    about: "A worker's peak memory at 200,000 events ÷ at 20,000",
    target: atMost(1.25),
    load: async () => (await underStrain()).memory,
  },
  poisoned: {
    about: "A drain beside 10,000 held events and a failing handler ÷ alone",
    target: atLeast(0.75),
    load: async () => (await underStrain()).poisoned,
  },
  slowNeighbour: {
    about: "Other aggregates' p99 delay beside a delivery of 10 s ÷ without it",
    target: atMost(2),
    load: async () => (await import("./neighbours.js")).slowNeighbour,
  },
  fairness: {
    about: "A quiet tenant's longest wait ÷ the time to drain another's 100,000 events",
    target: atMost(0.02),
    load: async () => (await import("./neighbours.js")).fairness,
  },
  relay: {
    about: "Relaying to JetStream ÷ publishing to it directly with confirms",
    target: atLeast(0.4),
    load: async () => (await import("./relay.js")).relay,
  },
  hot: { about: "Every event from one aggregate", load: async () => (await underStrain()).hot },
  workers: { about: "1, 2 and 4 worker processes", load: async () => (await underStrain()).workers },
  idle: { about: "What a worker asks when there is no work", load: async () => (await import("./idle.js")).idle },
  largeAggregate: {
    about: "The time to load, change and save one of 2,000 items ÷ one of 20",
    target: atMost(5),
    load: async () => (await import("./commands.js")).largeAggregate,
  },
  keyset: {
    about: "A keyset page at the end of a million rows ÷ the first",
    load: async () => (await import("./keyset.js")).keyset,
  },
  migration: {
    about: "The longest command while a million rows are migrated ÷ 2 s; infinite if one fails",
    target: atMost(1),
    load: async () => (await import("./migration.js")).migration,
  },
  timers: {
    about: "Firing and handling 100,000 due timers ÷ pg-boss's delayed jobs, both folded",
    target: atLeast(2),
    load: async () => (await againstPeers()).timers,
  },
  timerDelay: {
    about: "From a timer's time to its handler, p99, beside a million future timers ÷ 50 ms",
    target: atMost(1),
    load: async () => (await import("./timer-delay.js")).timerDelay,
  },
  watchers: {
    about: "Unrelated commands beside 1,000 watchers ÷ alone",
    target: atLeast(0.9),
    load: async () => (await import("./watchers.js")).watchers,
  },
  history: {
    about: "The time of health or the overview at a million stored events ÷ at 10,000",
    target: atMost(2),
    load: async () => (await import("./history.js")).history,
  },
  scaling: {
    about: "In process, the time of a unit at ten times the usual size ÷ at the usual size, on the worst path",
    load: async () => (await import("./scaling.js")).scaling,
  },
  typeCheck: {
    about: "tsc on 100 aggregates ÷ on one",
    target: atMost(2.5),
    load: async () => (await import("./type-check.js")).typeCheck,
  },
};
