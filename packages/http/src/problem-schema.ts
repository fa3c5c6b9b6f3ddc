import type { JsonObject } from "@vicander/core";

const VIOLATION_SCHEMA: JsonObject = {
  type: "object",
  properties: {
    code: { type: "string", description: "The rule that was broken." },
    message: { type: "string" },
    path: {
      type: "array",
      items: { type: ["string", "integer"] },
      description: "The keys that lead to the field. Empty for a rule about the whole subject.",
    },
    details: { type: "object" },
  },
  required: ["code", "message", "path"],
};

export const PROBLEM_SCHEMA: JsonObject = {
  type: "object",
  description: "An RFC 9457 problem document.",
  properties: {
    type: { type: "string" },
    title: { type: "string" },
    status: { type: "integer" },
    detail: { type: "string" },
    code: { type: "string", description: "Stable, and meant for programs." },
    entity: { type: "string" },
    entityId: { type: "string" },
    violations: { type: "array", items: VIOLATION_SCHEMA },
  },
  required: ["type", "title", "status", "detail", "code", "violations"],
};
