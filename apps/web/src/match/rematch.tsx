import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AnyMatch, GemfallError, type RematchOffer, type Seat } from 'gemfall/client';
import { reader } from '../session/identity.js';
import { Refusal } from '../ui/refusal.js';
import { matchLink, openMatch } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { usePolling } from '../ui/use-polling.js';
import './rematch.css';

const POLL_MS = 1000;

function isBetweenPeople({ seats }: AnyMatch): boolean {
  return seats.every(({ type }) => type === 'player');
}

/**
 * The latest offer of a rematch, and a way to set it. When the player's own is accepted, the new
 * match opens. It polls, because a browser has only six connections to a server for all its tabs.
 */
function useOffer(match: AnyMatch): [RematchOffer | null, (offer: RematchOffer) => void] {
  const [offer, setOffer] = useState<RematchOffer | null>(null);
  const awaited = offer?.status === 'waiting' && offer.by === match.you ? offer.matchId : null;

  const read = async (signal: AbortSignal): Promise<void> => {
    // A hidden tab asks only if a clock may start for its player.
    if (!isBetweenPeople(match) || (document.hidden && awaited === null)) return;
    const latest = await (await reader()).rematchOffer(match.id, { signal });
    signal.throwIfAborted();
    const accepted = latest?.status === 'playing' || latest?.status === 'finished';
    if (accepted && latest.matchId === awaited) openMatch({ id: awaited });
    else setOffer(latest);
  };
  // A change starts it afresh, so that an answer from before a press cannot undo the press.
  const inputs = [match.id, awaited, offer?.status];
  usePolling({ read, everyMs: POLL_MS, until: () => !isBetweenPeople(match) }, inputs);

  return [offer, setOffer];
}

const NEWS: Record<RematchOffer['status'], { mine: string; theirs: string }> = {
  waiting: {
    mine: 'Rematch offered. Waiting for an answer…',
    theirs: 'Your opponent offers a rematch. Play again?',
  },
  playing: { mine: 'Your rematch is under way.', theirs: 'Your rematch is under way.' },
  finished: { mine: 'You have played a rematch.', theirs: 'You have played a rematch.' },
  declined: { mine: 'Your opponent declined the rematch.', theirs: 'You declined the rematch.' },
  withdrawn: { mine: 'You withdrew your offer.', theirs: 'Your opponent withdrew the offer.' },
  expired: { mine: 'Your offer was not answered.', theirs: "Your opponent's offer has run out." },
  'called-off': { mine: 'Your rematch was called off.', theirs: 'Your rematch was called off.' },
};

function News({ offer, mine }: { offer: RematchOffer; mine: boolean }): JSX.Element {
  const link = matchLink(offer.matchId);
  if (offer.otherTerms)
    return (
      <>
        {mine ? 'You have offered' : 'Your opponent offers'} a rematch on{' '}
        <a href={link}>other terms</a>.
      </>
    );
  const text = NEWS[offer.status][mine ? 'mine' : 'theirs'];
  return offer.status === 'playing' ? <a href={link}>{text}</a> : <>{text}</>;
}

/** Play again, beside the ending's other actions, and what has become of an offer. */
export function Rematch({
  match,
  you,
  children,
}: {
  match: AnyMatch;
  you: Seat;
  children: ComponentChildren;
}): JSX.Element {
  const action = useAction();
  const [offer, setOffer] = useOffer(match);
  const mine = offer?.by === you;
  const waits = offer?.status === 'waiting';

  const playAgain = async (): Promise<void> => {
    const next = await (await reader()).rematch(match.id);
    if (next.status === 'waiting') setOffer({ matchId: next.id, by: you, status: 'waiting' });
    else if (next.status !== 'cancelled') openMatch(next);
  };
  const refuse = async ({ matchId }: RematchOffer): Promise<void> => {
    try {
      await (await reader()).cancel(matchId);
    } catch (error) {
      // The opponent was quicker, and the next look at the offer says what they did.
      if (!(error instanceof GemfallError && error.status === 409)) throw error;
    }
  };

  return (
    <div class="rematch">
      <div class="actions">
        <button
          class="button primary"
          aria-disabled={waits && mine && !offer.otherTerms}
          // The offer's own page shows its terms before anyone joins.
          onClick={() =>
            offer?.otherTerms ? openMatch({ id: offer.matchId }) : action.run(playAgain)
          }
        >
          Play again
        </button>
        {children}
      </div>
      {isBetweenPeople(match) && (
        <div class={waits ? 'offer waits' : 'offer'}>
          <p role="status">
            {offer ? <News offer={offer} mine={mine} /> : 'A rematch is played on the same terms.'}
          </p>
          {waits && (
            <button class="button quiet" onClick={() => action.run(() => refuse(offer))}>
              {mine ? 'Withdraw' : 'Decline'}
            </button>
          )}
        </div>
      )}
      <Refusal reason={action.refusal} />
    </div>
  );
}
