export { listWebhookDeliveries, testWebhook } from "./delivery-log.js";
export * from "./schemas.js";
export { createWebhook, listWebhooks, removeWebhook, updateWebhook } from "./webhooks.js";
