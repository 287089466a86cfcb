import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Crystal } from '../art/crystal.js';
import './seeking.css';

const OFFER_COMPUTER_AFTER_MS = 10_000;

interface Props {
  /** Both by name. */
  readonly game: string;
  readonly clock: string;
  readonly onStop: () => void;
  readonly onComputer: () => void;
}

/** Covers the form while a seek waits. Both buttons have their places from the start. */
export function Seeking({ game, clock, onStop, onComputer }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [isLonely, setLonely] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLonely(true), OFFER_COMPUTER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <dialog ref={dialog} class="panel seeking" aria-labelledby="seeking" onClose={onStop}>
      <Crystal name="Topaz" />
      <h2 id="seeking">Looking for an opponent…</h2>
      <p class="hint">
        A rated match of {game} on the usual rules, with {clock.toLowerCase()} for a turn.
      </p>
      <button type="button" class="button" onClick={() => dialog.current?.close()}>
        Stop looking
      </button>
      <div class={isLonely ? 'offer' : 'offer withheld'} aria-live="polite">
        <p>Nobody has come yet.</p>
        <button type="button" class="button primary" onClick={onComputer}>
          Play the computer instead
        </button>
      </div>
    </dialog>
  );
}
