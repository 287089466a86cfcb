import type { Seat } from '#client';
import type { Frame } from '../views/replay-frame.js';

/** A seat's own view, or everything that the reader may see. */
export type Viewpoint = Seat | null;

/** A match that can be stepped through. */
export interface Recording {
  readonly steps: number;
  /** Why the steps stop short, if they do. */
  readonly warning: string | null;
  /** What its reader should know before believing it. */
  readonly doubt?: string;
  readonly viewpoints: readonly Viewpoint[];
  /** Steps count from 1. */
  frame(step: number, viewpoint: Viewpoint): Promise<Frame>;
}
