import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnyMatch, GemfallClient, NewSeek, Seek } from 'gemfall/client';
import { timingOf } from '#narration';
import { Crystal } from '../ui/art.js';
import { Explained } from '../ui/refusal.js';
import type { Timing } from './timing-terms.js';
import './seeking.css';

const OFFER_COMPUTER_AFTER_MS = 10_000;
/** What the server gives a seek that asks for no time. */
const USUAL_TURN_SECONDS = 300;

interface SeekingProps {
  /** By name. */
  readonly game: string;
  readonly seats: number;
  readonly timing: Timing;
  readonly onStop: () => void;
  readonly onComputer: () => void;
}

/** Covers the form while a seek waits. Both buttons have their places from the start. */
export function Seeking({ game, seats, timing, onStop, onComputer }: SeekingProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const [isLonely, setLonely] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLonely(true), OFFER_COMPUTER_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  const { turnSeconds = USUAL_TURN_SECONDS, clock = null } = timing;
  const isPair = seats === 2;

  return (
    <dialog ref={dialog} class="panel seeking" aria-labelledby="seeking" onClose={onStop}>
      <Crystal name="Topaz" />
      <h2 id="seeking">Looking for {isPair ? 'an opponent' : `${seats - 1} other players`}…</h2>
      <p class="hint">
        A rated match of {game} on the usual rules, with {timingOf({ turnSeconds, clock })}.
      </p>
      <button type="button" class="button" onClick={() => dialog.current?.close()}>
        Stop looking
      </button>
      <div class={isLonely ? 'offer' : 'offer withheld'} aria-live="polite">
        <p>{isPair ? 'Nobody has come yet.' : 'Too few have come so far.'}</p>
        <button type="button" class="button primary" onClick={onComputer}>
          Play the computer instead
        </button>
      </div>
    </dialog>
  );
}

const ENDED_ELSEWHERE = 'The search has ended without a match. Find an opponent to look again.';

/** Why a player stops looking. */
type Reason = 'leaving' | 'computer';

interface Search {
  readonly isOn: boolean;
  /** Ends with the match that was found, even at the last moment, or else with why there is none. */
  readonly run: (
    client: GemfallClient<AnyMatch>,
    terms: NewSeek,
  ) => Promise<{ id: string } | Reason>;
  readonly stop: (reason: Reason) => void;
}

/** A seek that lasts no longer than the page that made it. */
export function useSeek(): Search {
  const [isOn, setOn] = useState(false);
  const stopper = useRef(new AbortController());
  const stoppedFor = useRef<Reason>('leaving');
  useEffect(() => () => stopper.current.abort(), []);

  async function follow({ seeks }: GemfallClient<AnyMatch>, seek: Seek): Promise<Seek> {
    // A closing page runs nothing after this event, so the withdrawal cannot wait for an abort.
    const withdraw = (): void => void seeks.withdraw(seek.id).catch(() => null);
    addEventListener('pagehide', withdraw);
    setOn(seek.status === 'waiting');
    try {
      return await seeks.outcomeOf(seek, { signal: stopper.current.signal });
    } finally {
      removeEventListener('pagehide', withdraw);
      setOn(false);
    }
  }

  return {
    isOn,
    async run(client, terms) {
      const { signal } = stopper.current;
      try {
        const { matchId } = await follow(client, await client.seeks.create(terms, { signal }));
        if (matchId !== null) return { id: matchId };
        if (signal.aborted) return stoppedFor.current;
        throw new Explained(ENDED_ELSEWHERE);
      } finally {
        stopper.current = new AbortController();
        stoppedFor.current = 'leaving';
      }
    },
    stop(reason) {
      stoppedFor.current = reason;
      stopper.current.abort();
    },
  };
}
