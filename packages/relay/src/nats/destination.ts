import { JetStreamApiCodes, JetStreamApiError, jetstream, jetstreamManager } from "@nats-io/jetstream";
import { headers as emptyHeaders } from "@nats-io/nats-core";
import { InfrastructureError } from "@vicander/core";
import { checkOptions, clip, describeError, option } from "@vicander/core/internal";
import { byType, isRoute, type Route, routeOf, routeOfType } from "../routing.js";
import { brokerUnavailable, CLOUD_EVENT_JSON, type Destination, unroutable } from "../transport.js";
import { Connection, checkLink, LINK_OPTIONS, type NatsConnection, type NatsLink } from "./connection.js";

export interface JetStreamOptions extends NatsLink {
  /** A stream must hold it. Default: the event's type. */
  readonly subject?: Route;
}

/** A space or a line break would end the subject in NATS's protocol, and what follows would be read as a command. */
const isSubject = (subject: unknown) =>
  typeof subject === "string" &&
  Buffer.byteLength(subject) <= 1000 &&
  subject.split(".").every((token) => /^[^\s\p{Cc}]+$/u.test(token) && token !== "*" && token !== ">");

/** The client's errors are told by name, since the connection may come from another copy of its library. */
const isRefusal = (error: unknown): boolean =>
  error instanceof JetStreamApiError
    ? error.status < 500
    : [error, Object(error).cause].some((each) =>
        /^(InvalidArgument|PermissionViolation)Error$/.test(Object(each).name),
      );

/**
 * Publishes each event to a JetStream stream, and waits until the stream has stored it.
 *
 * @example relay("shop.out", { on: [OrderPlaced], to: jetStream({ connect: () => connect({ servers }) }) })
 */
export function jetStream(options: JetStreamOptions): Destination {
  checkOptions("jetStream()", options, { ...LINK_OPTIONS, subject: option.where(isRoute, "text, or a function") });
  const { subject: route = byType } = options;
  checkLink("jetStream()", options);
  const link = new Connection(options);

  /** A stream that is choosing a leader is as silent as one that does not exist. */
  async function lacksStream(connection: NatsConnection, subject: string): Promise<boolean> {
    const { streams } = await jetstreamManager(connection, link.options);
    return streams.find(subject).then(
      () => false,
      (error) => error instanceof JetStreamApiError && error.code === JetStreamApiCodes.StreamNotFound,
    );
  }

  return {
    channelFor: ({ type }) => ({ protocol: "nats", address: routeOfType(route, type) }),
    release: () => link.release(),
    async send(message) {
      const subject = routeOf(route, message);
      const named = JSON.stringify(clip(String(subject), 200));
      if (!isSubject(subject)) throw unroutable(`${named} is no NATS subject. Use no space, wildcard or empty token.`);
      const connection = await link.inTime();
      const headers = emptyHeaders();
      headers.set("Content-Type", CLOUD_EVENT_JSON);
      try {
        await jetstream(connection, link.options).publish(subject, message.body, { msgID: message.id, headers });
      } catch (cause) {
        if (isRefusal(cause))
          throw new InfrastructureError("message_refused", `NATS refused it. ${describeError(cause, 300)}`, { cause });
        if (await lacksStream(connection, subject))
          throw unroutable(`No stream holds the subject ${named}. Add it to one.`);
        throw brokerUnavailable(cause);
      }
    },
  };
}
