import type { Projection } from '#kernel';
import type { LoggedEvent } from '#match';
import { RATINGS } from '../ratings/projection.js';

/** The read models that follow the feed. Every server keeps them up, and `gemfall rebuild` refills them. */
export const PROJECTIONS: readonly Projection<LoggedEvent>[] = [RATINGS];
