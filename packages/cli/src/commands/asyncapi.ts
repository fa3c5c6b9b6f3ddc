import type { Command } from "commander";
import { partOf } from "../config/open.js";
import { missingPeer } from "../config/optional-peer.js";
import type { Invocation } from "../invocation.js";
import { printJson } from "../terminal/terminal.js";
import { subcommand } from "./declaring.js";

export function addAsyncApiCommand(program: Command, invocation: Invocation): void {
  subcommand(program, "asyncapi", "Print an AsyncAPI document of what the relays send and the inboxes receive", [
    "asyncapi --title Shop --api-version 2.1.0",
  ])
    .option("--title <title>", "the document's title (default: Events)")
    .option("--api-version <version>", "the version of your API (default: 1.0.0)")
    .action(async ({ title, apiVersion }: { title?: string; apiVersion?: string }) => {
      invocation.reserveStdout();
      const { asyncApi } = await import("@vicander/relay").catch(missingPeer("@vicander/relay"));
      await invocation.connected(async (connection) => {
        const document = asyncApi(connection.app ?? partOf(connection, "outbox"), { title, version: apiVersion });
        printJson(invocation.stdout, document);
      });
    });
}
