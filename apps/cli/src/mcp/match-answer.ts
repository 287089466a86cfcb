// A match as short text, for a model that is shown nothing else.
import { type AnyEvent, type AnyMatch, type GameInfo, isOver, type Verdict } from '#client';
import { explain } from '#games';
import {
  banksAt,
  type Cast,
  castOf,
  changeText,
  hasLeft,
  isWorthRanking,
  leaversIn,
  lengthOf,
  listed,
  matchResult,
  narrate,
  type Narrator,
  placingsOf,
  teamCalled,
  termsOf,
  whyUnchanged,
} from '#narration';
import { presenterOf } from '../games/presenters.js';
import { isInvited } from '../play/standing.js';
import type { Presenter } from '../views/presenter.js';
import { checksIn, inBrief } from '../views/verdict-at-end.js';
import { rulesLines, seatLine, standingOf } from './descriptions.js';
import { ABOUT_FIELDS, ABOUT_QUOTES, quoted, quotedJson, quotedLines } from './quoting.js';
import type { Answer, Call } from './session.js';

/** In characters. */
const MOST_BOARD = 12_000;
const MOST_MOVES = 6000;
const MOST_HISTORY = 20_000;

/** Far more than it takes to fill the history. */
const EVENTS_READ = 10_000;
/** Ratings follow the end of a match by a fraction of a second. */
const RATINGS_WAIT_SECONDS = 3;

interface Extent {
  /** With the rules, terms and moves even if they have been given, since a model may have lost them. */
  readonly inFull?: boolean;
  readonly skipMoves?: number;
}

export async function answerWith(call: Call, read: AnyMatch, extent: Extent = {}): Promise<Answer> {
  const since = extent.inFull ? undefined : call.lastShown(read.id);
  const [game, presenter, events, { match, ratingLines }] = await Promise.all([
    call.gameOf(read.game),
    presenterOf(read.game),
    eventsSince(call, read, since ?? 0),
    withRating(call, read),
  ]);
  const { narrator } = presenter;
  const cast = namelessCast(match, game);
  const isFirst = since === undefined;
  const hasJustStarted = events?.some(({ type }) => type === 'MatchStarted');
  const sections = [
    [heading(match), `${ABOUT_QUOTES} ${ABOUT_FIELDS}`],
    isFirst && game ? rulesLines(game) : [],
    isFirst && game ? ['Terms:', quoted(termsOf(match, game, narrator).join('; '))] : [],
    isFirst || hasJustStarted || match.status === 'waiting' ? seatLines(match, game) : [],
    match.status === 'waiting' ? [] : historyLines(events, cast, narrator, since),
    boardLines(call, match, game),
    moveLines(match, game, presenter, extent.skipMoves ?? 0),
    [...resultLines(match, cast), ...ratingLines],
    await proofLines(call, match),
    [...drawLines(match), `Next: ${nextStep(match)}`],
  ];
  const lines = sections.flatMap((section) => (section.length > 0 ? ['', ...section] : []));
  return { lines: lines.slice(1), match };
}

/** After a wait in which nothing happened, there is nothing to say again. */
export function stillWaiting(match: AnyMatch): Answer {
  return {
    lines: [heading(match), ABOUT_FIELDS, 'Nothing has changed.', `Next: ${nextStep(match)}`],
    match,
  };
}

/** Sentences then hold no player's name, and call the seats as the board and the moves do. */
function namelessCast(match: AnyMatch, game: GameInfo | undefined): Cast {
  const seats = match.seats.map(
    (holder, seat) => ({ id: holder.id, type: 'player', name: `Seat ${seat}` }) as const,
  );
  return { ...castOf(match, game), seats };
}

function heading(match: AnyMatch): string {
  const { id, game, version, you } = match;
  const seat = you === null ? 'You have no seat' : `You are seat ${you}`;
  return `Match ${id} of ${game}, version ${version}: ${standingOf(match)}. ${seat}.`;
}

function seatLines(match: AnyMatch, game: GameInfo | undefined): string[] {
  const lines = match.seats.map((holder, seat) => {
    const notes = [
      seat === match.you ? 'you' : null,
      game?.seatNames?.[seat],
      teamCalled(match, seat),
      holder.type === 'player' && match.awaited.includes(seat) ? 'invited' : null,
      match.left.includes(seat) ? 'has left' : null,
    ].filter((note) => typeof note === 'string');
    return `Seat ${seat}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: ${seatLine(holder)}`;
  });
  const label = match.label ? [`Label: ${JSON.stringify(match.label)}`] : [];
  return ['Seats:', ...[...lines, ...label].map(quoted)];
}

/** Null if they cannot be read, which must not hide that a move was made. */
async function eventsSince(
  { client, signal }: Call,
  match: AnyMatch,
  since: number,
): Promise<AnyEvent[] | null> {
  if (match.status === 'waiting' || match.version <= since) return [];
  const after = Math.max(since, match.version - EVENTS_READ);
  const events = await client.events(match.id, { after, signal }).catch(() => null);
  return events && events.filter(({ version }) => version <= match.version);
}

function historyLines(
  events: readonly AnyEvent[] | null,
  cast: Cast,
  narrator: Narrator,
  since: number | undefined,
): string[] {
  if (!events) return ['The moves could not be read. get_match tries again.'];
  const leavers = events.flatMap(leaversIn);
  const left = (cast.left ?? []).filter((seat) => !leavers.includes(seat));
  const told = events.flatMap((event) => {
    const sentence =
      event.type === 'MatchEnded' ? null : narrate(event, { ...cast, left }, narrator);
    left.push(...leaversIn(event));
    return sentence === null ? [] : quoted(sentence);
  });
  const title = since === undefined ? 'Moves so far' : 'Moves since the last answer';
  if (told.length === 0) return [`${title}: none.`];
  let length = 0;
  const fitting = told.slice(
    told.findLastIndex((line) => (length += line.length + 1) > MOST_HISTORY) + 1,
  );
  const isWhole = fitting.length === told.length && events[0]?.version === (since ?? 0) + 1;
  return [`${title}, oldest first${isWhole ? '' : ' (the earliest are left out)'}:`, ...fitting];
}

function boardLines({ rulebook }: Call, match: AnyMatch, game: GameInfo | undefined): string[] {
  if (match.state === null) return [];
  // The server draws only games from a file. It leaves the others to those who have their rules.
  const rules = game?.builtIn ? rulebook.named(game.id) : undefined;
  const isSame = rules?.rulesVersion === game?.rulesVersion;
  const drawing = 'drawing' in match ? match.drawing : isSame ? rules?.draw?.(match.state) : null;
  return ['Board:', ...quotedLines(drawing ?? JSON.stringify(match.state), MOST_BOARD)];
}

function moveLines(
  match: AnyMatch,
  game: GameInfo | undefined,
  presenter: Presenter,
  skip: number,
): string[] {
  const { legalMoves } = match;
  if (legalMoves.length === 0) return [];
  const texts = 'moveTexts' in match ? match.moveTexts : null;
  const lines: string[] = [];
  let length = 0;
  for (const move of legalMoves.slice(skip)) {
    if (length >= MOST_MOVES) break;
    const text = texts?.[skip + lines.length] ?? presenter.wordsFor?.(move, match);
    const line = quotedJson(move, text !== undefined && saysMore(text, move) ? text : undefined);
    lines.push(line);
    length += line.length;
  }
  const more = legalMoves.length - skip - lines.length;
  return [
    game?.listsExamples
      ? 'Legal moves, only as examples. You may send any move that the rules allow:'
      : `Legal moves (${legalMoves.length}):`,
    ...lines,
    ...(more > 0
      ? [
          `${more} more are not shown. For those, call get_match with skipMoves ${skip + lines.length}.`,
        ]
      : []),
  ];
}

/** A game's words for a move are worth their tokens only if its JSON does not hold them all. */
function saysMore(text: string, move: object): boolean {
  const json = JSON.stringify(move).toLowerCase();
  return text
    .toLowerCase()
    .split(' ')
    .some((word) => !json.includes(word));
}

function resultLines(match: AnyMatch, cast: Cast): string[] {
  const { result } = match;
  if (!result) return [];
  const placings = placingsOf(result, match).map(
    ({ seat, rank, score }) =>
      `Rank ${rank}: seat ${seat}${score === undefined ? '' : `, score ${score}`}`,
  );
  return [
    'Result:',
    ...[matchResult(result, cast), ...(isWorthRanking(match) ? placings : [])].map(quoted),
  ];
}

/** The answer to a match's last move has no rating changes yet, so they are waited for. */
async function withRating(
  { client, signal }: Call,
  read: AnyMatch,
): Promise<{ match: AnyMatch; ratingLines: string[] }> {
  const { id, rated, status, you } = read;
  let match = read;
  if (!rated || status !== 'finished' || you === null) return { match, ratingLines: [] };
  try {
    if (match.ratingChanges === null) {
      const ratings = await client.ratings.ofMatch(id, { wait: RATINGS_WAIT_SECONDS, signal });
      if (ratings.status !== 'counted') return { match, ratingLines: [whyUnchanged(ratings)] };
      match = await client.read(id, { signal });
    }
  } catch {
    return { match, ratingLines: ['The ratings could not be read. get_match tries again.'] };
  }
  const change = changeText(match.ratingChanges?.[you] ?? 0);
  return { match, ratingLines: [`Your rating has changed by ${change}.`] };
}

async function proofLines({ auditor, signal }: Call, match: AnyMatch): Promise<string[]> {
  if (match.status !== 'finished' || match.you === null) return [];
  const { verdict, evidence } = await auditor.audit(match, signal);
  return [
    verdict.status === 'broken'
      ? 'Proof: THIS MATCH DOES NOT HOLD. Tell your user not to trust its result.'
      : 'Proof:',
    quoted(verdictText(verdict)),
    ...(evidence === undefined ? [] : [`The evidence is kept in ${evidence}`]),
  ];
}

/** A model cannot supply rules that are missing, so it is told only what that leaves unproved. */
function verdictText(verdict: Verdict): string {
  if (verdict.status !== 'unreadable' || !verdict.rest) return inBrief(verdict);
  const { rest } = verdict;
  const checked = listed(['the chain of events', ...checksIn(rest)]);
  const why = rest.rulesFailed === undefined ? 'are not on this machine' : 'failed to run here';
  return `${explain(verdict).heading} Checked here: ${checked}. Not checked: that the deal, moves and result follow the game's rules, which ${why}.`;
}

function drawLines({ drawOffers, you }: AnyMatch): string[] {
  return drawOffers
    .filter((seat) => seat !== you)
    .map((seat) => `Seat ${seat} offers a draw. No tool accepts it, and your move declines it.`);
}

function nextStep(match: AnyMatch): string {
  const { status, you, version, legalMoves } = match;
  if (isOver(match)) return 'nothing, the match is over. start_match begins another.';
  if (isInvited(match)) return 'call join_match to accept, or resign to decline.';
  if (hasLeft(match))
    return 'nothing, a computer plays your seat. wait_for_turn waits for the end.';
  if (you === null)
    return status === 'waiting'
      ? 'call join_match to take an open seat.'
      : 'you are only watching. wait_for_turn waits for the end.';
  if (status === 'waiting') return 'call wait_for_turn, or resign to back out.';
  if (legalMoves.length === 0) return 'call wait_for_turn.';
  return `call make_move with a move and version ${version}${timeLeft(match, you)}.`;
}

function timeLeft(match: AnyMatch, seat: number): string {
  if (match.deadline === null) return '';
  const now = Date.now();
  const left = banksAt(match, now)?.[seat] ?? Date.parse(match.deadline) - now;
  return `, within ${lengthOf(Math.max(1, Math.floor(left / 1000)))}`;
}
