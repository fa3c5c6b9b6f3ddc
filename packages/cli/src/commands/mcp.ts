import { type Command, InvalidArgumentError } from "commander";
import { partOf } from "../config/open.js";
import type { Invocation } from "../invocation.js";
import { subcommand } from "./declaring.js";

interface Flags {
  readOnly?: boolean;
  deliver: boolean;
  tenant?: string;
  actor?: string;
}

/** A blank one is usually an unset shell variable, and would fail every call of the session. */
function notBlank(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("Give a value that is not blank, or leave the option out.");
}

export function addMcpCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "mcp", "Serve the config's MCP server on standard input and output, until the input closes", [
    "mcp",
    "mcp --tenant acme --actor assistant",
    "mcp --read-only --config /path/to/vicander.config.ts",
  ])
    .option("--read-only", "offer queries and resources only, and deliver no events")
    .option("--no-deliver", "leave the delivery of events to other processes")
    .option("--tenant <tenant>", "make every call and read in this tenant", notBlank)
    .option("--actor <actor>", "make every call and read as this actor", notBlank)
    .action(({ readOnly = false, deliver, tenant, actor }: Flags) => {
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
        const context = { ...connection.context, ...(tenant && { tenant }), ...(actor && { actor }) };
        await mcp.serveStdio({ readOnly, signal, ...(Object.keys(context).length > 0 && { context }) });
      });
    });
}
