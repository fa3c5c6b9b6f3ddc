import { createHash } from "node:crypto";
import { validateHeaderName, validateHeaderValue } from "node:http";
import { BusinessError, InfrastructureError, VicanderError } from "@vicander/core";
import { checkOptions, definitionError, describeError, option } from "@vicander/core/internal";
import { brokerUnavailable, CLOUD_EVENT_JSON, type Destination } from "../transport.js";
import { type Answer, post } from "./post.js";
import { keysOf, signatureOf } from "./signature.js";

export interface WebhookOptions {
  readonly url: string | URL;
  /** With several, each message carries a signature by each, so that a secret can be changed with no gap. */
  readonly secret: string | readonly string[];
  readonly headers?: Readonly<Record<string, string>>;
  /** How long the receiver has to answer. Default: 15,000. */
  readonly timeoutMs?: number;
  /** Lets a webhook that a relay's `to` function returns have a private or loopback address. Default: `false`. */
  readonly allowPrivate?: boolean;
}

const PAUSE_MS = { unsaid: 5000, least: 1000, most: 86_400_000 };
/** No request was made, so these are no fault of the message's. */
const UNREACHABLE = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "EHOSTUNREACH", "ENETUNREACH"];

const isWebAddress = (url: unknown) => URL.canParse(String(url)) && /^https?:$/.test(new URL(String(url)).protocol);

function areHeaders(headers: unknown): boolean {
  try {
    for (const [name, value] of Object.entries(Object(headers))) {
      validateHeaderName(name);
      validateHeaderValue(name, String(value));
    }
    return typeof headers === "object";
  } catch {
    return false;
  }
}

const OPTIONS = {
  url: option.required(option.where(isWebAddress, "an address that starts with https:// or http://")),
  secret: option.any,
  headers: option.where(areHeaders, "an object of HTTP headers, each on one line"),
  timeoutMs: option.integer(1),
  allowPrivate: option.flag,
};

/** Retry-After holds seconds or a date. */
function pauseOf({ status, retryAfter = "" }: Answer): number | undefined {
  if (status !== 429 && status !== 503) return undefined;
  const asked = /^\d+(\.\d+)?$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  if (Number.isNaN(asked)) return status === 429 ? PAUSE_MS.unsaid : undefined;
  return Math.ceil(Math.min(Math.max(asked, PAUSE_MS.least), PAUSE_MS.most));
}

/** Only the origin is named, since a path or a query may hold a secret. Nothing of the answer's body is kept. */
function checkAnswer({ origin }: URL, answer: Answer): void {
  const { status } = answer;
  if (status >= 200 && status < 300) return;
  const said = `${origin} answered ${status}`;
  const afterMs = pauseOf(answer);
  if (afterMs)
    throw new InfrastructureError("retry_later", `${said}, and asked for a pause.`, { details: { afterMs } });
  if (status === 410) throw new BusinessError("webhook_gone", `${said}: it wants no more messages`);
  const advice = status >= 300 && status < 400 ? " Redirects are not followed, so give the final address." : "";
  throw new InfrastructureError("webhook_failed", `${said}.${advice}`, { details: { status } });
}

/**
 * Posts each event to an address, signed as Standard Webhooks says.
 *
 * @example relay("shop.to_partner", { on: [OrderPlaced], to: webhook({ url, secret }) })
 */
export function webhook(options: WebhookOptions): Destination {
  checkOptions("webhook()", options, OPTIONS);
  const keys = keysOf("webhook()", options.secret);
  const url = new URL(options.url);
  const { timeoutMs = 15_000, allowPrivate = false } = options;
  const own = Object.keys(options.headers ?? {}).find((name) => /^(webhook-|content-)/i.test(name));
  if (own) throw definitionError(`webhook() sets the header "${own}" itself. Remove it from headers.`);
  return {
    receiver: url.href,
    channelFor: () => ({ protocol: url.protocol.slice(0, -1), address: null }),
    async send({ id: messageId, body }, { signal: stopping, chosen }) {
      // The standard allows no full stop in an id.
      const id = `msg_${createHash("sha256").update(messageId).digest("hex").slice(0, 32)}`;
      const timestamp = String(Math.floor(Date.now() / 1000));
      const headers = {
        ...options.headers,
        "content-type": CLOUD_EVENT_JSON,
        "webhook-id": id,
        "webhook-timestamp": timestamp,
        "webhook-signature": keys.map((key) => signatureOf(key, id, timestamp, body)).join(" "),
      };
      const timeUp = AbortSignal.timeout(timeoutMs);
      const signal = AbortSignal.any([stopping, timeUp]);
      const answer = await post(url, body, { headers, signal, publicOnly: chosen && !allowPrivate }).catch((cause) => {
        if (cause instanceof VicanderError) throw cause;
        // A tenant's address may be gone for good, so it has to run out of attempts.
        if (!chosen && UNREACHABLE.includes(cause?.code)) throw brokerUnavailable(cause);
        const why = timeUp.aborted ? `did not answer within ${timeoutMs} ms` : `failed: ${describeError(cause, 300)}`;
        throw new InfrastructureError("webhook_failed", `${url.origin} ${why}.`, { cause });
      });
      checkAnswer(url, answer);
    },
  };
}
