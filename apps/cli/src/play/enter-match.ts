import {
  type GameInfo,
  type GemfallClient,
  GemfallError,
  type Match,
  type NewMatch,
} from '#client';
import { UserError } from '../failure.js';
import { explainMissing } from '../missing-match.js';
import type { PlayFlags } from './flags.js';
import { chooseOptions } from './game-options.js';

const FLAG_FOR_FIELD: Readonly<Record<string, string>> = {
  opponent: '--level',
  seed: '--seed',
  turnSeconds: '--turn-seconds',
};

/** Resumes, joins or creates the match that the flags ask for. */
export async function enterMatch(
  client: GemfallClient,
  games: readonly GameInfo[],
  gameId: string,
  flags: PlayFlags,
): Promise<Match> {
  if (flags.resume !== undefined)
    return client.read(flags.resume).catch(explainMissing(flags.resume, flags));
  if (flags.join !== undefined)
    return join(client, flags.join).catch(explainMissing(flags.join, flags));
  const game = games.find(({ id }) => id === gameId);
  if (game) return create(client, game, flags);
  throw new UserError(
    `There is no game "${gameId}". Play ${games.map(({ id }) => id).join(' or ')}.`,
  );
}

async function join(client: GemfallClient, id: string): Promise<Match> {
  try {
    return await client.join(id);
  } catch (error) {
    const match = await client.read(id).catch(() => null);
    if (!match || match.you === null) throw error;
    if (match.status !== 'waiting') return match;
    throw new UserError('You created this match. Use --resume, or --name to join as someone else.');
  }
}

async function create(client: GemfallClient, game: GameInfo, flags: PlayFlags): Promise<Match> {
  const chosen = await chooseOptions(flags, game.decks);
  // The user's JSON goes out unchecked: the server knows the rules, and names every fault.
  const request = {
    game: game.id,
    opponent: flags.open ? { type: 'open' } : { type: 'computer', level: flags.level },
    options: chosen.options,
    seed: flags.seed,
    turnSeconds: flags.turnSeconds,
    visibility: flags.public ? 'public' : 'private',
  } as NewMatch;
  try {
    return await client.create(request);
  } catch (error) {
    if (!(error instanceof GemfallError) || !error.problem.errors) throw error;
    throw new UserError(
      error.problem.errors.map(({ pointer, detail }) => {
        const [field = '', ...path] = pointer.split('/').slice(1);
        return `${field === 'options' ? chosen.placeOf(path) : (FLAG_FOR_FIELD[field] ?? field)} ${detail}.`;
      }),
    );
  }
}
