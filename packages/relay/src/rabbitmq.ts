export type { RabbitMqLink } from "./rabbitmq/connection.js";
export { type RabbitMqConsumerOptions, rabbitMqConsumer } from "./rabbitmq/consumer.js";
export { type RabbitMqOptions, rabbitMq } from "./rabbitmq/destination.js";
