import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type AnyMatch, type AnyMove, type GameInfo, GemfallError } from '#client';
import type { Briefing } from '#games';
import type { Game, Seat } from '#match';
import { banksAt, hasLeft, placingsOf, printable, printableLines } from '#narration';
import { isJson } from '../arena/arena-log.js';
import { History, rulesIn } from '../arena/briefing.js';
import {
  type BotTerms,
  type Contestant,
  type Failed,
  hasFailed,
  illegal,
  takeTurn,
} from '../arena/turn.js';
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

/** A contestant, with what it needs to play one game. */
export interface Player extends Pick<BotTerms, 'moveSeconds' | 'retries'> {
  readonly name: string;
  readonly contestant: Contestant;
  /** The game's rules, if they are on this machine. */
  readonly game: Game | undefined;
  /** What the server says of the game. */
  readonly info: GameInfo | undefined;
}

/** Plays one seat until its match ends, or it has left. A failure that would forfeit in the arena resigns here. */
export async function playOnline(
  link: MatchLink,
  start: AnyMatch,
  seat: Seat,
  { name, contestant, game, info, moveSeconds, retries }: Player,
): Promise<Played> {
  // The match's own seed is the server's secret.
  const seed = randomUUID();
  const history = new History(seat, game);
  const brief = async (match: AnyMatch): Promise<Briefing> => ({
    ...rulesIn(info ?? {}),
    // A server draws only games from files.
    drawing: 'drawing' in match ? match.drawing : (game?.draw?.(match.state) ?? null),
    history: history.extend(await link.eventsUpTo(match, history.version)),
  });
  // Now, so that it can start up while others move.
  await contestant.prepare();
  let match = start;
  let forfeit: string | undefined;
  for (let movesMade = 0; match.status === 'playing' && !hasLeft(match);) {
    if (match.legalMoves.length === 0) {
      match = await link.after(match);
      continue;
    }
    const { id, teams, options, state: view, legalMoves } = match;
    const briefing = contestant.isBot ? await brief(match) : undefined;
    const mostSeconds = secondsLeft(match, seat);
    const turn = {
      level: name,
      movesMade: movesMade++,
      situation: { seat, teams, options, view, legalMoves },
      game: game ?? { id: match.game },
      seed,
      seconds: Math.min(moveSeconds, mostSeconds),
      mostSeconds,
      briefing,
    };
    const { outcome } = await takeTurn(contestant, turn, retries, (move) =>
      send(link, match, move),
    );
    if (hasFailed(outcome)) {
      forfeit = outcome.failure.reason;
      match = await link.resign(id).catch(readIfChanged(link, id));
    } else match = outcome;
  }
  const exitReport = await contestant.finish?.(match.result);
  return { match, forfeit, stderr: exitReport?.stderr };
}

/** A 409 means that the match has changed meanwhile: an opponent may have resigned. */
export const readIfChanged =
  (link: MatchLink, id: string) =>
  (error: unknown): Promise<AnyMatch> => {
    if (error instanceof GemfallError && error.status === 409) return link.read(id);
    throw error;
  };

/** A turn that is overdue still gets a second, since a server gives grace after an outage. */
function secondsLeft(match: AnyMatch, seat: Seat): number {
  const { deadline, turnSeconds } = match;
  // With banks, the deadline may be that of another seat which moves at the same time.
  const left =
    banksAt(match, Date.now())?.[seat] ??
    (deadline === null ? Infinity : Date.parse(deadline) - Date.now());
  return Math.min(turnSeconds ?? Infinity, Math.max(1, Math.floor(left / 1000)));
}

/** The match after the bot's move, or why the bot has no move that can be made. */
async function send(link: MatchLink, match: AnyMatch, move: unknown): Promise<AnyMatch | Failed> {
  if (!isMove(move)) return illegal('returned something that is no move');
  try {
    return await moveDespiteFaults(link, match, move);
  } catch (error) {
    if (!(error instanceof GemfallError && [400, 409, 413, 422].includes(error.status)))
      throw error;
    // Its bank may be empty, though the server has yet to record that.
    if (error.code === 'not-your-turn') return link.after(match);
    // The bot is not to blame if its turn has gone. Another seat's move alone is no excuse.
    const now = await link.read(match.id);
    if (!isDeepStrictEqual(now.legalMoves, match.legalMoves)) return now;
    return illegal(
      `made an illegal move: ${error.code}, for ${JSON.stringify(move).slice(0, 100)}. ${error.message}`,
    );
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

const titleOf = ({ id, game }: AnyMatch): string => `Match ${id} of ${printable(game)}`;

export function reportStderr(about: string, stderr = ''): void {
  if (stderr.trim() !== '')
    console.error([`${about}: the bot wrote`, ...printableLines(stderr)].join('\n  '));
}

/** What the bot wrote, and why it resigned, on stderr. */
export function reportNotes({ match, forfeit, stderr }: Played): void {
  const about = titleOf(match);
  reportStderr(about, stderr);
  if (forfeit !== undefined) console.error(`${about}: the bot forfeits. It ${printable(forfeit)}`);
  if (match.status === 'playing')
    console.error(`${about}: the bot has left, and the others play on.`);
}

/** One line for a match that is over. Any alarm goes to stderr. */
export function reportMatch(match: AnyMatch, audit: Audit): void {
  const about = titleOf(match);
  console.log(`${about}: ${outcomeOf(match)}. ${printable(inBrief(audit.verdict))}`);
  if (audit.verdict.status === 'broken')
    console.error([`${about}:`, ...alarmLines(audit)].join('\n'));
}

const OUTCOMES = { win: 'won', loss: 'lost', draw: 'drawn' };

function outcomeOf(match: AnyMatch): string {
  const { result, you, seats } = match;
  const own = result && placingsOf(result, match).find(({ seat }) => seat === you);
  if (!own) return 'called off';
  return [
    `${OUTCOMES[own.outcome]} (${result.reason})`,
    ...(seats.length > 2 ? [`rank ${own.rank}`] : []),
    ...(own.score === undefined ? [] : [`score ${own.score}`]),
  ].join(', ');
}
