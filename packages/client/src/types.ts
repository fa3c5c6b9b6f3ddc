import type { ApiResult, ClientCode } from "./errors.js";
import type { CallOptions, CommandOptions, WatchOptions } from "./options.js";

/** What a route takes, returns and fails with, in JSON form. */
export interface Route {
  readonly input: unknown;
  readonly output: unknown;
  readonly errors: string;
  readonly live: boolean;
}

export interface Routes {
  readonly commands: Readonly<Record<string, Route>>;
  readonly queries: Readonly<Record<string, Route>>;
}

/** The input may be left out if all of it may. */
export type Arguments<R extends Route, Options> = {} extends R["input"]
  ? [input?: R["input"], options?: Options]
  : [input: R["input"], options?: Options];

/** `Api` is the type of what `httpApi` returned. */
export interface Client<Api extends { readonly "~routes"?: Routes }, R extends Routes = NonNullable<Api["~routes"]>> {
  readonly commands: {
    readonly [Name in keyof R["commands"]]: (
      ...given: Arguments<R["commands"][Name], CommandOptions>
    ) => Promise<ApiResult<R["commands"][Name]["output"], R["commands"][Name]["errors"] | ClientCode>>;
  };
  readonly queries: {
    readonly [Name in keyof R["queries"]]: (
      ...given: Arguments<R["queries"][Name], CallOptions>
    ) => Promise<ApiResult<R["queries"][Name]["output"], R["queries"][Name]["errors"] | ClientCode>>;
  };
  /** Each gives the current result, and then every newer one. It throws an `ApiError` once the server refuses. */
  readonly watch: {
    readonly [Name in keyof R["queries"] as true extends R["queries"][Name]["live"] ? Name : never]: (
      ...given: Arguments<R["queries"][Name], WatchOptions>
    ) => AsyncGenerator<R["queries"][Name]["output"], void, undefined>;
  };
}
