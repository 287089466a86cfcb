import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { AnyEvent, AnyMatch, GameInfo, GemfallClient, Seat } from 'gemfall/client';
import { occupantOf, subjectOf, termsOf } from '#narration';
import { JoinForm } from '../decks/join-form.js';
import { presenterOf } from '../games/presenters.js';
import { hasOpenSeat, mayJoin } from '../gate/admission.js';
import { CameTooLate, type EarlyCommand } from '../gate/gate.js';
import { seatsTaken } from '../home/standing.js';
import { BackToTournament } from '../tournaments/tournament-bar.js';
import { containDoubleClick } from '../ui/modal.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { isRefusal, Refusal } from '../ui/refusal.js';
import { matchLink, replayLink } from '../ui/route.js';
import { ShareLink } from '../ui/share-link.js';
import { useAction } from '../ui/use-action.js';
import { SeatList } from './seat-list.js';
import { useComputers } from './use-computers.js';

interface WaitingProps {
  readonly match: AnyMatch;
  readonly game: GameInfo;
  readonly client: GemfallClient<AnyMatch>;
  /** The events that led here. */
  readonly log: readonly AnyEvent[];
}

/** An erasure leaves a player's invitations in their name, so the log cannot say that they chose to. */
function leaving(match: AnyMatch, seat: Seat, verb: string): string {
  return match.seats[seat]?.name === 'Deleted player'
    ? 'The invitation no longer stands, and one of its players has been deleted.'
    : `${subjectOf(match, seat)} ${verb} the invitation.`;
}

/** Only the log tells a seat that was open from one that was kept for whoever now holds it. */
const seatsAtFirst = (log: readonly AnyEvent[]): AnyMatch['seats'][number][] =>
  log.flatMap((event) => (event.type === 'MatchCreated' ? event.data.seats : []));

/** Only the log holds the reason. */
function whyCancelled(match: AnyMatch, log: readonly AnyEvent[]): string {
  const last = log.find((event) => event.type === 'MatchCancelled');
  if (!last) return '';
  // The event names a seat only where there were several guests.
  const guest =
    last.data.seat ??
    seatsAtFirst(log).findIndex(({ type }, seat) => type === 'player' && seat !== match.host);
  return {
    withdrawn: leaving(match, match.host, 'withdrew'),
    declined: leaving(match, guest, 'declined'),
    expired: 'The invitation expired, since it was not taken up within a day.',
    'called-off': `${match.tournamentId ? 'It was called off' : 'Whoever runs this server called it off'}. Nobody wins, and it is not rated.`,
    'game-fault':
      'A fault in the game left a player no move that works, so the match was called off. Nobody wins, and it is not rated.',
  }[last.data.reason];
}

function Cancelled({ match, log }: WaitingProps): JSX.Element {
  return (
    <Notice heading="This match was cancelled" crystal={match.id}>
      <p role="status">{whyCancelled(match, log)}</p>
      <div class="actions">
        {match.tournamentId ? (
          <BackToTournament id={match.tournamentId} />
        ) : (
          <BackToStart label="Find another match" />
        )}
        <a class="button" href={replayLink(match.id)}>
          Replay
        </a>
      </div>
    </Notice>
  );
}

const LISTED = 'It is also listed under open matches. Seats go to the first who join.';
const UNLISTED = 'Only someone with this link can join. Seats go to the first who do.';

/** It does not count the seats, since a heading that grew or shrank would move all below it. */
function headingOf(match: AnyMatch): string {
  const {
    seats,
    awaited: [last = 0],
    host,
  } = match;
  if (mayJoin(match)) return `${occupantOf(match, host)} invites you to play`;
  if (seats.length > 2) return 'Waiting for the others';
  return `Waiting for ${hasOpenSeat(match) ? 'an opponent' : occupantOf(match, last)}`;
}

const WAYS_OUT = {
  cancel: 'Cancel the match',
  decline: 'Decline',
  'give-back': 'Give the seat back',
};

function wayOutOf({ you, host }: AnyMatch, log: readonly AnyEvent[]): keyof typeof WAYS_OUT | null {
  if (you === null) return null;
  if (you === host) return 'cancel';
  return seatsAtFirst(log)[you]?.type === 'open' ? 'give-back' : 'decline';
}

/** How the reader takes a seat, or gets out of the one they have. */
function OwnSeat({ match, game, client, log }: WaitingProps): JSX.Element {
  const action = useAction();
  const cameTooLate = useContext(CameTooLate);
  const refused = (command: EarlyCommand) => (error: unknown) => {
    if (isRefusal(error, 'seat-taken', 'match-over')) cameTooLate(command);
    throw error;
  };
  const wayOut = wayOutOf(match, log);
  return (
    // Joining and giving the seat back take each other's place.
    <div class="own-seat" onClickCapture={containDoubleClick}>
      {mayJoin(match) && (
        <JoinForm
          game={game}
          invitation={matchLink(match.id)}
          join={(joiner, deck) =>
            joiner.join(match.id, { deck, shown: match }).catch(refused('join'))
          }
        />
      )}
      {match.you === null && !mayJoin(match) && (
        <p role="alert">No seat is open. The rest are kept for invited players.</p>
      )}
      {wayOut ? (
        <button
          class="button quiet"
          onClick={() => action.run(() => client.cancel(match.id).catch(refused(wayOut)))}
        >
          {WAYS_OUT[wayOut]}
        </button>
      ) : (
        <BackToStart />
      )}
      {wayOut === 'decline' && match.seats.length > 2 && (
        <p class="hint">If you decline, the match is cancelled for everyone.</p>
      )}
      <Refusal reason={action.refusal} />
    </div>
  );
}

function Gathering(props: WaitingProps): JSX.Element {
  const { match, game, client, log } = props;
  const action = useAction();
  const computers = useComputers(match, game, client);
  const { narrator, HowToPlay } = presenterOf(game.id);
  const isHost = match.you === match.host;
  // What the host is shown goes by these, so that it stays while they fill.
  const offered = seatsAtFirst(log).filter(({ type }) => type === 'open');
  return (
    <Notice heading={headingOf(match)} crystal={match.id}>
      <h2>{game.name}</h2>
      <ul class="terms" aria-label="Terms">
        {termsOf(match, game, narrator).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      {isHost && (
        <ShareLink label={`Send your ${match.seats.length > 2 ? 'friends' : 'friend'} this link`} />
      )}
      {isHost && offered.length > 0 && (
        <p class="hint">{offered.some(({ listed = true }) => listed) ? LISTED : UNLISTED}</p>
      )}
      {/* Above the seats, which may fill a phone's screen. */}
      {!isHost && <OwnSeat {...props} />}
      <p role="status">{seatsTaken(match)}</p>
      <SeatList
        match={match}
        game={game}
        onComputer={isHost ? (seat) => action.run(() => computers.give(seat)) : undefined}
      />
      {isHost && offered.length > 0 && (
        <div class="choices">
          {computers.fields}
          {offered.length > 1 && (
            <button
              class="button"
              aria-disabled={action.busy || !hasOpenSeat(match)}
              onClick={() => action.run(computers.giveAll)}
            >
              Fill with computers
            </button>
          )}
          <p class="hint">A match with a computer in it is not rated.</p>
        </div>
      )}
      {isHost && <OwnSeat {...props} />}
      <Refusal reason={action.refusal} />
      {HowToPlay && <HowToPlay game={game} />}
    </Notice>
  );
}

/** A match that has not started: waiting for its seats to be taken, or cancelled. */
export function Waiting(props: WaitingProps): JSX.Element {
  return props.match.status === 'cancelled' ? <Cancelled {...props} /> : <Gathering {...props} />;
}
