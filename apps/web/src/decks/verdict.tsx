import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DeckCheck } from 'gemfall/client';
import { printable } from '#narration';
import { reader } from '../session/identity.js';
import { useLoad } from '../ui/use-load.js';
import type { Catalogue } from './catalogue.js';
import type { Deck } from './deck.js';

type Problem = DeckCheck['problems'][number];

const fieldOf = (json: unknown, name: string): unknown => Reflect.get(Object(json), name);

/** The server says what a part of a deck "must" do. This names the part, in place of its pointer. */
export function sentenceOf(
  { pointer, detail }: Problem,
  deck: object,
  { cards, leaders }: Catalogue,
): string {
  const nameOf = (id: unknown): string | undefined =>
    [...cards, ...leaders].find((listed) => listed.id === id)?.name;
  const must = detail.replace(/"([\w-]+)"/, (quoted, id) => nameOf(id) ?? quoted);

  const [part = 'deck', ...rest] = pointer.split('/').slice(1);
  if (part !== 'cards') return printable(`The ${[part, ...rest].join("'s ")} ${must}.`);
  const [place, ...fields] = rest;
  if (place === undefined) return printable(`The deck ${must}.`);
  const entry = fieldOf(fieldOf(deck, 'cards'), place);
  const written = fieldOf(entry, 'name') ?? fieldOf(entry, 'card');
  const name = nameOf(fieldOf(entry, 'card')) ?? written;
  const card = typeof name === 'string' ? name.slice(0, 100) : `Card ${Number(place) + 1}`;
  const field = fields.filter((step) => !/^\d+$/.test(step)).join(' ');
  return printable(field ? `${card}: the ${field} ${must}.` : `${card} ${must}.`);
}

/** A run of taps is checked once, which keeps well inside the server's rate limits. */
const PAUSE_MS = 250;

interface Verdict {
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
