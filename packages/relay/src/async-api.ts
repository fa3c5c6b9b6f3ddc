import type { Json, JsonObject } from "@vicander/core";
import {
  checkOptions,
  definitionError,
  FieldSet,
  type HandlerDefinition,
  type Host,
  jsonSchemaOf,
  option,
} from "@vicander/core/internal";
import type { Exchange, Exchanging } from "./exchanges.js";
import { CLOUD_EVENT_JSON } from "./transport.js";

export interface AsyncApiOptions {
  /** Default: `Events`. */
  readonly title?: string | undefined;
  /** Of your API. Default: `1.0.0`. */
  readonly version?: string | undefined;
}

const isExchanging = (handler: HandlerDefinition): handler is Exchanging => "exchanges" in handler;
const text = (description: string) => ({ type: "string", description });

function dataSchema({ action, type, data }: Exchange): Json {
  if (data === "unknown") return { type: "object" };
  const direction = action === "send" ? "output" : "input";
  const schema = jsonSchemaOf(FieldSet.of(type.fields), { direction, sensitive: data === "public" ? "omit" : "keep" });
  // An inbox drops what it does not know.
  const open = (key: string, value: unknown) => (key === "additionalProperties" && value === false ? undefined : value);
  return JSON.parse(JSON.stringify(schema, open));
}

function messageOf(exchange: Exchange): JsonObject {
  const { action, data, type: definition } = exchange;
  const { type, version, description } = definition;
  const named = { name: type, ...(description && { description }) };
  if (data === "foreign") return { ...named, summary: "In its sender's own format." };
  const sentVersion = { const: data === "unknown" ? 1 : version };
  const properties = {
    specversion: { const: "1.0" },
    id: text("With source, it tells a repeat from a new message."),
    source: { type: "string", format: "uri-reference" },
    type: { const: type },
    time: { type: "string", format: "date-time" },
    subject: text("The aggregate, as in Order/42."),
    partitionkey: text("Messages with one key keep their order."),
    dataversion: action === "send" ? sentVersion : { type: "integer", minimum: 1, maximum: version },
    tenant: { type: "string" },
    correlationid: { type: "string" },
    traceparent: { type: "string" },
    data: dataSchema(exchange),
  };
  const required = ["specversion", "id", "source", "type", "data", ...(version > 1 ? ["dataversion"] : [])];
  return { ...named, contentType: CLOUD_EVENT_JSON, payload: { type: "object", properties, required } };
}

/** Gives each name a key of the characters that AsyncAPI allows, and never the same one twice. */
function keyMaker(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const plain = name.replace(/[^\w.-]/g, "_");
    let key = plain;
    for (let number = 2; taken.has(key); number++) key = `${plain}-${number}`;
    taken.add(key);
    return key;
  };
}

/**
 * An AsyncAPI 3 document of what an app's relays send and its inboxes receive. It names no server.
 *
 * @example asyncApi(app, { title: "Shop" })
 */
export function asyncApi(app: { readonly "~host": unknown }, options: AsyncApiOptions = {}): JsonObject {
  checkOptions("asyncApi()", options, { title: option.text, version: option.text });
  // An app's type of transaction does not matter here.
  const host = app?.["~host"] as Host | undefined;
  if (!host) throw definitionError("asyncApi() takes the result of createApp() or createOutbox().");
  const [channelKey, messageKey] = [keyMaker(), keyMaker()];
  const channels: [string, Json][] = [];
  const operations: [string, Json][] = [];
  for (const handler of host.handlers.retryable.filter(isExchanging)) {
    const exchanges = handler.exchanges();
    const placeOf = ({ channel }: Exchange) => JSON.stringify(channel);
    for (const place of new Set(exchanges.map(placeOf))) {
      const here = exchanges.filter((exchange) => placeOf(exchange) === place);
      const { action = "send", channel } = here[0] ?? {};
      const key = channelKey(handler.name);
      const messages = here.map((exchange) => [messageKey(exchange.type.type), messageOf(exchange)] as const);
      const { address = null, protocol, bindings } = channel ?? {};
      const transport = { ...(protocol && { "x-protocol": protocol }), ...(bindings && { bindings }) };
      channels.push([key, { address, ...transport, messages: Object.fromEntries(messages) }]);
      const references = messages.map(([name]) => ({ $ref: `#/channels/${key}/messages/${name}` }));
      operations.push([
        key,
        { action, title: handler.name, channel: { $ref: `#/channels/${key}` }, messages: references },
      ]);
    }
  }
  return {
    asyncapi: "3.0.0",
    info: { title: options.title ?? "Events", version: options.version ?? "1.0.0" },
    channels: Object.fromEntries(channels),
    operations: Object.fromEntries(operations),
  };
}
