import type { CallToolResult, Tool as ToolListing } from "@modelcontextprotocol/server";
import { type CallContext, field, type JsonObject } from "@vicander/core";
import { FieldSet, isPlainObject } from "@vicander/core/internal";
import { Endpoint, type Refusal } from "@vicander/serving";
import type { Authorize } from "@vicander/serving/public";

const KEY_FIELDS = {
  idempotencyKey: field
    .string()
    .nullable()
    .describe("A fresh random string, such as a UUID. If the call is sent again with it, it runs only once."),
};

export interface Tool extends Pick<Endpoint, "name" | "use"> {
  readonly endpoint: Endpoint;
  readonly kind: "command" | "query";
  /** Whether `idempotencyKey` is this package's argument. A command's own field of that name stays its own. */
  readonly takesKey: boolean;
  readonly listing: ToolListing;
}

/** Who is asking, and on what terms. */
export interface Asking {
  readonly authorize: Authorize | undefined;
  readonly context: CallContext;
  readonly signal: AbortSignal;
  readonly limits: Parameters<typeof Endpoint.runBounded>[4];
}

function standalone(schema: JsonObject): ToolListing["inputSchema"] {
  const definitions = new Endpoint.SchemaDefinitions("#/$defs/");
  const root = definitions.hoist(schema);
  return { ...root, type: "object", ...(Object.keys(definitions.all).length > 0 && { $defs: definitions.all }) };
}

export function toolOf(endpoint: Endpoint): Tool {
  const { name, use } = endpoint;
  const takesKey = endpoint.honoursIdempotencyKey && !("idempotencyKey" in use.input);
  const output = endpoint.outputSchema("omit");
  const listing: ToolListing = {
    name,
    description: use.errors?.length
      ? `${use.description}\nIt may be refused with: ${use.errors.join(", ")}.`
      : use.description,
    inputSchema: standalone(endpoint.inputSchema(takesKey ? KEY_FIELDS : {})),
    ...(output && { outputSchema: standalone(output) }),
    annotations: { readOnlyHint: use.kind === "query" },
  };
  return { endpoint, name, use, kind: use.kind, takesKey, listing };
}

function splitKey(tool: Tool, args: Record<string, unknown>): { json: object; idempotencyKey: string | undefined } {
  if (!tool.takesKey) return { json: args, idempotencyKey: undefined };
  const { idempotencyKey, ...json } = args;
  const read = FieldSet.of(KEY_FIELDS).read({ idempotencyKey }, { mode: "json" }).unwrap();
  // Models fill an argument that they have no use for with null or nothing.
  return { json, idempotencyKey: read.idempotencyKey || undefined };
}

const asText = (json: unknown): CallToolResult["content"] => [{ type: "text", text: JSON.stringify(json) }];

export async function callTool(tool: Tool, args: Record<string, unknown>, asking: Asking): Promise<CallToolResult> {
  const result = await tool.endpoint.call({
    ...splitKey(tool, args),
    ...asking,
    looseness: "model",
    sensitive: "omit",
  });
  // Clients of the 2025 revisions take only an object.
  const structuredContent = isPlainObject(result) ? result : { result };
  return { content: asText(structuredContent), structuredContent };
}

/** It has no `structuredContent`, which clients would check against the tool's output schema. */
export function failedCall({ shown }: Refusal): CallToolResult {
  return { isError: true, content: asText(shown) };
}
