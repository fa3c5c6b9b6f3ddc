import { ApiError } from "./errors.js";
import type { CallOptions, ClientOptions } from "./options.js";

export type Settings = ClientOptions & CallOptions;

interface Sending<T> {
  readonly path: string;
  readonly body: string;
  readonly headers: { readonly accept: string };
  /** `allow` replaces the time that is left. */
  read(response: Response, allow: (ms: number) => void): Promise<T>;
}

/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The server's or a proxy's wish, for each error that came with one. */
const retryAfterMs = new WeakMap<ApiError, number>();

export const mayPass = ({ status }: ApiError): boolean => [0, 408, 429, 502, 503, 504].includes(status);

async function refusalOf(response: Response, expected: string): Promise<ApiError> {
  const { status, headers } = response;
  const text = await response.text();
  const problem = headers.get("content-type")?.includes("problem+json") && JSON.parse(text);
  const detail = `Got status ${status}, not the API's ${expected}. Check baseUrl.`;
  const error = new ApiError({ code: "unexpected_response", detail, ...problem, status });
  retryAfterMs.set(error, Number(headers.get("retry-after")) * 1000);
  return error;
}

/** One request. Its failure is returned, and only that of `signal` or of the user's `headers` is thrown. */
export async function attempt<T>(settings: Settings, sending: Sending<T>): Promise<T | ApiError> {
  const { baseUrl, signal, headers, credentials = "same-origin", fetch: send = fetch, timeoutMs = 30_000 } = settings;
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const allow = (ms: number) => {
    clearTimeout(timer);
    timer = setTimeout(abort, Math.min(ms, LONGEST_TIMER_MS));
  };
  allow(timeoutMs);
  signal?.addEventListener("abort", abort);
  let own: Headers | undefined;
  try {
    own = new Headers(
      await Promise.race([
        typeof headers === "function" ? headers() : headers,
        new Promise<never>((_, reject) => controller.signal.addEventListener("abort", reject)),
      ]),
    );
    for (const entry of Object.entries({ "content-type": "application/json", ...sending.headers })) own.set(...entry);
    const init = { method: "POST", headers: own, body: sending.body, credentials, signal: controller.signal };
    const response = await send(baseUrl.replace(/\/*$/, "/") + sending.path, init);
    const { accept } = sending.headers;
    const isExpected = response.ok && response.headers.get("content-type")?.includes(accept);
    return await (isExpected ? sending.read(response, allow) : refusalOf(response, accept));
  } catch (cause) {
    signal?.throwIfAborted();
    if (controller.signal.aborted) return new ApiError({ code: "request_timeout", detail: "No answer came in time." });
    if (!own) throw cause;
    return new ApiError({ code: "network_error", detail: `${baseUrl} cannot be reached.`, cause });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** Waits longer after each failure, and not as long as other clients do. */
export function backOff(error: ApiError, failures: number, signal: AbortSignal | undefined): Promise<void> {
  const ms = Math.min(250 * 2 ** failures, 8000) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, ms + Math.min(retryAfterMs.get(error) || 0, 60_000));
    signal?.addEventListener("abort", end);
  });
}
