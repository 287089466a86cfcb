// The tools that list games and matches.
import type { GameInfo, MatchSummary, Schemas } from '#client';
import { seatsInWords } from '#match';
import { placingsOf, printable, timingOf } from '#narration';
import { bringsDecks } from '../deck/find-deck.js';
import { UserError } from '../failure.js';
import { rulesLines, seatLine, standingOf } from './descriptions.js';
import { ABOUT_QUOTES, quoted } from './quoting.js';
import type { Answer, Call } from './session.js';

/** Of each kind of match that is not over. */
const MOST_LISTED = 20;
const MOST_FINISHED = 5;

export async function gameNamed({ client, rulebook, signal }: Call, id: string): Promise<GameInfo> {
  const games = await client.games({ signal });
  const game = games.find((offered) => offered.id === id);
  if (game) return game;
  const ids = games.map((offered) => offered.id).join(', ');
  if (rulebook.named(id)?.file !== undefined)
    throw new UserError([
      `The server has not loaded ${id}: its file was given to gemfall mcp, but another process started the server without it.`,
      'Tell your user to start that server again with the same --game, or to stop it if it is on this data folder, so that gemfall mcp starts its own.',
      `Until then, give one of these: ${ids}.`,
    ]);
  throw new UserError(`There is no game ${JSON.stringify(id)}. Give one of these: ${ids}.`);
}

export async function listGames(call: Call, id?: string): Promise<Answer> {
  if (id !== undefined) return { lines: gameLines(await gameNamed(call, id)) };
  const games = await call.client.games({ signal: call.signal });
  const next = 'Next: call start_match with an id as game, or list_games with one for its rules.';
  return { lines: [...games.map(gameLine), next] };
}

function gameLine(game: GameInfo): string {
  const levels = game.levels.map(({ id }) => id).join(', ');
  return printable(`${game.id}: ${game.name}. ${seatsInWords(game)}. Computer levels: ${levels}.`);
}

function gameLines(game: GameInfo): string[] {
  const described = (title: string, items: readonly Schemas['Described'][] = []): string[] =>
    items.length === 0
      ? []
      : ['', title, ...items.map(({ id, description }) => printable(`${id}: ${description}`))];
  // Where players bring their decks, only the server sets that option.
  const options = Object.entries(game.options)
    .filter(([id]) => id !== 'decks' || !bringsDecks(game))
    .map(([id, schema]) => ({ id, description: JSON.stringify(schema) }));
  return [
    gameLine(game),
    '',
    ...rulesLines(game),
    ...described('Effects:', game.effects),
    ...described('Computer levels:', game.levels),
    ...described(`Ready decks, for ${bringsDecks(game) ? 'deck' : 'options.decks'}:`, game.decks),
    ...described('Options, each with its JSON Schema:', options),
    '',
    'Next: call start_match.',
  ];
}

export async function listMatches(call: Call, game?: string): Promise<Answer> {
  const { client, signal } = call;
  if (game !== undefined) await gameNamed(call, game);
  const query = { game, signal, limit: MOST_LISTED };
  const [me, due, playing, waiting, open, finished] = await Promise.all([
    client.me({ signal }),
    client.list({ ...query, toMove: 'me' }),
    client.list({ ...query, status: 'playing' }),
    client.list({ ...query, status: 'waiting' }),
    client.list({ ...query, scope: 'open' }),
    client.list({ ...query, status: 'finished', limit: MOST_FINISHED }),
  ]);
  const listed = new Set<string>();
  const section = (title: string, { items, next }: Schemas['MatchPage']): string[] => {
    const fresh = items.filter(({ id }) => !listed.has(id));
    for (const { id } of fresh) listed.add(id);
    if (fresh.length === 0) return [];
    return [
      '',
      `${title}${next === null ? '' : ' (only the newest)'}:`,
      ...fresh.flatMap(matchLines),
    ];
  };
  const sections = [
    ...section('Your turn', due),
    ...section('Your matches under way', playing),
    ...section('Your invitations, and your matches that have not started', waiting),
    ...section('Open to join', open),
    ...section('Finished', finished),
  ];
  const lines = [
    ABOUT_QUOTES,
    `You are player ${me.id}, named:`,
    quoted(JSON.stringify(me.name)),
    ...(sections.length > 0 ? sections : ['', 'You have no match, and none is open to join.']),
    '',
    'Next: call get_match or join_match with an id as matchId, or start_match for a new match.',
  ];
  return { lines };
}

function matchLines(match: MatchSummary): string[] {
  const { id, game, seats, you, rated, label, result } = match;
  const own = result && placingsOf(result, match).find(({ seat }) => seat === you);
  const standing = own ? `your ${own.outcome}` : standingOf(match);
  const others = seats.filter((_, seat) => seat !== you).map(seatLine);
  const details = [...(label ? [`label ${JSON.stringify(label)}`] : []), ...others];
  return [
    `${id} ${game}: ${standing}, ${rated ? 'rated' : 'not rated'}, ${timingOf(match)}`,
    ...(details.length > 0 ? [quoted(details.join('; '))] : []),
  ];
}
