import type { Command } from "commander";
import { partOf } from "../config/open.js";
import { missingPeer } from "../config/optional-peer.js";
import { failure } from "../failure.js";
import type { Invocation } from "../invocation.js";
import { progressBar } from "../terminal/progress-bar.js";
import { counted, duration } from "../terminal/wording.js";
import { JSON_OPTION, subcommand } from "./declaring.js";
import { printBacklogs } from "./health.js";

const PHASES = { replaying: "replaying", catchingUp: "catching up", swapping: "swapping" };

const loadProjections = () => import("@vicander/projection").catch(missingPeer("@vicander/projection"));

export function addProjectionCommands(program: Command, invocation: Invocation): void {
  const projection = subcommand(program, "projection", "List and rebuild projections", ["projection list"]);

  subcommand(projection, "list", "Show each projection's lag", ["projection list"])
    .option(...JSON_OPTION)
    .action(() =>
      invocation.connected(async (connection) => {
        const { listProjections } = await loadProjections();
        const projections = await listProjections(partOf(connection, "app"));
        invocation.report(projections, () => {
          if (projections.length === 0) invocation.say("The app has no projections among its handlers.");
          else printBacklogs(invocation.stdout, "PROJECTION", projections);
        });
      }),
    );

  subcommand(projection, "rebuild", "Rebuild a projection from its events, while it goes on serving", [
    "projection rebuild ListStats",
  ])
    .argument("<name>", "as `vic projection list` shows it")
    .option("--allow-pruned", "go on even though some of its events have been pruned")
    .option(...JSON_OPTION)
    .action((name: string, { allowPruned = false }: { allowPruned?: boolean }) =>
      rebuild(invocation, name, allowPruned),
    );
}

function rebuild(invocation: Invocation, name: string, allowPruned: boolean): Promise<void> {
  return invocation.connected(async (connection) => {
    const { rebuildProjection } = await loadProjections();
    const signal = invocation.stopSignal();
    const bar = progressBar(invocation.stderr);
    const result = await rebuildProjection(partOf(connection, "app"), name, {
      allowPruned,
      signal,
      onProgress: ({ phase, done, total }) => bar.show(PHASES[phase], done, total),
    })
      .catch((error: unknown) => {
        if (!signal.aborted) throw error;
        throw failure("interrupted", "The rebuild was stopped, and the live table is as it was. Run it again.", error);
      })
      .finally(bar.end);
    invocation.report(result, () => {
      const { rows, events, rejected, pruned, durationMs } = result;
      invocation.say(
        `Rebuilt ${name}: ${counted(rows, "row")} from ${counted(events, "event")} in ${duration(durationMs)}.`,
      );
      if (rejected > 0) invocation.say(`It rejected ${counted(rejected, "event")}.`);
      if (pruned > 0) invocation.say(`It lacks ${counted(pruned, "pruned event")}.`);
    });
  });
}
