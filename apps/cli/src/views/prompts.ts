// What the console says about what can be typed, and when.
import type { AnyMatch, GameInfo } from '#client';
import {
  banksAt,
  type Cast,
  clockFace,
  mayDraw,
  nameOf,
  printable,
  seatsFrom,
  theyDo,
} from '#narration';
import { isInvited, isWatching, maySeatComputer } from '../play/standing.js';
import type { GameView } from './presenter.js';
import { clipped, colours, said, wrapped } from './text.js';

export function promptOf(match: AnyMatch, view: GameView | null): string {
  if (match.status === 'waiting') {
    const { length } = match.awaited;
    const commands = [
      ...(maySeatComputer(match) ? ['computer'] : []),
      ...(match.you === null ? [] : ['cancel']),
      'quit',
    ];
    return `Waiting for ${length > 1 ? `${length} players` : 'a player'} (${commands.join(', ')})> `;
  }
  if (isWatching(match)) return 'Watching (quit)> ';
  if (match.legalMoves.length === 0) return 'Waiting (resign, help, quit)> ';
  return `Type ${view?.choices ?? ''} (or help)> `;
}

/** What goes before a prompt while the reader's bank is running. */
export function runningBank(match: AnyMatch): string {
  const { you, legalMoves } = match;
  const bank =
    you === null || legalMoves.length === 0 ? undefined : banksAt(match, Date.now())?.[you];
  return bank === undefined ? '' : `[${clockFace(bank)}] `;
}

export function commandsOf(match: AnyMatch, game?: GameInfo): string {
  const rules = game?.rules ? 'Type rules to read how to play. ' : '';
  if (isWatching(match)) return `${rules}Type quit to stop watching.`;
  const quit = 'or quit to leave the match for later.';
  if (match.status !== 'waiting')
    return `${rules}Type ${mayDraw(match) ? 'offer draw, ' : ''}resign to give up, ${quit}`;
  if (isInvited(match)) return `${rules}Type cancel to decline, ${quit}`;
  if (match.you !== match.host)
    return `${rules}Type cancel to back out. If you took an open seat, quit gives it back too, and later leaves the console but keeps the seat.`;
  return `${rules}${maySeatComputer(match) ? `${HOW_TO_SEAT_COMPUTER} ` : ''}Type cancel to withdraw, ${quit}`;
}

export const HOW_TO_SEAT_COMPUTER =
  'Type computer to give it the last open seat, or name a level and a seat too.';

export function aboutDraws(match: AnyMatch): string {
  if (!mayDraw(match)) return 'A draw cannot be agreed here.';
  if (match.drawOffers.some((seat) => seat === match.you)) return 'Your offer of a draw stands.';
  return match.drawOffers.length > 0
    ? 'To agree to the draw, type agree draw.'
    : 'To offer a draw, type offer draw.';
}

export function notUnderstood(answer: string, match: AnyMatch, view: GameView | null): string {
  const choices = match.legalMoves.length > 0 ? view?.choices : undefined;
  return choices
    ? `"${clipped(printable(answer), 20)}" is not a move. Type ${choices}.`
    : `${whyNoMove(match)} ${commandsOf(match)}`;
}

function whyNoMove(match: AnyMatch): string {
  if (match.status === 'waiting') return 'The match has not started.';
  return isWatching(match) ? 'You are only watching.' : 'It is not your turn.';
}

/** For a board that was cut short. Once the match has ended, nothing more can be typed. */
export const howToSeeAll = ({ result }: Pick<AnyMatch, 'result'>): string =>
  result ? 'gemfall replay shows it all' : 'type board to see it all';

/** The banks, unless the board has them. Without banks, the time to move if it is short enough to matter. */
export function clockLines(match: AnyMatch & Cast, view: GameView | null): string[] {
  const banks = banksAt(match, Date.now());
  if (!banks) {
    const left = Math.round((Date.parse(match.deadline ?? '') - Date.now()) / 1000);
    const matters = match.legalMoves.length > 0 && left <= 3600;
    return matters ? [`You have ${Math.max(0, left)} s to move.`] : [];
  }
  if (!view || view.hasRoster) return [];
  const faces = seatsFrom(match)
    .filter((seat) => match.seats[seat]?.type === 'player')
    .map((seat) => {
      const who = seat === match.you ? 'you' : clipped(nameOf(match, seat), 24);
      return `${who} ${clockFace(banks[seat] ?? 0)}`;
    });
  return wrapped(faces.join(' · '), 'Time: ');
}

export function drawLines(match: AnyMatch & Cast): string[] {
  const { drawOffers, you } = match;
  if (drawOffers.length === 0) return [];
  const isAsked = mayDraw(match) && drawOffers.every((seat) => seat !== you);
  const advice = isAsked ? ' Type agree draw, or play on.' : '';
  return said(`${theyDo(match, drawOffers, 'offer')} a draw.${advice}`).map((line) =>
    colours.yellow(line),
  );
}
