// Standard Webhooks' symmetric signatures.
import { createHmac } from "node:crypto";
import { definitionError } from "@vicander/core/internal";

const LEAST_KEY_BYTES = 16;

/** The keys of one secret or of several. The message quotes none. */
export function keysOf(owner: string, secrets: unknown): Buffer[] {
  const keys = [secrets].flat().map((secret) => {
    const [, encoded = ""] =
      /^(?:whsec_)?([A-Za-z0-9+/]+={0,2})$/.exec(typeof secret === "string" ? secret.trim() : "") ?? [];
    return Buffer.from(encoded, "base64");
  });
  if (keys.length > 0 && keys.every((key) => key.length >= LEAST_KEY_BYTES)) return keys;
  throw definitionError(
    `${owner} needs each secret as "whsec_" and at least ${LEAST_KEY_BYTES} bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)`,
  );
}

export const signatureOf = (key: Buffer, id: string, timestamp: string, body: string | Uint8Array): string =>
  `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.`).update(body).digest("base64")}`;
