import { useEffect, useState } from 'preact/hooks';
import { playerChanges } from '../session/tokens.js';
import { reasonOf } from './refusal.js';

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
  // A refusal was meant for whoever this browser was then.
  useEffect(() => playerChanges.observe(() => setState((was) => ({ ...was, refusal: null }))), []);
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
