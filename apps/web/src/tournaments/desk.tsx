import type { JSX } from 'preact';
import { type GameInfo, isOver, type Tournament } from 'gemfall/client';
import { counted, outlookOf, partOf } from '#narration';
import { JoinForm } from '../decks/join-form.js';
import { reader } from '../session/index.js';
import { Refusal } from '../ui/refusal.js';
import { tournamentLink } from '../ui/route.js';
import { ShareLink } from '../ui/share-link.js';
import { useAction } from '../ui/use-action.js';
import { RemoveEntrant } from './remove-entrant.js';
import type { TournamentView } from './sheet.js';

const FORFEIT = 'Withdraw? You forfeit any match that you are playing, and cannot come back.';

export function cancelWarning({ status }: Pick<Tournament, 'status'>): string {
  const matches = 'Matches that have begun are played out, and no more start. ';
  return `${status === 'playing' ? matches : ''}That cannot be undone.`;
}

function startQuestion({ entrantCount }: Tournament, hasJoined: boolean): string {
  const question = `Start with ${counted(entrantCount, 'player')}? Entries close, and the clocks run at once.`;
  return hasJoined ? question : `You have not joined, so you will not play. ${question}`;
}

/** All that the reader can do about a tournament: as a newcomer, an entrant or its organiser. */
export function TournamentActions({
  game,
  ...view
}: TournamentView & { game: GameInfo }): JSX.Element | null {
  const { tournament, me } = view;
  const action = useAction();
  const { id, status, organiser } = tournament;
  if (isOver(tournament)) return null;

  const isOpen = status === 'open';
  const part = partOf(tournament, me);
  const organises = organiser.id === me;
  const outlook = outlookOf(tournament, me);
  const send = (order: 'start' | 'withdraw' | 'cancel'): void =>
    action.run(async () => (await reader()).tournaments[order](id));
  const start = (): void => {
    // With too few, the server refuses and says so.
    if (tournament.entrantCount < 2 || confirm(startQuestion(tournament, part === 'entered')))
      send('start');
  };
  return (
    <>
      {isOpen && <ShareLink label="Players join at" />}
      {isOpen && organises && (
        <div class="actions">
          <button class="button primary" aria-disabled={action.busy} onClick={start}>
            Start the tournament
          </button>
        </div>
      )}
      {isOpen && part === 'none' && (
        <JoinForm
          game={game}
          invitation={tournamentLink(id)}
          join={({ tournaments }, deck) => tournaments.join(id, { deck })}
        />
      )}
      {outlook !== null && <p role="status">{outlook}</p>}
      {part === 'entered' && (
        <p class="hint">
          This page takes you to each of your matches. On any other, a banner calls you.
        </p>
      )}
      {(part === 'entered' || organises) && (
        <div class="actions">
          {part === 'entered' && (
            <button
              class="button quiet"
              onClick={() => (isOpen || confirm(FORFEIT)) && send('withdraw')}
            >
              Withdraw
            </button>
          )}
          {organises && (
            <button
              class="button quiet"
              onClick={() =>
                confirm(`Cancel this tournament for everyone? ${cancelWarning(tournament)}`) &&
                send('cancel')
              }
            >
              Cancel the tournament
            </button>
          )}
        </div>
      )}
      <Refusal reason={action.refusal} />
      {organises && <RemoveEntrant {...view} />}
    </>
  );
}
