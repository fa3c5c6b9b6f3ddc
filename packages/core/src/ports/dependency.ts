import { definitionError } from "../errors/making-errors.js";
import type { Binding, Dependency, Uses } from "./extension.js";

export type Needs<U extends Uses> = U[keyof U]["~dependency"]["needs"];
export type Resolved<U extends Uses, As extends "read" | "write"> = {
  readonly [K in keyof U]: U[K]["~dependency"][As];
};

export function dependency<Needs extends string, Write, Read>(binding: Binding): Dependency<Needs, Write, Read> {
  // `~dependency` exists for the compiler alone.
  return { "~binding": binding } as Dependency<Needs, Write, Read>;
}

export function checkUses(owner: string, uses: Uses): void {
  for (const [key, used] of Object.entries(uses)) {
    if (used?.["~binding"]) continue;
    throw definitionError(
      `${owner}: uses.${key} is not a repository, port, projection or use case. If it is imported, look for an import cycle.`,
    );
  }
}
