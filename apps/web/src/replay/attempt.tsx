import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface Attempt {
  readonly failed: boolean;
  readonly retry: () => void;
}

/**
 * Runs `work` for each new `subject`, and renders again when it settles. A failure belongs to the
 * subject that it happened for, so it is gone as soon as there is another.
 */
export function useAttempt(subject: object, work: () => Promise<unknown>): Attempt {
  const [outcome, setOutcome] = useState<{ failedFor?: object }>({});
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    let wanted = true;
    work().then(
      () => wanted && setOutcome({}),
      () => wanted && setOutcome({ failedFor: subject }),
    );
    return () => (wanted = false);
  }, [subject, retries]);

  const retry = (): void => {
    setOutcome({});
    setRetries(retries + 1);
  };
  return { failed: outcome.failedFor === subject, retry };
}

/** Stands in for a part of the replay that could not be fetched. */
export function Failure({ of, retry }: { of: string; retry: () => void }): JSX.Element {
  return (
    <div class="panel replay-failure">
      <p role="alert">{of} could not be loaded.</p>
      <button class="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
