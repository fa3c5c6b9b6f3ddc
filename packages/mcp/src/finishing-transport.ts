import {
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResponse,
  type JSONRPCMessage,
} from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

/** How long requests may still run after the input has ended. */
const GRACE_MS = 5000;

/**
 * The SDK's transport drops the requests in flight when its input ends. This one answers them first, so that a script
 * can pipe requests in and read the replies.
 */
export class FinishingTransport extends StdioServerTransport {
  readonly #unanswered = new Set<unknown>();
  #grace: NodeJS.Timeout | undefined;

  /** Call it once the SDK has set its own listeners. */
  watch(onClosed: () => void): void {
    const { onmessage, onclose } = this;
    this.onmessage = (message) => {
      // A subscription is answered only by its end.
      if (isJSONRPCRequest(message) && message.method !== "subscriptions/listen") this.#unanswered.add(message.id);
      // A cancelled request is never answered.
      if (isJSONRPCNotification(message) && message.method === "notifications/cancelled") {
        this.#unanswered.delete(message.params?.requestId);
      }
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
