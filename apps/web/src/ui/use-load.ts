import { useEffect, useState } from 'preact/hooks';
import { playerChanges } from '../session/tokens.js';
import { reasonOf } from './refusal.js';

export interface Loaded<T> {
  readonly value?: T;
  readonly error?: string;
}

/** Loads again when an input changes, and keeps the last value on show until then. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const [retries, setRetries] = useState(0);
  // What was refused to one player, or to nobody, is asked for again as the next.
  useEffect(() => {
    if (loaded.error === undefined) return undefined;
    return playerChanges.observe(() => setRetries((count) => count + 1));
  }, [loaded]);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error: reasonOf(error) }),
    );
    return () => (wanted = false);
  }, [...inputs, retries]);
  return loaded;
}
