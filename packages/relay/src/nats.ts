export type { NatsConnection, NatsLink } from "./nats/connection.js";
export { type JetStreamConsumerOptions, jetStreamConsumer } from "./nats/consumer.js";
export { type JetStreamOptions, jetStream } from "./nats/destination.js";
