import type { Binding, Dependency, Uses } from "./extension.js";

export type Needs<U extends Uses> = U[keyof U]["~dependency"]["needs"];
export type Resolved<U extends Uses, As extends "read" | "write"> = {
  readonly [K in keyof U]: U[K]["~dependency"][As];
};

export function dependency<Needs extends string, Write, Read>(binding: Binding): Dependency<Needs, Write, Read> {
  // `~dependency` exists for the compiler alone.
  return { "~binding": binding } as Dependency<Needs, Write, Read>;
}
