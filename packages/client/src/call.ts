import { attempt, backOff, mayPass, type Settings } from "./attempt.js";
import { ApiError, type ApiResult } from "./errors.js";
import type { CommandOptions } from "./options.js";

/** `crypto.randomUUID` is missing from pages that are not served securely. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** With no word from the API itself, a command may have run. */
const leavesDoubt = ({ code, status }: ApiError) =>
  code === "outcome_unknown" || status === 0 || (code === "unexpected_response" && status >= 500);

export async function call(
  path: string,
  body: string,
  settings: Settings & CommandOptions,
): Promise<ApiResult<unknown>> {
  const isCommand = path.startsWith("commands");
  let key = isCommand ? (settings.idempotencyKey ?? newKey()) : undefined;
  let { retries = 3 } = settings;
  let inDoubt = false;
  for (let failures = 0; ; failures++) {
    const headers = { accept: "application/json", ...(key !== undefined && { "idempotency-key": key }) };
    const value = await attempt(settings, { path, body, headers, read: (response) => response.json() });
    if (!(value instanceof ApiError)) return { ok: true, value, unwrap: () => value };
    // A caller who chose the key counts on it, and must hear that it is of no use.
    if (value.code === "idempotency_unsupported" && key && !settings.idempotencyKey) {
      key = undefined;
      retries = 0;
      inDoubt = false;
      continue;
    }
    inDoubt ||= isCommand && leavesDoubt(value);
    if (mayPass(value) && failures < retries) {
      await backOff(value, failures, settings.signal);
      continue;
    }
    const detail = "The command may or may not have been carried out.";
    // A caller who is turned away is not told what became of an earlier attempt.
    const isOpen = inDoubt && (mayPass(value) || value.status >= 500 || [401, 403].includes(value.status));
    const error = isOpen
      ? new ApiError({ code: "outcome_unknown", detail, status: value.status, cause: value })
      : value;
    error.idempotencyKey = key;
    return {
      ok: false,
      error,
      unwrap() {
        throw error;
      },
    };
  }
}
