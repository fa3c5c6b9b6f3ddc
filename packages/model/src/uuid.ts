import { definitionError } from "@vicander/core/internal";
import { v1, v3, v4, v5, v7, validate } from "uuid";

export interface UuidHelpers {
  /** From the time and a random node id. */
  v1(): string;
  /** The same for the same name and namespace, by MD5. Prefer `v5`. */
  v3(name: string, namespace: string): string;
  /** Random. */
  v4(): string;
  /** The same for the same name and namespace, by SHA-1. */
  v5(name: string, namespace: string): string;
  /** Ordered by time, which keeps indexes compact. Generated identities are of this kind. */
  v7(): string;
  /** The standard namespace of host names. */
  readonly DNS: string;
  /** The standard namespace of URLs. */
  readonly URL: string;
}

function checked(namespace: string): string {
  if (validate(namespace)) return namespace;
  throw definitionError(
    "A UUID namespace must be a UUID: uuid.DNS, uuid.URL or one of your own. It comes after the name.",
  );
}

/** @example uuid.v5("https://example.com/orders/7", uuid.URL) */
export const uuid: UuidHelpers = /* @__PURE__ */ Object.freeze({
  v1: () => v1(),
  v3: (name: string, namespace: string) => v3(name, checked(namespace)),
  v4: () => v4(),
  v5: (name: string, namespace: string) => v5(name, checked(namespace)),
  v7: () => v7(),
  // Spelled out, as reading `v5.DNS` would keep MD5 and SHA-1 in every browser bundle.
  DNS: "6ba7b810-9dad-11d1-80b4-00c04fd430c8",
  URL: "6ba7b811-9dad-11d1-80b4-00c04fd430c8",
});
