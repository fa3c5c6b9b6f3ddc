import type { JsonObject } from "@vicander/core";
import { FieldSet, jsonSchemaOf } from "@vicander/core/internal";
import { Endpoint } from "@vicander/serving";
import { PROBLEM_SCHEMA } from "./problem-schema.js";
import { queryStyleOf } from "./query-string.js";
import { pathOf } from "./routes.js";

/** What the OpenAPI document says of the API as a whole. */
export interface ApiInfo {
  readonly title: string;
  /** Of your API, such as `1.0.0`. */
  readonly version: string;
  readonly description?: string | undefined;
  /** OpenAPI security schemes by name, any one of which `authenticate` accepts. Default: a bearer token. */
  readonly securitySchemes?: Readonly<Record<string, JsonObject>> | undefined;
}

const IDEMPOTENCY_KEY: JsonObject = {
  name: "Idempotency-Key",
  in: "header",
  description: "Makes the request safe to send again: a repeat gets the first result, and nothing runs twice.",
  schema: { type: "string", minLength: 1, maxLength: 255 },
};

const PROBLEMS = {
  400: "The request is malformed.",
  401: "Valid credentials are required.",
  403: "The caller, host or origin is not allowed, or the call needs a tenant and the caller has none.",
  404: "Something that the input names does not exist.",
  409: "It already exists, or another request changed it first.",
  413: "The body is too large.",
  415: "The body is not JSON.",
  422: "The input is invalid, or a business rule refused it.",
  500: "The operation failed.",
  503: "The service is unavailable for now.",
};

const PROBLEM = { $ref: "#/components/schemas/Problem" };

const asJson = (schema: JsonObject): JsonObject => ({ "application/json": { schema } });

function queryParameters({ use }: Endpoint): JsonObject[] {
  return FieldSet.of(use.input).members.map(([name, spec]) => {
    // A query string has no null: leaving the parameter out takes its place.
    const schema = jsonSchemaOf(spec.with({ nullable: false }), { direction: "input" });
    return {
      name,
      in: "query",
      required: spec.required,
      ...(spec.description !== undefined && { description: spec.description }),
      ...(queryStyleOf(spec) === "json" ? { content: asJson(schema) } : { schema }),
    };
  });
}

function success(endpoint: Endpoint): JsonObject {
  const content = asJson(endpoint.outputSchema("keep") ?? {});
  // As a second media type, the stream would widen the result's type in generated clients, and break their callers.
  const live = " Ask for text/event-stream to get it as the data of a message, and again whenever it changes.";
  return { description: `The result.${endpoint.live ? live : ""}`, content };
}

/** For a use case that declares its errors. */
function rejection({ use }: Endpoint): JsonObject {
  const codes = use["~definition"].codes;
  if (!codes) return {};
  const code = { type: "string", enum: [...codes] };
  const violations = { type: "array", items: { type: "object", properties: { code } } };
  const schema = { allOf: [PROBLEM, { type: "object", properties: { code, violations } }] };
  return { 422: { description: PROBLEMS[422], content: { "application/problem+json": { schema } } } };
}

function pathItem(endpoint: Endpoint): JsonObject {
  const { name, use } = endpoint;
  const shared = {
    summary: use.description,
    tags: [use.kind === "command" ? "commands" : "queries"],
    responses: {
      200: success(endpoint),
      ...Object.fromEntries(
        Object.keys(PROBLEMS).map((status) => [status, { $ref: `#/components/responses/Problem${status}` }]),
      ),
      ...rejection(endpoint),
    },
  };
  const input = endpoint.inputSchema();
  const requestBody = { required: "required" in input, content: asJson(input) };
  if (use.kind === "command") {
    const parameters = endpoint.honoursIdempotencyKey ? [IDEMPOTENCY_KEY] : [];
    return { post: { operationId: name, parameters, requestBody, ...shared } };
  }
  return {
    // A generated client must not put a sensitive value in a URL, which ends up in access logs.
    ...(!endpoint.hasSensitiveInput && {
      get: { operationId: name, parameters: queryParameters(endpoint), ...shared },
    }),
    // No exposed name holds a dot, so this one is free.
    post: { operationId: `${name}.post`, requestBody, ...shared },
  };
}

export function openApiDocument(
  { title, version, description, securitySchemes }: ApiInfo,
  { basePath, endpoints, open }: { basePath: string; endpoints: readonly Endpoint[]; open: boolean },
): JsonObject {
  const schemes = open ? {} : (securitySchemes ?? { bearer: { type: "http", scheme: "bearer" } });
  const content = { "application/problem+json": { schema: PROBLEM } };
  const definitions = new Endpoint.SchemaDefinitions("#/components/schemas/");
  const paths = endpoints.map((endpoint) => [basePath + pathOf(endpoint), definitions.hoist(pathItem(endpoint))]);
  return {
    openapi: "3.1.0",
    info: { title, version, ...(description !== undefined && { description }) },
    servers: [{ url: "/" }],
    security: Object.keys(schemes).map((name) => ({ [name]: [] })),
    paths: Object.fromEntries(paths),
    components: {
      schemas: { Problem: PROBLEM_SCHEMA, ...definitions.all },
      responses: Object.fromEntries(
        Object.entries(PROBLEMS).map(([status, meaning]) => [`Problem${status}`, { description: meaning, content }]),
      ),
      securitySchemes: schemes,
    },
  };
}
