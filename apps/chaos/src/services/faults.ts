import { jetstreamManager } from "@nats-io/jetstream";
import type { Broker, BrokerNode, PostgresServer } from "@vicander/tooling/test";
import type { BrokerKind } from "../options.js";
import type { Fleet } from "../processes/fleet.js";
import type { Random } from "../random.js";
import { LOOK_MS, type Until } from "../waiting.js";
import { connectToNats, STREAM } from "./services.js";

export interface Scene {
  readonly broker: Broker;
  readonly server: PostgresServer;
  readonly fleet: Fleet;
  readonly until: Until;
  /** Resolves once all that has been committed so far has reached the warehouse's handler. */
  caughtUp(): Promise<unknown>;
}

type Manager = Awaited<ReturnType<typeof jetstreamManager>>;

/** Resolves with `undefined` while the cluster cannot answer. */
export async function askNats<T>(broker: Broker, question: (manager: Manager) => Promise<T>): Promise<T | undefined> {
  const connection = await connectToNats(broker.urls);
  return jetstreamManager(connection, { checkAPI: false, timeout: 2000 })
    .then(question)
    .catch(() => undefined)
    .finally(() => connection.close());
}

/** A second node is not killed until the first has caught up, since a stream of three survives the loss of one. */
function leaderOfWholeStream({ broker, until }: Scene): Promise<BrokerNode> {
  const leader = async ({ streams }: Manager) => {
    const { cluster } = await streams.info(STREAM);
    const isWhole = cluster?.replicas?.every(({ current, offline }) => current && !offline);
    return isWhole ? broker.nodes.find(({ name }) => name === cluster?.leader) : undefined;
  };
  return until("every replica of the stream", () => askNats(broker, leader), LOOK_MS);
}

async function killNode(scene: Scene, node: BrokerNode): Promise<void> {
  const isCluster = scene.broker.nodes.length > 1;
  await node.kill();
  if (isCluster) await scene.caughtUp();
  await node.start();
  if (isCluster) await leaderOfWholeStream(scene);
}

export const STRIKES = {
  killRelay: ({ fleet }, random) => fleet.replace(random.pick(fleet.members("relay"))),
  // On RabbitMQ the oldest is the one that reads.
  killInbox: ({ fleet }) =>
    Promise.all(
      fleet
        .members("inbox")
        .slice(0, 1)
        .map((oldest) => fleet.replace(oldest)),
    ),
  async freezeInbox({ fleet, caughtUp }) {
    const [oldest] = fleet.members("inbox");
    oldest?.child.kill("SIGSTOP");
    await caughtUp().finally(() => oldest?.child.kill("SIGCONT"));
  },
  killBroker: (scene, random) => killNode(scene, random.pick(scene.broker.nodes)),
  killLeader: async (scene) => killNode(scene, await leaderOfWholeStream(scene)),
  async crashPostgres({ server }) {
    await server.stop("crash");
    await server.start();
  },
} satisfies Record<string, (scene: Scene, random: Random) => Promise<unknown>>;

export type FaultKind = keyof typeof STRIKES;

// `Object.keys` forgets the keys' type.
const KINDS = Object.keys(STRIKES) as FaultKind[];

/** RabbitMQ runs as one node, which has no leader to choose. */
export const faultKindsOn = (broker: BrokerKind): FaultKind[] =>
  KINDS.filter((kind) => broker === "nats" || kind !== "killLeader");
