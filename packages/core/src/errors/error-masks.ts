import { isBuiltIn } from "../values/built-ins.js";
import { isPlainObject } from "../values/json.js";
import { BusinessError, InfrastructureError, VicanderError } from "./errors.js";
import { MASK } from "./secret-finder.js";

/** Hides, in a text, the sensitive values that some failed work had read. */
export type Mask = (text: string) => string;

const MAX_DEPTH = 8;

// Beside the error and not on it: whoever catches an error must get the very one that was thrown.
const masks = new WeakMap<object, Mask>();

export function setMask(error: object, mask: Mask | undefined): void {
  if (mask) masks.set(error, mask);
}

/** The mask of an error, or of one that it wraps. */
export function maskOf(error: unknown): Mask | undefined {
  let link = error;
  for (let depth = 0; typeof link === "object" && link !== null && depth < MAX_DEPTH; depth++) {
    if (masks.has(link)) return masks.get(link);
    link = Reflect.get(link, "cause");
  }
  return undefined;
}

function blankLike(error: Error): Error {
  if (!(error instanceof VicanderError)) return new Error();
  return error.kind === "business" ? new BusinessError("", "") : new InfrastructureError("", "");
}

/** What a logger may be given: the error itself, or a masked copy that leaves out the instances it holds. */
export function loggable(error: unknown): unknown {
  const mask = maskOf(error);
  if (!mask) return error;
  const seen = new Set<object>();
  const copy = (value: unknown, depth: number): unknown => {
    if (typeof value === "string") return mask(value);
    if (typeof value === "number" || typeof value === "bigint") return mask(`${value}`) === `${value}` ? value : MASK;
    if (typeof value !== "object" || value === null) return value;
    if (depth === MAX_DEPTH || seen.has(value)) return MASK;
    seen.add(value);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    if (!isBuiltIn(value, "Error") && !isPlainObject(value)) return MASK;
    const entries = Object.entries(value).map(([key, child]) => [mask(key), copy(child, depth + 1)]);
    if (!isBuiltIn(value, "Error")) return Object.fromEntries(entries);
    const twin = Object.assign(blankLike(value), Object.fromEntries(entries));
    for (const key of ["name", "message", "stack", "cause", "errors"]) {
      if (key in value && !Object.keys(value).includes(key))
        Object.defineProperty(twin, key, { value: copy(Reflect.get(value, key), depth + 1), writable: true });
    }
    return twin;
  };
  return copy(error, 0);
}
