import type { GameInfo, MatchOf, Seat } from '#client';
import { type Cast, does, nearAndFar } from '../cast.js';

type GwentOptions = MatchOf<'gwent'>['options'];

export function gwentTerms(options: GwentOptions, game: GameInfo, cast: Cast): string[] {
  return [
    deckTerm(options, game, cast),
    ...dealTerms(options, cast),
    ...(options.abilities === 'on-entry'
      ? ['abilities reach only the units already in the row']
      : []),
  ];
}

/** What takes chance out of the start of a match. */
export function dealTerms(
  { starter, shuffle }: Pick<GwentOptions, 'starter' | 'shuffle'>,
  cast: Cast,
): string[] {
  return [
    ...(shuffle === false ? ['no shuffle: cards are drawn in the order listed'] : []),
    ...(starter === undefined ? [] : [`${midSentence(cast, starter, 'play')} first`]),
  ];
}

function deckTerm(
  { decks = ['standard', 'standard'], shuffle }: GwentOptions,
  game: GameInfo,
  cast: Cast,
): string {
  const contents = (deck: Deck): string =>
    JSON.stringify(shuffle === false ? cardsIn(deck) : cardsIn(deck).sort());
  const held = (seat: Seat): string => contents(decks[seat]);
  const title = (seat: Seat): string | undefined => {
    const builtIn = game.decks.find(({ cards }) => contents(cards) === held(seat));
    return builtIn && `the ${builtIn.id} deck`;
  };
  if (held(0) === held(1)) return `both play ${title(0) ?? 'the same custom deck'}`;
  const sides = nearAndFar(cast).map(
    (seat) => `${midSentence(cast, seat, 'play')} ${title(seat) ?? 'a custom deck'}`,
  );
  return `uneven decks: ${sides.join(', and ')}`;
}

type Deck = string | readonly Readonly<Record<string, unknown>>[];

/** A line for each card, so that decks compare equal however their entries are grouped. */
function cardsIn(deck: Deck): string[] {
  if (typeof deck === 'string') return [deck];
  return deck.flatMap(({ name, row, strength, effects = [], count = 1 }) =>
    Array<string>(Number(count)).fill(JSON.stringify([name, row, strength, effects])),
  );
}

/** Like `does`, for a phrase that starts no sentence. */
export function midSentence(cast: Cast, seat: Seat, verb: string): string {
  if (seat === cast.you) return `you ${verb}`;
  if (cast.seats[seat].type !== 'open') return does(cast, seat, verb);
  return `${cast.you === null ? 'the' : 'your'} opponent ${verb}s`;
}
