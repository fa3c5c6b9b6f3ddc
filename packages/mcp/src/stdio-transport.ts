import { finished, PassThrough, type Readable, type Writable } from "node:stream";
import { isJSONRPCRequest, isJSONRPCResponse, type JSONRPCMessage, type RequestId } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { CallContext } from "@vicander/core";
import { checkOptions } from "@vicander/core/internal";
import { guardStdout } from "@vicander/core/serving";
import type { Offering } from "./offering.js";
import { protocolServer } from "./protocol-server.js";

/** How long requests may still run after the input has ended. */
const GRACE_MS = 5000;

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

/**
 * The SDK's transport drops the requests in flight when its input ends. This one answers them first, so that a script
 * can pipe requests in and read the replies.
 */
class FinishingTransport extends StdioServerTransport {
  readonly #unanswered = new Set<RequestId | undefined>();
  #grace: NodeJS.Timeout | undefined;

  /** Call it once the SDK has set its own listeners. */
  watch(onClosed: () => void): void {
    const { onmessage, onclose } = this;
    this.onmessage = (message) => {
      // A subscription is answered only by its end.
      if (isJSONRPCRequest(message) && message.method !== "subscriptions/listen") this.#unanswered.add(message.id);
      onmessage?.(message);
    };
    this.onclose = () => {
      clearTimeout(this.#grace);
      onclose?.();
      onClosed();
    };
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    await super.send(message);
    if (isJSONRPCResponse(message)) this.#unanswered.delete(message.id);
    if (this.#grace && this.#unanswered.size === 0) await this.close();
  }

  finish(): void {
    this.#grace ??= setTimeout(() => this.close(), this.#unanswered.size === 0 ? 0 : GRACE_MS);
  }
}

export async function serveOverStdio(offering: Offering, options: StdioOptions): Promise<void> {
  checkOptions("serveStdio()", options, ["readOnly", "context", "signal", "streams"]);
  const { readOnly, context = {}, signal } = options;
  const { input, output } = options.streams ?? { input: process.stdin, output: guardStdout() };
  const { logger } = offering.app["~host"].telemetry;
  const lines = new PassThrough();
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
