// The `gemfall deck` commands.
import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { type DeckCheck, deckToCsv, type GameInfo, withBanner } from '#client';
import { printable } from '#narration';
import { connected, type Connection, type ServerFlags } from './connection/connect.js';
import {
  bringsDecks,
  findDeck,
  findSaved,
  type FoundDeck,
  isCsv,
  placeInFound,
  problemLine,
  refuseTakenName,
} from './deck/find-deck.js';
import { UserError } from './failure.js';
import { explainFaults } from './connection/refusals.js';
import { systemReason } from './text-file.js';

// Lists what a deck is made from, under the ids that a deck file needs.

type Card = NonNullable<GameInfo['cards']>[number];
type Leader = NonNullable<GameInfo['leaders']>[number];

const entry = (id: string, ...facts: (string | undefined)[]): string =>
  `  ${id.padEnd(28)} ${facts.filter(Boolean).join(', ')}`;

const leaderLine = ({ id, ability, row, weather }: Leader): string =>
  entry(id, `leader: ${ability}`, row, weather);

function cardLine(card: Card): string {
  const kind = card.type === 'unit' ? `${card.row} ${card.strength}` : card.type;
  return entry(card.id, `${card.copies} × ${kind}`, ...card.effects);
}

/** Every faction's leaders and cards, or one's, and then the neutral cards. */
function catalogueLines(game: GameInfo, only?: string): string[] {
  const { factions = [], leaders = [], cards = [] } = game;
  const shown = factions.filter(({ id }) => only === undefined || id === only);
  if (shown.length === 0) {
    const ids = factions.map(({ id }) => id).join(', ');
    throw new UserError(`${only} is not one of the factions: ${ids}.`);
  }
  const cardsOf = (id: string): string[] =>
    cards.filter(({ faction }) => faction === id).map(cardLine);
  return [
    ...shown.flatMap(({ id, perk }) => [
      `${id} (perk: ${perk})`,
      ...leaders.filter(({ faction }) => faction === id).map(leaderLine),
      ...cardsOf(id),
    ]),
    'neutral',
    ...cardsOf('neutral'),
  ];
}

export interface DeckFlags extends ServerFlags {
  readonly faction?: string;
  readonly leader?: string;
  readonly as?: string;
  readonly replace?: string;
}

const AS_PLAYER = { register: true };

const print = (...lines: string[]): void => console.log(lines.map(printable).join('\n'));

function standingOf({ playable, ranked }: Pick<DeckCheck, 'playable' | 'ranked'>): string {
  if (ranked) return 'ranked';
  return playable ? 'playable, but not ranked' : 'not playable yet';
}

function deckGame(games: readonly GameInfo[]): GameInfo {
  const game = games.find(bringsDecks);
  if (!game) throw new UserError('This server has no game to which players bring decks.');
  return game;
}

function withDeck(
  source: string,
  flags: DeckFlags,
  work: (deck: FoundDeck, client: Connection['client']) => Promise<void>,
): Promise<void> {
  return connected(flags, AS_PLAYER, async ({ client, games }) => {
    const game = deckGame(games);
    const found = await findDeck(client, game, source);
    await work({ ...found, value: withBanner(found.value, flags, game) }, client).catch(
      explainFaults(([field, ...path]) =>
        field === 'name' ? "The deck's name (--as)" : placeInFound(found, path),
      ),
    );
  });
}

export function cards(faction: string | undefined, flags: ServerFlags): Promise<void> {
  return connected(flags, AS_PLAYER, ({ games }) => {
    print(...catalogueLines(deckGame(games), faction));
    return Promise.resolve();
  });
}

export function check(source: string, flags: DeckFlags): Promise<void> {
  return withDeck(source, flags, async (deck, client) => {
    const verdict = await client.decks.check(deck.value);
    const problems = verdict.problems.map((problem) => problemLine(deck, problem));
    print(`${source} is ${standingOf(verdict)}.`, ...problems);
    if (!verdict.playable) process.exitCode = 1;
  });
}

export function save(source: string, flags: DeckFlags): Promise<void> {
  return withDeck(source, flags, async (deck, client) => {
    const old = flags.replace === undefined ? null : await findSaved(client, flags.replace);
    const sent = {
      name: flags.as ?? old?.name ?? deck.name ?? parse(source).name,
      deck: deck.value,
    };
    if (sent.name !== old?.name) await refuseTakenName(client, sent.name);
    const saved = await (old ? client.decks.replace(old.id, sent) : client.decks.save(sent));
    const problems = saved.problems.map((problem) => problemLine(deck, problem));
    print(`Saved ${saved.name} (${saved.id}), which is ${standingOf(saved)}.`, ...problems);
  });
}

export function list(flags: ServerFlags): Promise<void> {
  return connected(flags, AS_PLAYER, async ({ client, games }) => {
    const saved = await client.decks.list();
    const ready = games.filter(bringsDecks).flatMap(({ decks }) => decks.map(({ id }) => id));
    print(
      saved.length > 0 ? 'Your decks:' : 'You have no saved decks.',
      ...saved.map((deck) => `  ${deck.id}  ${deck.name} (${standingOf(deck)})`),
      ...(ready.length > 0 ? [`Ready decks: ${ready.join(', ')}.`] : []),
    );
  });
}

export function exportTo(source: string, file: string, flags: ServerFlags): Promise<void> {
  return withDeck(source, flags, async ({ name, value }, client) => {
    const { deck = value } = await client.decks.check(value);
    const json = `${JSON.stringify({ name, deck }, null, 2)}\n`;
    await writeFile(file, isCsv(file) ? deckToCsv(deck) : json, { flag: 'wx' }).catch(
      (error: unknown) => {
        throw new UserError(`Cannot write ${file}: ${systemReason(error)}.`);
      },
    );
    print(`Wrote ${file}.`);
  });
}

export function remove(source: string, flags: ServerFlags): Promise<void> {
  return connected(flags, AS_PLAYER, async ({ client }) => {
    const { id, name } = await findSaved(client, source);
    await client.decks.delete(id);
    print(`Deleted ${name}.`);
  });
}
