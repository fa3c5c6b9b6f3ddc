import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  acceptsConnection,
  type DaemonOptions,
  daemonFolder,
  freePort,
  type StopDaemon,
  startDaemon,
} from "./daemon.js";
import { findProgram, rabbitMqPath } from "./programs.js";
import { waitFor } from "./wait-for.js";

export interface BrokerNode {
  readonly name: string;
  readonly url: string;
  /** Default: SIGKILL. */
  kill(signal?: NodeJS.Signals): Promise<void>;
  /** Again, on the same ports and data. */
  start(): Promise<void>;
}

/** A broker on loopback, with its data in a folder of its own. */
export interface Broker extends AsyncDisposable {
  readonly urls: string[];
  readonly nodes: readonly BrokerNode[];
  /** Kills every node, and starts them again. */
  restart(signal?: NodeJS.Signals): Promise<void>;
}

const LOOPBACK = "127.0.0.1";

function required(program: string | undefined, name: string): string {
  if (program) return program;
  throw new Error(`${name} was not found. Install it, for example with \`apt-get install ${name}\`.`);
}

function nodeOf(name: string, url: string, program: string, args: string[], options: DaemonOptions): BrokerNode {
  let stop: StopDaemon | undefined;
  return {
    name,
    url,
    async kill(signal = "SIGKILL") {
      await stop?.(signal);
      stop = undefined;
    },
    async start() {
      stop ??= await startDaemon(program, args, { ...options, lastSignal: "SIGKILL" });
    },
  };
}

function brokerOf(folder: string, nodes: readonly BrokerNode[], helpers: readonly BrokerNode[] = []): Broker {
  return {
    nodes,
    urls: nodes.map(({ url }) => url),
    async restart(signal) {
      await Promise.all(nodes.map((node) => node.kill(signal)));
      await Promise.all(nodes.map((node) => node.start()));
    },
    async [Symbol.asyncDispose]() {
      for (const node of [...nodes, ...helpers]) await node.kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** NATS with JetStream. With several nodes it is a cluster, which is up once it has a leader. */
export async function startNats({ nodes: count = 1 } = {}): Promise<Broker> {
  const program = required(findProgram("nats-server"), "nats-server");
  const folder = daemonFolder("vicander-nats-");
  const ports = await Promise.all(
    Array.from({ length: count }, async () => ({
      client: await freePort(),
      route: await freePort(),
      http: await freePort(),
    })),
  );
  const routes = ports.map(({ route }) => `nats://${LOOPBACK}:${route}`);
  const nodes = ports.map(({ client, http }, index) => {
    const name = `nats-${index}`;
    const cluster =
      count > 1 ? ["--cluster_name", "test", "--cluster", String(routes[index]), "--routes", routes.join()] : [];
    const args = ["-js", "-n", name, "-a", LOOPBACK, "-p", `${client}`, "-m", `${http}`, "-sd", name, ...cluster];
    return nodeOf(name, `nats://${LOOPBACK}:${client}`, program, args, {
      folder,
      isUp: () => acceptsConnection(client),
    });
  });
  const broker = brokerOf(folder, nodes);
  await broker.restart();
  for (const { http } of ports) {
    const isHealthy = () =>
      fetch(`http://${LOOPBACK}:${http}/healthz`).then(
        ({ ok }) => ok,
        () => false,
      );
    await waitFor("JetStream to be ready", isHealthy);
  }
  return broker;
}

/** One RabbitMQ node, with a port mapper of its own. `settings` are more lines of its configuration. */
export async function startRabbitMq(settings: readonly string[] = []): Promise<Broker> {
  const program = required(rabbitMqPath, "rabbitmq-server");
  const folder = daemonFolder("vicander-rabbitmq-");
  const [port, mapperPort, clusterPort] = [await freePort(), await freePort(), await freePort()];
  const file = (name: string, lines: readonly string[]) => {
    writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
    return join(folder, name);
  };
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    LANG: "C.UTF-8",
    ERL_EPMD_ADDRESS: LOOPBACK,
    ERL_EPMD_PORT: String(mapperPort),
    ERL_AFLAGS: "-kernel inet_dist_use_interface {127,0,0,1}",
    // Its script then becomes the server, and does not stand between it and a signal.
    RUNNING_UNDER_SYSTEMD: "true",
    RABBITMQ_NODENAME: "rabbit@localhost",
    RABBITMQ_DIST_PORT: String(clusterPort),
    RABBITMQ_MNESIA_BASE: join(folder, "data"),
    RABBITMQ_LOG_BASE: join(folder, "log"),
    RABBITMQ_CONF_ENV_FILE: file("rabbitmq-env.conf", []),
    RABBITMQ_ENABLED_PLUGINS_FILE: file("plugins", ["[]."]),
    RABBITMQ_CONFIG_FILE: file("rabbitmq.conf", [`listeners.tcp.1 = ${LOOPBACK}:${port}`, ...settings]),
  };
  const mapperArgs = ["-address", LOOPBACK, "-port", String(mapperPort)];
  const mapper = nodeOf("epmd", "", required(findProgram("epmd"), "rabbitmq-server"), mapperArgs, {
    folder,
    isUp: () => acceptsConnection(mapperPort),
  });
  const url = `amqp://guest:guest@${LOOPBACK}:${port}`;
  const broker = brokerOf(
    folder,
    [nodeOf("rabbit", url, program, [], { folder, env, isUp: () => acceptsConnection(port) })],
    [mapper],
  );
  await mapper.start();
  await broker.restart();
  return broker;
}
