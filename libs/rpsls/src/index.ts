export { rpsls } from './rpsls.js';
export type { RpslsState } from './rules.js';
export type { RpslsEvent, RpslsMove, RpslsOptions, RpslsView } from './schemas.js';
