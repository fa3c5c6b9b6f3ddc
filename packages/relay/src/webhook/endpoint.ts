import { timingSafeEqual } from "node:crypto";
import { checkOptions, option } from "@vicander/core/internal";
import { isAttributeHeader } from "../cloud-event.js";
import { tooLarge } from "../in/reading.js";
import type { Endpoint } from "../transport.js";
import { keysOf, signatureOf } from "./signature.js";

export interface WebhookEndpointOptions {
  /** A message may be signed with any of them, so that a secret can be changed with no gap. */
  readonly secrets: string | readonly string[];
  /** How far a message's timestamp may be from this machine's clock. Default: five minutes. */
  readonly toleranceMs?: number;
}

const unsigned = (message: string) => ({ status: 401, code: "invalid_signature", message });

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** `undefined` past the limit. The body is left open, since cancelling it would close the socket before the answer. */
async function readBody({ body }: Request, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * Takes messages that are signed as Standard Webhooks says. The inbox that has it gets a `fetch`, to mount in a server.
 *
 * @example const FromProvider = inbox("shop.from_provider", { from: webhookEndpoint({ secrets }), events: [Refunded] });
 */
export function webhookEndpoint(options: WebhookEndpointOptions): Endpoint {
  checkOptions("webhookEndpoint()", options, { secrets: option.any, toleranceMs: option.integer(1000) });
  const keys = keysOf("webhookEndpoint()", options.secrets);
  const { toleranceMs = 300_000 } = options;
  return {
    channel: { protocol: "https", address: null },
    async open(request, { maxBytes }) {
      if (request.method !== "POST") return { status: 405, code: "method_not_allowed", message: "Use POST." };
      const [id, timestamp, signatures] = ["id", "timestamp", "signature"].map((name) =>
        request.headers.get(`webhook-${name}`),
      );
      if (!id || !timestamp || !signatures)
        return unsigned("Send the headers webhook-id, webhook-timestamp and webhook-signature.");
      if (!/^\d+$/.test(timestamp) || Math.abs(Date.now() - Number(timestamp) * 1000) > toleranceMs) {
        const message = `The webhook-timestamp must be in seconds, and within ${toleranceMs / 1000} s of now. Sign it again.`;
        return { status: 401, code: "expired_signature", message };
      }
      const body = await readBody(request, maxBytes);
      if (!body) {
        const { code, message } = tooLarge(maxBytes);
        return { status: 413, code, message };
      }
      const expected = keys.map((key) => signatureOf(key, id, timestamp, body));
      if (!signatures.split(" ").some((given) => expected.some((each) => isSame(given, each))))
        return unsigned("No signature matches. Check the secret, and that nothing has changed the body.");
      // The signature does not cover them, so whoever saw one request could pass its body off as another event.
      const headers = [...request.headers].filter(([name]) => !isAttributeHeader(name));
      return { id, body, headers: Object.fromEntries(headers) };
    },
  };
}
