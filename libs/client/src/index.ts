export { type ClientOptions, GemfallClient } from './client.js';
export { ConnectionError, GemfallError } from './errors.js';
export type * from './shapes.js';
export type { StreamOptions } from './stream.js';
