import type { Host } from "@vicander/core/internal";
import type { Endpoint } from "../transport.js";
import type { Intake } from "./intake.js";

const HEADERS_BY_STATUS: Readonly<Record<number, Record<string, string>>> = {
  405: { allow: "POST" },
  503: { "retry-after": "5" },
};

const refusal = (status: number, code: string, message: string) =>
  Response.json({ error: { code, message } }, { status, headers: HEADERS_BY_STATUS[status] ?? {} });

/** Answers with success only once the message is stored or kept. `hosts` are the apps that have the inbox. */
export async function answer(
  request: Request,
  endpoint: Endpoint,
  intake: Intake,
  hosts: ReadonlySet<Host>,
): Promise<Response> {
  const { name: inbox, maxBytes } = intake.settings;
  const [host, rival] = hosts;
  const unavailable = () => refusal(503, "inbox_unavailable", "The message cannot be stored now. Send it again later.");
  if (!host) return unavailable();
  const { telemetry } = host;
  if (rival) {
    telemetry.logger.error({ inbox }, "two apps have this inbox, so stop one or declare the inbox once for each");
    return unavailable();
  }
  try {
    const opened = await endpoint.open(request, { maxBytes });
    if ("status" in opened) {
      telemetry.emit("received", { inbox, outcome: "refused", reason: opened.code });
      return refusal(opened.status, opened.code, opened.message);
    }
    const outcome = await intake.receive(host, opened, undefined);
    return new Response(null, { status: outcome === "kept" ? 202 : 204 });
  } catch (err) {
    telemetry.logger.warn({ inbox, err }, "message not stored");
    return unavailable();
  }
}
