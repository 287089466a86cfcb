import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reader } from '../session/index.js';
import { useLoad } from '../ui/use-load.js';
import type { Catalogue } from './catalogue.js';
import type { Deck } from './deck.js';
import { sentenceOf } from './problem-words.js';

/** A run of taps is checked once, which keeps well inside the server's rate limits. */
const PAUSE_MS = 250;

export interface Verdict {
  readonly playable: boolean;
  readonly ranked: boolean;
  readonly problems: readonly string[];
}

/** What the server says of a deck, asked again whenever the deck has changed. */
export function useVerdict(deck: Deck, catalogue: Catalogue): { value?: Verdict; error?: string } {
  const [settled, setSettled] = useState(deck);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(deck), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(deck)]);
  return useLoad(async () => {
    const { playable, ranked, problems } = await (await reader()).decks.check(settled);
    return {
      playable,
      ranked,
      problems: problems.map((one) => sentenceOf(one, settled, catalogue)),
    };
  }, [settled]);
}

export function standingOf({ playable, ranked }: Omit<Verdict, 'problems'>): string {
  if (ranked) return 'Ranked';
  return playable ? 'Not ranked' : 'Unfinished';
}

export function Standing({ verdict }: { verdict: Verdict | undefined }): JSX.Element {
  return (
    <span role="status" class={verdict?.ranked ? 'tag lit' : 'tag'}>
      {verdict && standingOf(verdict)}
    </span>
  );
}

function meaningOf({ playable, ranked }: Verdict): string {
  if (ranked) return 'This deck is ranked, so it can be played in any match.';
  return playable
    ? 'This deck can be played against the computer, or in a match that allows unranked decks. To be ranked:'
    : 'This deck can be saved, but not yet played:';
}

export function Problems({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <>
      <p>{meaningOf(verdict)}</p>
      <ul class="terms" aria-label="Problems">
        {verdict.problems.map((problem, place) => (
          <li key={place}>{problem}</li>
        ))}
      </ul>
    </>
  );
}
