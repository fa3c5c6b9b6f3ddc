import { createHash } from "node:crypto";
import { SCRIPT } from "./assets/script.js";
import { STYLES } from "./assets/styles.js";
import type { Html } from "./visit.js";

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    `style-src ${hashOf(STYLES)}`,
    `script-src ${hashOf(SCRIPT)}`,
    "img-src data:",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  // With `no-referrer` a form posts `Origin: null`, which over plain HTTP could not be told from another site's.
  "referrer-policy": "same-origin",
};

export function pageResponse(page: Html, status = 200, headers: Readonly<Record<string, string>> = {}): Response {
  return new Response(String(page), {
    status,
    headers: { ...HEADERS, "content-type": "text/html; charset=utf-8", ...headers },
  });
}

export function redirectResponse(location: string): Response {
  return new Response(null, { status: 303, headers: { ...HEADERS, location } });
}
