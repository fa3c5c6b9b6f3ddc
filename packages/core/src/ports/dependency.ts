import { definitionError } from "../errors/making-errors.js";
import type { Scope } from "../runtime/scope.js";
import type { StoredDefinition } from "./storage.js";

export interface Binding {
  /** What a use case or handler running in `scope` is given. */
  bind(scope: Scope): unknown;
  /** The adapter it needs. */
  readonly port?: string;
  /** The table it needs. */
  readonly stored?: StoredDefinition;
  /** What it needs in turn, if it is a use case. */
  readonly uses?: Uses;
}

/** Something a use case or handler can list under `uses`. `Read` is what a query is given. */
export interface Dependency<Needs extends string, Write = unknown, Read = unknown> {
  readonly "~dependency": { needs: Needs; write: Write; read: Read };
  readonly "~binding": Binding;
}

export type Uses = Readonly<Record<string, Dependency<string>>>;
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
