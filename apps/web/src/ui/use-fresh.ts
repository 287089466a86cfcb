import { useEffect, useRef, useState } from 'preact/hooks';
import { type Loaded, useLoad } from './use-load.js';

const REFRESH_MS = 4000;

/** Like `useLoad`, but it loads again and again. A value that fails to refresh stays on show. */
export function useFresh<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [tick, setTick] = useState(0);
  const loaded = useLoad(load, [tick, ...inputs]);
  useEffect(() => {
    // Counted from an answer, so that a slow one is not dropped for the next.
    if (!loaded.value && !loaded.error) return undefined;
    const timer = setTimeout(() => setTick((count) => count + 1), REFRESH_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  const last = useRef<T | undefined>(undefined);
  last.current = loaded.value ?? last.current;
  return { value: last.current, error: loaded.error };
}
