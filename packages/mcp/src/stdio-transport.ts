import { finished, type Readable, type Writable } from "node:stream";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { CallContext } from "@vicander/core";
import { checkOptions, option } from "@vicander/core/internal";
import { Gate, guardStdout } from "@vicander/serving";
import { FinishingTransport } from "./finishing-transport.js";
import { messageLines } from "./message-lines.js";
import type { Offering } from "./offering.js";
import { protocolServer } from "./protocol-server.js";

export interface StdioOptions {
  /** Offer no command. Default: `false`. */
  readonly readOnly?: boolean | undefined;
  /** Who the client acts as. Default: nobody in particular. */
  readonly context?: CallContext | undefined;
  /** Ends the session at once. */
  readonly signal?: AbortSignal | undefined;
  /** Streams to use in place of the process's own, which are then left alone. */
  readonly streams?: { readonly input: Readable; readonly output: Writable } | undefined;
}

export async function serveOverStdio(offering: Offering, options: StdioOptions): Promise<void> {
  checkOptions("serveStdio()", options, {
    readOnly: option.flag,
    context: option.any,
    signal: option.any,
    streams: option.any,
  });
  const { readOnly, context = {}, signal } = options;
  Gate.checkContext("serveStdio(): context", context);
  const { input, output } = options.streams ?? { input: process.stdin, output: guardStdout() };
  const { logger } = offering.app["~host"].telemetry;
  const lines = messageLines(output);
  const transport = new FinishingTransport(lines, output);
  const session = serveStdio(() => protocolServer(offering, { context, readOnly }), {
    transport,
    // The SDK's message may quote the client's text.
    onerror: (error) => logger.warn({ error: error.name }, "An MCP message could not be read or answered"),
  });
  const closed = new Promise<void>((resolve) => transport.watch(resolve));

  const close = () => void session.close();
  // The newline completes a last message that has none.
  const stopWatching = finished(input, { writable: false }, () =>
    lines.write("\n", () => setImmediate(() => transport.finish())),
  );
  input.pipe(lines, { end: false });
  signal?.addEventListener("abort", close);
  if (signal?.aborted) close();

  await closed;
  stopWatching();
  signal?.removeEventListener("abort", close);
  input.unpipe(lines).pause();
  // The caller may exit next, which would cut off a reply that is still in the buffer.
  await new Promise((resolve) => output.write("", resolve));
}
