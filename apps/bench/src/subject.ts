import type { CommandLoad } from "./subjects/commands.js";
import * as consuming from "./subjects/consuming.js";
import * as delayProxy from "./subjects/delay-proxy.js";
import type { SellingLoad } from "./subjects/selling.js";
import type { SoakRole } from "./subjects/soaking.js";
import type { Backlog } from "./workload/backlog.js";

const soaking = () => import("./subjects/soaking.js");

/** What a measured process can be asked to do. */
const tasks = {
  ...consuming,
  ...delayProxy,
  sell: async (url: string, load: SellingLoad) => (await import("./subjects/selling.js")).sell(url, load),
  runCommands: async (url: string, load: CommandLoad) =>
    (await import("./subjects/commands.js")).runCommands(url, load),
  relayBacklog: async (url: string, servers: string[]) =>
    (await import("./subjects/relaying.js")).relayBacklog(url, servers),
  publishDirectly: async (backlog: Backlog, servers: string[], atOnce: number) =>
    (await import("./subjects/relaying.js")).publishDirectly(backlog, servers, atOnce),
  serveOrders: async (url: string) => (await import("./subjects/watched.js")).serveOrders(url),
  runBesideWatchers: async (load: CommandLoad) => (await import("./subjects/watched.js")).runBesideWatchers(load),
  joinSoak: async (role: SoakRole) => (await soaking()).joinSoak(role),
  sampleSoak: async () => (await soaking()).sampleSoak(),
  leaveSoak: async () => (await soaking()).leaveSoak(),
  timeOperation: async (items: number) => (await import("./subjects/operation.js")).timeOperation(items),
};

export type Tasks = typeof tasks;

// A failure is left unhandled, which prints it and ends the process.
process.on("message", async ({ task, args }: { task: keyof Tasks; args: unknown[] }) => {
  process.send?.({ result: await Reflect.apply(tasks[task], undefined, args) });
});
process.on("disconnect", () => process.exit());
