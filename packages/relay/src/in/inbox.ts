import type { Handler } from "@vicander/core";
import { checkName, checkOptions, definitionError, type Host, option, wiringOption } from "@vicander/core/internal";
import type { Exchanging } from "../exchanges.js";
import type { Endpoint, Source } from "../transport.js";
import { Intake } from "./intake.js";
import { keptMessages } from "./kept-message.js";
import { Readers } from "./readers.js";
import { contextOf, type ForeignMessage, type InboxSettings, type Parsed, type ReceivedType } from "./reading.js";
import { answer } from "./requests.js";

export interface InboxOptions<From> {
  /** Each source in a list is read by itself, so each can be a partition. */
  from: From;
  /** The types that it publishes in this app. A message is matched by its `type`. */
  events: readonly ReceivedType[];
  /** Reads a format other than CloudEvents. It passes over a message by returning `null`. */
  parse?(message: ForeignMessage): Parsed | null;
  /** What becomes of a type that `events` lacks. Default: `keep`, for an operator. */
  unknownTypes?: "keep" | "ignore";
  /** Whether an event belongs to the tenant that its message names. Default: `false`. */
  trustTenant?: boolean;
  /** Whose the events are otherwise. Default: nobody's. */
  tenant?: string;
  /** The largest message. Default: 1 MiB. */
  maxBytes?: number;
  /** How long a repeat of a message is recognised. Default: for ever. */
  keyRetentionMs?: number;
}

export interface WebhookInbox extends Handler<never> {
  /** Answers every request, and never rejects. It serves the app that lists this inbox, until that app stops. */
  readonly fetch: (request: Request) => Promise<Response>;
}

const CENTURY_MS = 36_500 * 86_400_000;

const isSource = (from: unknown): from is Source => typeof Object(from).read === "function";
const isEndpoint = (from: unknown): from is Endpoint => typeof Object(from).open === "function";
const areSources = (from: unknown) => [from].flat().length > 0 && [from].flat().every(isSource);

const OPTIONS = {
  from: option.required(
    option.where((from) => isEndpoint(from) || areSources(from), "a source"),
    "from: a source, such as jetStreamConsumer() or rabbitMqConsumer(), a list of them, or a webhookEndpoint()",
  ),
  events: wiringOption.events,
  parse: option.callback,
  unknownTypes: option.oneOf("keep", "ignore"),
  trustTenant: option.flag,
  tenant: option.text,
  maxBytes: option.integer(1, 2 ** 28),
  keyRetentionMs: option.integer(1000, CENTURY_MS),
};

function settingsOf(name: string, options: InboxOptions<unknown>): InboxSettings {
  checkName("An inbox", name);
  const owner = `The inbox "${name}"`;
  checkOptions(owner, options, OPTIONS);
  const {
    events,
    parse,
    unknownTypes = "keep",
    trustTenant = false,
    tenant,
    maxBytes = 2 ** 20,
    keyRetentionMs,
  } = options;
  const types = new Map(events.map((type) => [type.type, type]));
  const settings = { name, types, parse, unknownTypes, trustTenant, tenant, maxBytes, keyRetentionMs };
  try {
    contextOf(undefined, settings);
  } catch {
    throw definitionError(`${owner}: tenant must be text of at most 512 bytes that is not blank.`);
  }
  return settings;
}

/**
 * Declares a way in for another service's events. Each message becomes one local event, however often it arrives. List
 * it under an app's `handlers`. `name` is stored, so it must not change.
 *
 * @example const FromShop = inbox("warehouse.from_shop", { from: jetStreamConsumer({ … }), events: [OrderPlaced] });
 */
export function inbox(name: string, options: InboxOptions<Endpoint>): WebhookInbox;
export function inbox(name: string, options: InboxOptions<Source | readonly Source[]>): Handler<never>;
export function inbox(name: string, options: InboxOptions<Endpoint | Source | readonly Source[]>): Handler<never> {
  const settings = settingsOf(name, options);
  const { from, parse } = options;
  const events = [...new Set(options.events)];
  const kept = keptMessages(name, events);
  const intake = new Intake(settings, kept);
  const places = [from].flat();
  const hosts = new Set<Host>();

  const definition: Exchanging = {
    name,
    mode: "retryable",
    // A kept message fails once, becomes a dead letter and holds up no other.
    on: [kept.type],
    unrefusable: [kept.type],
    maxRetries: 0,
    ordered: false,
    retryOnConflict: 10,
    uses: {},
    publishes: events,
    handle: (event, scope) => intake.retry(event, scope),
    companionFor(host) {
      if (!isEndpoint(from)) return new Readers(host, intake, places.filter(isSource));
      hosts.add(host);
      return { cutOff: false, start: async () => void hosts.add(host), stop: async () => void hosts.delete(host) };
    },
    exchanges: () =>
      places.flatMap(({ channel }) =>
        events.map((type) => ({ action: "receive", type, channel, data: parse ? "foreign" : "whole" }) as const),
      ),
  };
  const served = isEndpoint(from) && { fetch: (request: Request) => answer(request, from, intake, hosts) };
  // `~handlerNeeds` exists for the compiler alone.
  return Object.freeze({ name, "~handler": definition, ...served }) as unknown as Handler<never>;
}
