import { setMaxListeners } from 'node:events';
import type { NewSeek } from '#client';
import { printable } from '#narration';
import type { BotTerms } from './arena/turn.js';
import { enter, keepSeeking } from './bot/find-matches.js';
import { type Deck, MatchLink } from './bot/match-link.js';
import { ActiveMatches } from './bot/active-matches.js';
import { Contestants } from './bot/contestants.js';
import { Places } from './bot/places.js';
import { reportMatch } from './bot/play-online.js';
import { type Connection, connected, type ServerFlags } from './connection/connect.js';
import { bringsDecks, findDeck } from './deck/find-deck.js';
import { UserError } from './failure.js';
import { rulebookFor } from './own-games.js';
import { explainFaults, outageNotice } from './connection/refusals.js';
import { timingFlagAt, type TimingFlags, timingIn } from './timing-flags.js';

export interface BotFlags extends ServerFlags, TimingFlags, BotTerms {
  readonly only?: readonly string[];
  readonly seek?: string;
  readonly seats?: number;
  readonly tournament?: readonly string[];
  readonly deck?: string;
  readonly atOnce?: number;
  /** The cap's name in 0.2.0. As it did then, it leaves `--seek` at one match at a time. */
  readonly invitations?: number;
  readonly matches?: number;
}

/** Each match needs a process of its own, and one that is kept running may hold a large model. */
const mostAtOnce = ({ atOnce, invitations, keepRunning }: BotFlags): number =>
  atOnce ?? invitations ?? (keepRunning ? 1 : 32);

/** Plays until it is stopped. Its matches then stay as they are, for the next run to take up. */
export async function bot(name: string, flags: BotFlags): Promise<void> {
  const rulebook = await rulebookFor(flags);
  const contestants = new Contestants(name, rulebook, { ...flags, mostIdle: mostAtOnce(flags) });
  await contestants.check();
  const onRetry = outageNotice({ print: (line: string) => console.error(line) });
  await connected(
    flags,
    { register: true, retryForMs: Infinity, onRetry, rulebook },
    (connection) => playAll(connection, contestants, flags),
  ).finally(() => contestants.close());
}

async function playAll(
  connection: Connection,
  contestants: Contestants,
  flags: BotFlags,
): Promise<void> {
  const { client, games, gameOf, auditor } = connection;
  for (const id of [flags.only ?? [], flags.seek ?? []].flat())
    if (!(await gameOf(id)))
      throw new UserError(
        `The server has no game "${id}". It has ${games.map((game) => game.id).join(', ')}.`,
      );
  const decks = await decksFor(connection, flags.deck);
  const deckFor = (game: string): Deck => {
    if (contestants.plays(game)) return decks.get(game);
    throw new UserError(`${contestants.name} does not play ${game}. See --only and --game.`);
  };
  // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
  const { seek: game, seats, tournament: tournaments = [] } = flags;
  const seek =
    game === undefined
      ? null
      : ({ game, seats, ...timingIn(flags), deck: deckFor(game) } as NewSeek);

  const { id: playerId, name } = await client.me();
  for (const id of tournaments)
    console.log(`Entered ${printable(await enter(client, id, playerId, deckFor).catch(explain))}.`);

  const stop = new AbortController();
  const { signal } = stop;
  setMaxListeners(0, signal);
  for (const key of ['SIGINT', 'SIGTERM']) process.once(key, () => stop.abort());
  let ended = 0;
  const link = new MatchLink(client, signal);
  const places = new Places(mostAtOnce(flags));
  const active = new ActiveMatches(link, {
    ...flags,
    contestants,
    places,
    gameOf,
    deckFor,
    async onEnd(match) {
      reportMatch(match, await auditor.audit(match, signal));
      if (++ended === flags.matches) stop.abort();
    },
    onTrouble(id, error) {
      const cause = error instanceof Error ? error.message : String(error);
      if (!signal.aborted) console.error(`Match ${id} is left alone: ${printable(cause)}`);
    },
  });

  console.log(`Playing as ${printable(name)}, player ${playerId}.`);
  const seeking = {
    places,
    most: () => Math.min(flags.atOnce ?? 1, (flags.matches ?? Infinity) - ended),
    play: (id: string) => active.attend(id),
  };
  const duties: Promise<void>[] = [];
  try {
    await active.takeUp();
    duties.push(link.watch((id) => void active.attend(id)));
    if (seek) duties.push(keepSeeking(client, seek, seeking, signal).catch(explain));
    await Promise.race(duties);
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    stop.abort();
    await Promise.allSettled([contestants.close(), ...duties]);
  }
}

const FLAGS: Readonly<Record<string, string>> = {
  game: 'The game',
  seats: '--seats',
  deck: '--deck',
};
const explain = explainFaults(
  ([field = '', ...path]) =>
    timingFlagAt([field, ...path]) ?? [FLAGS[field] ?? field, ...path].join(' '),
);

/** The deck for each game to which a player brings one. */
async function decksFor(
  { client, games }: Connection,
  source?: string,
): Promise<Map<string, Deck>> {
  const decks = new Map<string, Deck>();
  if (source === undefined) return decks;
  if (!games.some(bringsDecks))
    throw new UserError('This server has no game to which players bring decks. Leave out --deck.');
  for (const game of games.filter(bringsDecks))
    decks.set(game.id, (await findDeck(client, game, source)).value as Deck);
  return decks;
}
