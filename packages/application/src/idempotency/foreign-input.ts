import { types } from "node:util";
import { BusinessError } from "@vicander/core";
import { FieldSet, isPlainObject } from "@vicander/core/internal";

const MAX_DEPTH = 200;

/**
 * What was given to a `field.schema()`, as JSON that tells any two inputs apart. What the schema made of it would not do:
 * that may hold a generated value, or hide its content.
 */
export function ofForeignInput(field: string, root: unknown): unknown {
  const refuse = (fault: string): never => {
    throw new BusinessError(
      "idempotency_unsupported",
      `The input "${field}" ${fault}, so a retry could not be told from another request. Pass plain data, or no idempotency key`,
    );
  };
  const visit = (value: unknown, depth: number): unknown => {
    if (typeof value === "function" || typeof value === "symbol") return refuse(`holds a ${typeof value}`);
    if (typeof value !== "object" || value === null) return `${typeof value} ${value}`;
    if (depth === MAX_DEPTH) return refuse(`contains itself, or is more than ${MAX_DEPTH} levels deep`);
    const inside = (child: unknown) => visit(child, depth + 1);
    if (Array.isArray(value) || types.isSet(value) || types.isMap(value))
      return Array.from<unknown, unknown>(value, inside);
    if (isPlainObject(value)) {
      const present = Object.entries(value).filter(([, child]) => child !== undefined);
      return Object.fromEntries(present.map(([key, child]) => [key, inside(child)]));
    }
    if (types.isUint8Array(value) || "toJSON" in value) return inside(FieldSet.encodeUndeclared(value));
    return refuse(`holds an instance of ${value.constructor?.name}, which has no toJSON()`);
  };
  return visit(root, 0);
}
