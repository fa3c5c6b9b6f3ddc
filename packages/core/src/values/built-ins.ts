interface BuiltIns {
  Date: Date;
  Error: Error;
  Map: Map<unknown, unknown>;
  Set: Set<unknown>;
  Uint8Array: Uint8Array;
}

/**
 * `instanceof`, also for a value from another realm. Jest runs tests in a realm of their own, whose classes are not those
 * of what Node's modules return and throw.
 */
export function isBuiltIn<Name extends keyof BuiltIns>(value: unknown, name: Name): value is BuiltIns[Name] {
  if (typeof value !== "object") return false;
  return value instanceof globalThis[name] || Object.prototype.toString.call(value) === `[object ${name}]`;
}
