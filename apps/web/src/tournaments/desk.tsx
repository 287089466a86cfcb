import type { JSX } from 'preact';
import type { GameInfo } from 'gemfall/client';
import { outlookOf, partOf } from '#narration';
import { JoinForm } from '../decks/join-form.js';
import { reader } from '../session/index.js';
import { Refusal } from '../ui/refusal.js';
import { tournamentLink } from '../ui/route.js';
import { ShareLink } from '../ui/share-link.js';
import { useAction } from '../ui/use-action.js';
import type { Sheet } from './sheet.js';

const FORFEIT = 'Withdraw? You forfeit any match that you are playing, and cannot come back.';
const CANCEL = 'Cancel this tournament for everyone? That cannot be undone.';

/** All that the reader can do about a tournament: as a newcomer, an entrant or its organiser. */
export function Desk({ tournament, me, game }: Sheet & { game: GameInfo }): JSX.Element | null {
  const action = useAction();
  const { id, status, organiser } = tournament;
  if (status === 'finished' || status === 'cancelled') return null;

  const isOpen = status === 'open';
  const part = partOf(tournament, me);
  const organises = organiser.id === me;
  const outlook = outlookOf(tournament, me);
  const send = (order: 'start' | 'withdraw' | 'cancel'): void =>
    action.run(async () => (await reader()).tournaments[order](id));
  return (
    <>
      {isOpen && <ShareLink label="Players join at" />}
      {isOpen && organises && (
        <div class="actions">
          <button class="button primary" aria-disabled={action.busy} onClick={() => send('start')}>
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
        <p class="hint">Keep this page open, and it takes you to each of your matches.</p>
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
            <button class="button quiet" onClick={() => confirm(CANCEL) && send('cancel')}>
              Cancel the tournament
            </button>
          )}
        </div>
      )}
      <Refusal reason={action.refusal} />
    </>
  );
}
