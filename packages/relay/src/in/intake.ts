import { createHash } from "node:crypto";
import { type AppEvents, type CallContext, type DomainEvent, InfrastructureError, VicanderError } from "@vicander/core";
import { describeError, type Host, type Scope } from "@vicander/core/internal";
import { originOf, type Received } from "../cloud-event.js";
import { hasCode } from "../codes.js";
import type { IncomingMessage } from "../transport.js";
import { backOff } from "./back-off.js";
import type { KeptMessages } from "./kept-message.js";
import { attributesOf, contextOf, eventOf, type InboxSettings } from "./reading.js";

type Report = Omit<AppEvents["received"], "inbox">;

/** They say nothing of the message, so it is tried again and not kept. */
const PASSING = ["database_unavailable", "overloaded", "subscriptions_busy", "transaction_conflict", "stale_aggregate"];
/** A lock's or a statement's timeout, or a server short of something. The message may be the cause, so the tries end. */
const DOUBTFUL_STATE = /^(53|55P03|57014|58)/;
const DOUBTFUL_TRIES = 6;
const LARGEST_KEPT_BYTES = 16 * 2 ** 20;
const TRANSACTION_MS = 30_000;

const sha256 = (data: string | Uint8Array) => createHash("sha256").update(data).digest("base64url");

const isDoubtful = (error: unknown) =>
  hasCode(error, "database_error") && DOUBTFUL_STATE.test(String(error.details.sqlState));

function attempted<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Turns one inbox's messages into local events, each once. */
export class Intake {
  constructor(
    readonly settings: InboxSettings,
    private readonly kept: KeptMessages,
  ) {}

  /** Resolves once the message is stored or kept. A rejection means that it must come again. */
  async receive(host: Host, message: IncomingMessage, signal: AbortSignal | undefined): Promise<Report["outcome"]> {
    let received: Received | null | undefined;
    let report: Report;
    try {
      received = attributesOf(message, this.settings);
      report = { outcome: received ? await this.#store(host, received, signal) : "ignored" };
    } catch (error) {
      if (signal?.aborted || hasCode(error, ...PASSING)) throw error;
      report = await this.#keep(host, message, received ?? undefined, error, signal);
    }
    host.telemetry.emit("received", { inbox: this.settings.name, ...report });
    return report.outcome;
  }

  /** Gives a kept message another try with today's code, and throws its reason if it still fails. */
  async retry(kept: DomainEvent, scope: Scope): Promise<void> {
    const { settings } = this;
    try {
      const received = attributesOf(this.kept.messageIn(kept), settings);
      if (!received) return;
      const [event, context] = [eventOf(received, settings), contextOf(received, settings)];
      const key = [received.source, received.id];
      await scope.child({ ...scope.call, context }, (inner) => this.#publishOnce(inner, key, event));
    } catch (error) {
      // A business error would make it a rejection, which no one is told of and retention removes.
      if (error instanceof InfrastructureError) throw error;
      throw new InfrastructureError("message_refused", `The message was not taken in. ${describeError(error, 1000)}`, {
        cause: error,
      });
    }
  }

  async #publishOnce(scope: Scope, key: readonly string[], event: DomainEvent): Promise<boolean> {
    const { name: inbox, keyRetentionMs: keepMs } = this.settings;
    const { host, transaction, call } = scope;
    const { tenant } = call.context;
    const hash = sha256(JSON.stringify([inbox, tenant, ...key]));
    if (!transaction || !(await host.delivery?.claim(transaction, { hash, inbox, tenant, keepMs }))) return false;
    await scope.publish([event]);
    return true;
  }

  #publish(
    host: Host,
    {
      key,
      event,
      context,
      trace,
    }: { key: string[]; event: DomainEvent; context: CallContext; trace: string | undefined },
    signal: AbortSignal | undefined,
  ): Promise<boolean> {
    const attributes = {
      "messaging.system": "vicander",
      "messaging.operation.name": "receive",
      "messaging.operation.type": "receive",
      "messaging.consumer.group.name": this.settings.name,
      "messaging.destination.name": event.type,
      "messaging.message.id": context.causationId,
    };
    const call = {
      context: { correlationId: event.id, ...context },
      signal,
      lineage: [],
      limits: { share: "deliveries", timeoutMs: TRANSACTION_MS } as const,
    };
    return host.telemetry.span(
      `receive ${event.type}`,
      { kind: "consumer", attributes, causes: trace ? [trace] : [] },
      () => host.run(call, { transaction: true, readOnly: false }, (scope) => this.#publishOnce(scope, key, event)),
    );
  }

  async #store(host: Host, received: Received, signal: AbortSignal | undefined): Promise<Report["outcome"]> {
    const { source, id, traceparent: trace } = received;
    for (let failures = 0; ; failures++) {
      const [event, context] = [eventOf(received, this.settings), contextOf(received, this.settings)];
      try {
        const isNew = await this.#publish(host, { key: [source, id], event, context, trace }, signal);
        return isNew ? "stored" : "duplicate";
      } catch (error) {
        // Keeping it lets later messages pass it.
        if (!isDoubtful(error) || failures + 1 === DOUBTFUL_TRIES) throw error;
        await backOff(failures, signal);
      }
    }
  }

  /** It is filed under its own aggregate and tenant where those can be read, so that erasing them finds it. */
  async #keep(
    host: Host,
    message: IncomingMessage,
    received: Received | undefined,
    error: unknown,
    signal: AbortSignal | undefined,
  ): Promise<Report> {
    const { settings, kept } = this;
    const key = ["kept", received?.source ?? "", received?.id ?? message.id ?? "", sha256(message.body)];
    const context =
      attempted(() => contextOf(received, settings)) ??
      attempted(() => contextOf(received && { ...received, correlationid: undefined }, settings)) ??
      contextOf(undefined, settings);
    const reason = describeError(error, 1000);
    const keep = (whole: boolean) => {
      const under = (aggregate: Received | undefined) =>
        kept.eventFor(message, reason, aggregate ? originOf(aggregate, settings.name) : nowhere, whole);
      const nowhere = { aggregateType: settings.name, aggregateId: sha256(key.join()) };
      const event = attempted(() => under(received)) ?? under(undefined);
      return this.#publish(host, { key, event, context, trace: received?.traceparent }, signal);
    };
    const isNew = await keep(message.body.length <= LARGEST_KEPT_BYTES).catch((failure) =>
      hasCode(failure, "event_too_large") ? keep(false) : Promise.reject(failure),
    );
    return isNew
      ? { outcome: "kept", reason: error instanceof VicanderError ? error.code : "message_refused" }
      : { outcome: "duplicate" };
  }
}
