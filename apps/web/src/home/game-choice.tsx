// The top of Home: what there is to play here, in each game's own words.
import type { ButtonHTMLAttributes, JSX } from 'preact';
import type { GameInfo } from 'gemfall/client';
import { counted, printable } from '#narration';
import { DECK_GAME } from '../decks/catalogue.js';
import { presenterOf } from '../games/presenters.js';
import { SITE_TITLE } from '../site/title.js';
import { startOfRules } from './pitch.js';

const WAYS = [
  { id: 'gwent', name: 'Quick game', pitch: 'Few rules, learnt in a minute.' },
  { id: DECK_GAME, name: 'Full game', pitch: 'Heroes, spies, leaders, and decks of your own.' },
];

/** A site with both kinds of Gwent, and no game of its own, leads with Gwent. */
export const leadsWithGwent = (games: readonly GameInfo[]): boolean =>
  games.every(({ builtIn }) => builtIn) &&
  WAYS.every((way) => games.some(({ id }) => id === way.id));

export function headlineOf(games: readonly GameInfo[]): string {
  if (leadsWithGwent(games)) return 'Two gems. Three rounds. One hand.';
  const [first, second] = games;
  return first && !second ? printable(first.name) : SITE_TITLE;
}

/** In characters, for a game that stands alone, and for one among several. */
const LONGEST_PITCH = { alone: 240, among: 130 };

const pitchOf = ({ id, rules }: GameInfo, most: number): string =>
  presenterOf(id).pitch ?? startOfRules(rules ?? '', most);

const playersOf = ({ seats: { min, max } }: GameInfo): string =>
  min === max ? counted(min, 'player') : `${min} to ${max} players`;

interface Props {
  readonly games: readonly GameInfo[];
  readonly chosen: string;
  readonly onChange: (game: string) => void;
}

/** The first choice that a newcomer makes. With only one game, it introduces that. */
export function GameChoice({ games, chosen, onChange }: Props): JSX.Element {
  const choosing = (id: string): ButtonHTMLAttributes => ({
    type: 'button',
    'aria-pressed': id === chosen,
    onClick: () => onChange(id),
  });
  if (leadsWithGwent(games))
    return (
      <div class="ways">
        {WAYS.map(({ id, name, pitch }) => (
          <button key={id} {...choosing(id)}>
            <b>{name}</b> <small>{pitch}</small>
          </button>
        ))}
      </div>
    );
  const [first, second] = games;
  if (first && !second) {
    const pitch = pitchOf(first, LONGEST_PITCH.alone);
    return (
      <div class="only-game">
        {pitch && <p dir="auto">{pitch}</p>}
        <span class="tag">{playersOf(first)}</span>
      </div>
    );
  }
  return (
    <div class="ways shelf">
      {games.map((game) => (
        <button key={game.id} {...choosing(game.id)}>
          <b dir="auto">{printable(game.name)}</b>{' '}
          <small dir="auto">{pitchOf(game, LONGEST_PITCH.among)}</small>{' '}
          <span class="tag">{playersOf(game)}</span>
        </button>
      ))}
    </div>
  );
}
