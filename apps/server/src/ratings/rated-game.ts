import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { Database } from '#database';
import type { Rulebook } from '#match';
import { Problem } from '../http/problem.js';

/** The `:game` of a path, which `Param` would refuse for not being a UUID. */
export const GameInPath = createParamDecorator(
  (_: unknown, context) =>
    context.switchToHttp().getRequest<FastifyRequest<{ Params: { game: string } }>>().params.game,
);

/** A game that is not loaded here still has its ratings. One that has none is a mistake. */
export async function requireRatedGame(
  { prisma }: Database,
  rulebook: Rulebook,
  game: string,
): Promise<void> {
  if (rulebook.named(game)) return;
  const best = { where: { game }, orderBy: { established: 'desc' } } as const;
  if (/^[\w-]+$/.test(game) && (await prisma.rating.findFirst(best))) return;
  const games = rulebook.games.map(({ id }) => id).join(', ');
  throw new Problem('not-found', `No game has that id. Ask for one of: ${games}.`);
}
