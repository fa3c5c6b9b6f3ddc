import type { Binding, Dependency, Uses } from "./extension.js";

export type Needs<U extends Uses> = U[keyof U]["~dependency"]["needs"];
export type Resolved<U extends Uses, As extends "read" | "write"> = {
  readonly [K in keyof U]: U[K]["~dependency"][As];
};

/**
 * `T` if the app has all that it needs, and otherwise a sentence for the compiler's error. Where what the app has is a
 * type parameter, the compiler cannot tell, and takes an `Otherwise`. It puts `any` for `Needed` to compare two apps.
 */
export type IfProvided<Needed extends string, Provided extends string, T, Otherwise> = 0 extends Needed
  ? T
  : [Needed] extends [Provided]
    ? T
    : ([Needed] extends [Provided]
        ? { value: Otherwise }
        : {
            value: `This uses ${Exclude<Needed, Provided>}, which the app lacks. Add it to the store or to adapters.`;
          })["value"];

export function dependency<Needs extends string, Write, Read>(binding: Binding): Dependency<Needs, Write, Read> {
  // `~dependency` exists for the compiler alone.
  return { "~binding": binding } as Dependency<Needs, Write, Read>;
}
