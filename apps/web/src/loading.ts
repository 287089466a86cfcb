import { useEffect, useState } from 'preact/hooks';
import { ConnectionError, GemfallError } from 'gemfall/client';

export function reasonOf(error: unknown): string {
  if (error instanceof GemfallError || error instanceof ConnectionError) return error.message;
  return `Something went wrong: ${String(error)}`;
}

interface Loaded<T> {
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

export interface Action {
  readonly busy: boolean;
  /** Why the last attempt was refused. */
  readonly refusal: string | null;
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Runs one command at a time, so that a double click sends one. */
export function useAction(): Action {
  const [running] = useState({ now: false });
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, refusal: null });
  const run = (work: () => Promise<unknown>): void => {
    if (running.now) return;
    running.now = true;
    setState({ busy: true, refusal: null });
    void work()
      .then(() => null, reasonOf)
      .then((refusal) => {
        running.now = false;
        setState({ busy: false, refusal });
      });
  };
  return { ...state, run };
}
