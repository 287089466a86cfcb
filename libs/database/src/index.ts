export * from './database.js';
export * from './failures.js';
export { durabilityWarning } from './fitness.js';
export { announce, announcedUrl, FolderInUseError, hasEmbeddedDatabase } from './folder-lock.js';
export type { Prisma, WebhookDelivery, WebhookEndpoint } from './generated/client.js';
export * from './listener.js';
export * from './copy.js';
export * from './transaction.js';
