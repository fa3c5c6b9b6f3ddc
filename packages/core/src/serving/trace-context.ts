import type { Telemetry } from "../ports/telemetry.js";

/** The caller's `traceparent`, unless the HTTP server's own instrumentation has already continued it. */
export function remoteCauses(telemetry: Telemetry, request: Request | undefined): string[] {
  const header = request?.headers.get("traceparent");
  return header && telemetry.traceParent() === undefined ? [header] : [];
}
