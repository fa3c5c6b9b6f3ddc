import type { Database } from "@vicander/postgres";
import { sql } from "drizzle-orm";
import { HANDLERS, type HandlerName } from "./app/handlers.js";
import { committedEvents } from "./app/tables.js";
import type { Cluster } from "./cluster.js";
import type { Fleet, Member } from "./processes/fleet.js";
import { Random } from "./random.js";
import { LOOK_MS, type Until } from "./waiting.js";

export interface Scene {
  readonly cluster: Cluster;
  readonly db: Database;
  readonly fleet: Fleet;
  readonly until: Until;
  /** The most unfinished deliveries that any handler has. */
  backlog(): Promise<number>;
}

/** `victim` is midway through a delivery. Everything else is wherever it happens to be. */
type Strike = (scene: Scene, victim: Member, random: Random) => Promise<void>;

/** Has the writers go on for some more events. Resolves once the first of them has committed. */
async function writeMore({ db, fleet, until }: Scene): Promise<void> {
  const before = await committedEvents(db);
  fleet.order(fleet.members("writer"), { kind: "write", total: before + 100 });
  await until("another commit", async () => (await committedEvents(db)) > before, LOOK_MS);
}

const STRIKES = {
  killWorker: ({ fleet }, victim) => fleet.replace(victim),
  killWriter: ({ fleet }, _, random) => fleet.replace(random.pick(fleet.members("writer"))),
  async freezeWorker({ fleet, until, backlog }, { child, holding = "" }) {
    child.kill("SIGSTOP");
    await until("another worker to take over the frozen one's lease", () => fleet.expired.has(holding));
    await until("the others to deliver everything without it", async () => (await backlog()) === 0, LOOK_MS);
    child.kill("SIGCONT");
  },
  async terminateBackends({ db, fleet }, victim, random) {
    const names = fleet.members().flatMap((member) => (random.next() < 0.5 || member === victim ? [member.name] : []));
    await db.execute(sql`select pg_terminate_backend(pid) from pg_stat_activity where application_name in ${names}`);
  },
  restartPostgres: ({ cluster }) => cluster.restart("fast"),
  crashPostgres: ({ cluster }) => cluster.restart("crash"),
  blackHole: async ({ cluster }) => cluster.network.blackHole(),
  async cutAfterCommit(scene) {
    let cuts = 0;
    for (const forward of [true, false, true, true])
      void scene.cluster.network.cutAfterCommit({ forward }).then(() => cuts++);
    await writeMore(scene);
    await scene.until("four commits to be cut", () => cuts === 4);
  },
  failover: (scene) => scene.cluster.failOver(() => writeMore(scene)),
} satisfies Record<string, Strike>;

export type FaultKind = keyof typeof STRIKES;
// Object.keys forgets what it is given.
export const FAULT_KINDS = Object.keys(STRIKES) as readonly FaultKind[];

export interface Fault {
  readonly kind: FaultKind;
  /** The handler that it catches in the middle of a delivery. */
  readonly handler: HandlerName;
  readonly random: Random;
}

/** Rounds of every kind, each in an order of its own. */
export function planFaults(seed: number, count: number): Fault[] {
  const random = new Random(`${seed}/plan`);
  return random.dealt(FAULT_KINDS, count).map((kind, index) => ({
    kind,
    // Only this handler is sure to hold a lease.
    handler: kind === "freezeWorker" ? "non-transactional" : random.pick(HANDLERS),
    random: new Random(`${seed}/fault/${index}`),
  }));
}

/** Has the writers go on to `total`, which is `share` events away, and strikes while those are being delivered. */
export async function inject(scene: Scene, fault: Fault, share: number, total: number): Promise<void> {
  const { fleet, until } = scene;
  const { kind, handler, random } = fault;
  const workers = fleet.members("worker");
  // The busiest worker gets at least an even part of the share, so it is sure to reach this.
  fleet.order(workers, { kind: "hold", handler, after: random.below(share / workers.length / 2) });
  fleet.order(fleet.members("writer"), { kind: "write", total });
  const victim = await until(`a delivery to "${handler}"`, () => workers.find(({ holding }) => holding));
  const bystanders = workers.filter((worker) => worker !== victim);
  fleet.order(bystanders, { kind: "release" });
  await STRIKES[kind](scene, victim, random);
  fleet.order([victim], { kind: "release" });
}
