import type { Command } from "commander";
import { partOf } from "../config/open.js";
import type { Invocation } from "../invocation.js";
import { subcommand } from "./declaring.js";

export function addMcpCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "mcp", "Serve the config's MCP server on standard input and output, until the input closes", [
    "mcp",
    "mcp --read-only --config /path/to/vicander.config.ts",
  ])
    .option("--read-only", "offer queries and resources only, and deliver no events")
    .option("--no-deliver", "leave the delivery of events to other processes")
    .action(({ readOnly = false, deliver }: { readOnly?: boolean; deliver: boolean }) => {
      // Before the config is loaded, since the user's modules may print as they load.
      invocation.reserveStdout();
      return invocation.connected(async (connection) => {
        const mcp = partOf(connection, "mcp");
        const delivers = deliver && !readOnly;
        const app = delivers ? partOf(connection, "app") : undefined;
        const signal = invocation.stopSignal();
        await app?.start();
        invocation.note(
          `Serving MCP on standard input and output${readOnly ? ", read-only" : ""}. ` +
            `This process ${delivers ? "also delivers" : "does not deliver"} events.`,
        );
        await mcp.serveStdio({ readOnly, signal });
      });
    });
}
