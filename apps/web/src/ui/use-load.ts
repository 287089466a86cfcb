import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from './refusal.js';

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
}

/** Loads again when an input changes, and keeps the last value on show until then. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: reasonOf(error) }),
    );
    return () => (wanted = false);
  }, inputs);
  return loaded;
}
