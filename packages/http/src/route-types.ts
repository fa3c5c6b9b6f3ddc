// An API's routes as types, in JSON form, for `@vicander/client`.
import type { CommonCode, Declared, UseCase } from "@vicander/application";
import type { Fields, JsonOf, JsonOfFields } from "@vicander/core";

/** The codes of failures that are about the request or the server. Later releases may add to them. */
export type HttpCode =
  | "malformed_request"
  | "cross_site_request"
  | "host_not_allowed"
  | "unknown_route"
  | "method_not_allowed"
  | "body_too_large"
  | "unsupported_media_type"
  | "stale_aggregate"
  | "transaction_conflict"
  | "internal_error"
  | "outcome_unknown"
  | "overloaded"
  | "call_timeout"
  | "unavailable"
  | "too_many_watchers";

/** A name as callers see it by default: `AddItem` is `add_item`, and `ImportCSVFile` is `import_csv_file`. */
export type SnakeCase<
  Name extends string,
  After = "start",
  Done extends string = "",
> = Name extends `${infer First}${infer Rest}`
  ? First extends " " | "." | ":" | "/" | "_" | "-"
    ? SnakeCase<Rest, "gap", After extends "gap" ? Done : `${Done}_`>
    : First extends Lowercase<First>
      ? SnakeCase<Rest, "lower", `${Done}${First}`>
      : SnakeCase<
          Rest,
          "upper",
          `${Done}${After extends "lower"
            ? "_"
            : [After, Rest] extends ["upper", Capitalize<Rest>] | ["start" | "gap", string]
              ? ""
              : "_"}${Lowercase<First>}`
        >
  : Done;

/** The name of a listed use case's route, or `never` if the compiler does not know it. */
export type RouteName<Entry> = (
  Entry extends { readonly use: unknown; readonly name: infer Name }
    ? Name
    : (Entry extends { readonly use: infer Use } ? Use : Entry) extends { readonly "~declared"?: Declared<infer Name> }
      ? SnakeCase<Name>
      : never
) extends infer Name extends string
  ? string extends Name
    ? never
    : Exclude<Name, "">
  : never;

/** What a route takes, returns and fails with. */
export type RouteOf<Entry> =
  (Entry extends { readonly use: infer Use } ? Use : Entry) extends UseCase<infer F, infer Output, string, infer D>
    ? {
        readonly input: JsonOfFields<F, "in">;
        readonly output: D["output"] extends Fields
          ? JsonOfFields<D["output"]>
          : // biome-ignore lint/suspicious/noConfusingVoidType: what a function returns when it returns nothing
            JsonOf<Output extends undefined | void ? null : Output>;
        readonly errors: D["errors"] | CommonCode | HttpCode;
        readonly live: Entry extends { readonly live: object } ? true : false;
      }
    : never;

/** By their names. */
export type RoutesOf<Entry> = { readonly [Each in Entry as RouteName<Each>]: RouteOf<Each> };
