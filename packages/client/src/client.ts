import { call } from "./call.js";
import type { CallOptions, ClientOptions } from "./options.js";
import type { Client, Routes } from "./types.js";
import { watch } from "./watch.js";

/**
 * A client for an `httpApi`, typed by it. Import that as a type only, so that no server code reaches the browser.
 *
 * @example
 * const client = createClient<typeof api>({ baseUrl: "/api" });
 * const added = await client.commands.add_item({ listId, title: "Milk" });
 */
export function createClient<Api extends { readonly "~routes"?: Routes }>(options: ClientOptions): Client<Api> {
  // Outside a page, a path alone is no URL, and every call would fail as if the network were down.
  if (
    typeof options?.baseUrl !== "string" ||
    !(options.fetch || "location" in globalThis || /^https?:/i.test(options.baseUrl))
  )
    throw new TypeError('createClient() needs a baseUrl, such as "https://example.com/api".');
  const routes = (kind: string, send: typeof call | typeof watch) =>
    new Proxy(
      {},
      {
        // With a `then`, it would pass for a promise.
        get: (_, name) =>
          typeof name === "string" && name !== "then"
            ? (input: unknown, given?: CallOptions) =>
                send(`${kind}/${name}`, JSON.stringify(input ?? {}), {
                  ...options,
                  ...given,
                  timeoutMs: given?.timeoutMs ?? options.timeoutMs,
                  retries: given?.retries ?? options.retries,
                })
            : undefined,
      },
    );
  // The routes exist only as types.
  return {
    commands: routes("commands", call),
    queries: routes("queries", call),
    watch: routes("queries", watch),
  } as Client<Api>;
}
