export { type WebhookOptions, webhook } from "./webhook/destination.js";
export { type WebhookEndpointOptions, webhookEndpoint } from "./webhook/endpoint.js";
