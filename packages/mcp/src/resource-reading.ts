import type { ReadResourceResult } from "@modelcontextprotocol/server";
import type { Runner } from "@vicander/application";
import { Endpoint, Refusal } from "@vicander/serving";
import type { Lookup } from "./resource-lookups.js";
import type { Resource } from "./resources.js";
import type { Asking } from "./tools.js";

export function schemeOf(uri: string): string {
  return uri.slice(0, Math.max(uri.indexOf("://"), 0)).toLowerCase();
}

export function unknownResource(candidates: readonly Resource[]): Refusal {
  const templates = candidates.flatMap(({ templates }) => templates.map(({ uriTemplate }) => uriTemplate));
  const advice = templates.length > 0 ? `Use one of: ${templates.join(", ")}` : "There are none.";
  return new Refusal(404, "unknown_resource", `The URI fits no resource template. ${advice}`);
}

function locate(resource: Resource, uri: string): { lookup: Lookup; text: string } {
  const rest = uri.slice(`${resource.name}://`.length);
  // Some clients' URL types add the slash.
  const [, field, encoded = rest.replace(/\/$/, "")] = /^by\/([^/]*)\/(.*)$/s.exec(rest) ?? [];
  const lookup =
    field === undefined
      ? resource.byIdentity
      : resource.byField.find((candidate) => Endpoint.nameOf(candidate.field) === Endpoint.nameOf(field));
  if (!lookup) throw unknownResource([resource]);
  try {
    return { lookup, text: decodeURIComponent(encoded) };
  } catch {
    throw new Refusal(400, "malformed_request", "The URI is not percent-encoded UTF-8. Write a % as %25.");
  }
}

export async function readResource(
  app: Runner<never>,
  resource: Resource,
  uri: string,
  { authorize, context, signal, limits }: Asking,
): Promise<ReadResourceResult> {
  const { kind, name, use } = resource;
  const { lookup, text } = locate(resource, uri);
  const input = Object.freeze(lookup.inputOf(text));
  await Endpoint.checkAccess(authorize, { kind, name, use, input, context }, app["~host"].telemetry.logger);
  const json = await Endpoint.runBounded(app, lookup.query, input, { context, signal }, limits);
  return { contents: [{ uri, mimeType: "application/json", text: JSON.stringify(json) }] };
}
