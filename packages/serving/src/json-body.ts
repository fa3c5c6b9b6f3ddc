import { definitionError } from "@vicander/core/internal";
import { Refusal } from "./refusal.js";

const JSON_MEDIA_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;
const MAX_DISCARDED_BYTES = 16 * 2 ** 20;

function alreadyRead(): Error {
  return definitionError(
    "The request's body was already read. Mount this handler before any body parser, and in authenticate read a request.clone().",
  );
}

/** A half-read body blocks its connection, and the next request that the client sends on it would be lost. */
async function discardRest({ body }: Request): Promise<void> {
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.byteLength;
    if (size > MAX_DISCARDED_BYTES) return;
  }
}

async function readBytes(request: Request, maxBytes: number): Promise<Buffer> {
  const tooLarge = () => new Refusal(413, "body_too_large", `The body must be at most ${maxBytes} bytes.`);
  const announced = Number(request.headers.get("content-length"));
  if (announced > maxBytes) throw tooLarge();
  if (request.bodyUsed) throw alreadyRead();

  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would close the socket before the refusal is written to it.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.byteLength;
    if (size > maxBytes) break;
    chunks.push(chunk);
  }
  if (size > maxBytes) {
    // It fails only if the sender hangs up.
    discardRest(request).catch(() => {});
    throw tooLarge();
  }
  // Express's parsers read Node's own stream, which leaves `bodyUsed` false.
  if (size === 0 && announced > 0) throw alreadyRead();
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer, contentType: string): string {
  const marked = { efbb: "utf-8", fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  const charset = marked ?? /;\s*charset\s*=\s*"?([\w-]{1,40})/i.exec(contentType)?.[1] ?? "utf-8";
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(400, "malformed_request", `The body cannot be read as ${charset} text. Send it as UTF-8.`);
  }
}

/** The body's JSON, or `undefined` if it is empty. It is refused as soon as it passes `maxBytes`. */
export async function readJsonBody(request: Request, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(request, maxBytes);
  if (bytes.length === 0) return undefined;
  const contentType = request.headers.get("content-type") ?? "";
  if (!JSON_MEDIA_TYPE.test(contentType)) {
    throw new Refusal(415, "unsupported_media_type", "Send JSON, with the header Content-Type: application/json.");
  }
  if ((request.headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new Refusal(415, "unsupported_media_type", "Send the body uncompressed, with no Content-Encoding.");
  }
  const text = decode(bytes, contentType);
  try {
    return text.trim() === "" ? undefined : JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the body, which may hold a secret.
    const place = / at position \d+/.exec(String(error))?.[0] ?? "";
    throw new Refusal(400, "malformed_request", `The body is not valid JSON${place}.`);
  }
}
