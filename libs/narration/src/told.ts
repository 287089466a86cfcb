import type { AnyEvent } from '#client';

type Content<E> = E extends { type: infer Type; data: infer Data }
  ? { type: Type; data: Data }
  : never;

/** All that is needed of an event to tell it. */
export type Told = Content<AnyEvent>;
