import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type AnyMatch, type AnyMove, GemfallError } from '#client';
import type { Seat } from '#match';
import { printable, printableLines } from '#narration';
import { isJson } from '../arena/arena-log.js';
import type { Answer, Contestant } from '../arena/match-plan.js';
import type { Audit } from '../proof/auditor.js';
import { alarmLines, inBrief } from '../views/verdict-at-end.js';
import type { MatchLink } from './match-link.js';

/** How a match went for the bot. */
export interface Played {
  readonly match: AnyMatch;
  /** Why it resigned. Reads on from "it". */
  readonly forfeit?: string;
  readonly stderr?: string;
}

/** Plays one seat to the end of its match. A failure that would forfeit in the arena resigns here. */
export async function playOnline(
  link: MatchLink,
  start: AnyMatch,
  seat: Seat,
  { name, contestant, moveSeconds }: { name: string; contestant: Contestant; moveSeconds: number },
): Promise<Played> {
  // The match's own seed is the server's secret.
  const seed = randomUUID();
  let match = start;
  let forfeit: string | undefined;
  for (let movesMade = 0; match.status === 'playing';) {
    if (match.legalMoves.length === 0) {
      match = await link.after(match);
      continue;
    }
    const { id, options, state: view, legalMoves } = match;
    const turn = {
      level: name,
      movesMade: movesMade++,
      situation: { seat, options, view, legalMoves },
    };
    await contestant.prepare();
    const answer = await contestant.ask(turn, seed, secondsFor(match, moveSeconds));
    const outcome = await send(link, match, answer);
    if (typeof outcome === 'string') {
      forfeit = outcome;
      match = await link.resign(id).catch(readIfChanged(link, id));
    } else match = outcome;
  }
  const exitReport = await contestant.finish?.(match.result);
  return { match, forfeit, stderr: exitReport?.stderr };
}

/** A 409 means that the match has changed meanwhile: the opponent may have resigned. */
export const readIfChanged =
  (link: MatchLink, id: string) =>
  (error: unknown): Promise<AnyMatch> => {
    if (error instanceof GemfallError && error.status === 409) return link.read(id);
    throw error;
  };

/** A turn that is overdue still gets a second, since a server gives grace after an outage. */
function secondsFor({ deadline, turnSeconds }: AnyMatch, moveSeconds: number): number {
  const left = deadline === null ? Infinity : (Date.parse(deadline) - Date.now()) / 1000;
  return Math.min(moveSeconds, turnSeconds ?? Infinity, Math.max(1, Math.floor(left)));
}

/** The match after the bot's move, or why the bot has no move that can be made. */
async function send(link: MatchLink, match: AnyMatch, answer: Answer): Promise<AnyMatch | string> {
  if ('failure' in answer) return answer.failure.reason;
  if (!isMove(answer.move)) return 'returned something that is no move';
  try {
    return await moveDespiteFaults(link, match, answer.move);
  } catch (error) {
    if (!(error instanceof GemfallError && [400, 409, 413, 422].includes(error.status)))
      throw error;
    // The bot is not to blame if its turn has gone. The other seat's move alone is no excuse.
    const now = await link.read(match.id);
    if (!isDeepStrictEqual(now.legalMoves, match.legalMoves)) return now;
    return `made an illegal move: ${error.code}, for ${JSON.stringify(answer.move).slice(0, 100)}`;
  }
}

/**
 * If the game's own code fails on the bot's move, the first other move that works is made, or the
 * clock would run out. If none does, the server calls the match off.
 */
async function moveDespiteFaults(
  link: MatchLink,
  match: AnyMatch,
  chosen: AnyMove,
): Promise<AnyMatch> {
  const others = match.legalMoves.filter((move) => !isDeepStrictEqual(move, chosen));
  for (const move of [chosen, ...others]) {
    try {
      return await link.move(match.id, move);
    } catch (error) {
      if (!(error instanceof GemfallError && error.code === 'game-fault')) throw error;
    }
  }
  return link.after(match);
}

/** The server knows the rules, and checks the rest. */
function isMove(value: unknown): value is AnyMove {
  return typeof value === 'object' && value !== null && isJson(value);
}

/** One line for the match. What the bot wrote, why it resigned, and any alarm go to stderr. */
export function reportMatch({ match, forfeit, stderr = '' }: Played, audit: Audit): void {
  const about = `Match ${match.id} of ${printable(match.game)}`;
  if (stderr.trim() !== '')
    console.error([`${about}: the bot wrote`, ...printableLines(stderr)].join('\n  '));
  if (forfeit !== undefined) console.error(`${about}: the bot forfeits. It ${printable(forfeit)}`);
  console.log(`${about}: ${outcomeOf(match)}. ${printable(inBrief(audit.verdict))}`);
  if (audit.verdict.status === 'broken')
    console.error([`${about}:`, ...alarmLines(audit)].join('\n'));
}

function outcomeOf({ result, you }: Played['match']): string {
  if (!result) return 'called off';
  if (result.winner === null) return `drawn (${result.reason})`;
  return `${result.winner === you ? 'won' : 'lost'} (${result.reason})`;
}
