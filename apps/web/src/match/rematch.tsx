import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type AnyMatch, GemfallError, type RematchOffer } from 'gemfall/client';
import { occupantOf } from '#narration';
import { reader } from '../session/identity.js';
import { Refusal } from '../ui/refusal.js';
import { matchLink, openMatch } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { usePolling } from '../ui/use-polling.js';
import './rematch.css';

const POLL_MS = 1000;

const peopleIn = ({ seats }: AnyMatch): number =>
  seats.filter(({ type }) => type === 'player').length;

/** An offer of a rematch, and how far it has come. */
interface Offer extends RematchOffer {
  /** True if the reader made it, or has accepted it. */
  readonly agreed: boolean;
  /** How many people have yet to answer, while it waits. */
  readonly unanswered: number;
}

function answersTo({ awaited, you }: AnyMatch): Pick<Offer, 'agreed' | 'unanswered'> {
  return { agreed: awaited.every((seat) => seat !== you), unanswered: awaited.length };
}

async function readOffer(match: AnyMatch, signal: AbortSignal): Promise<Offer | null> {
  const client = await reader();
  const offer = await client.rematchOffer(match.id, { signal });
  if (!offer) return null;
  // Only among three or more can someone have accepted an offer that still waits.
  if (offer.status === 'waiting' && peopleIn(match) > 2)
    return { ...offer, ...answersTo(await client.read(offer.matchId, { signal })) };
  return { ...offer, agreed: offer.by === match.you, unanswered: 1 };
}

/**
 * The latest offer of a rematch, and a way to set it. When one that the player has agreed to starts,
 * it opens. It polls, because a browser has only six connections to a server for all its tabs.
 */
function useOffer(match: AnyMatch): [Offer | null, (offer: Offer) => void] {
  const [offer, setOffer] = useState<Offer | null>(null);
  const awaited = offer?.status === 'waiting' && offer.agreed ? offer.matchId : null;
  const isAlone = peopleIn(match) < 2;

  const read = async (signal: AbortSignal): Promise<void> => {
    // A hidden tab asks only if a clock may start for its player.
    if (isAlone || (document.hidden && awaited === null)) return;
    const latest = await readOffer(match, signal);
    signal.throwIfAborted();
    const accepted = latest?.status === 'playing' || latest?.status === 'finished';
    if (accepted && latest.matchId === awaited) openMatch({ id: awaited });
    else setOffer(latest);
  };
  // A change starts it afresh, so that an answer from before a press cannot undo the press.
  const inputs = [match.id, awaited, offer?.status];
  usePolling({ read, everyMs: POLL_MS, until: () => isAlone }, inputs);

  return [offer, setOffer];
}

/** The one other person, if there is just one. */
function onlyOtherIn(match: AnyMatch): string | null {
  const { seats, teams, you } = match;
  if (peopleIn(match) !== 2 || you === null) return null;
  const other = seats.findIndex(({ type }, seat) => type === 'player' && seat !== you);
  return teams[other] === teams[you] ? 'Your team-mate' : 'Your opponent';
}

function newsOf(
  { status, by, agreed, unanswered }: Offer,
  match: AnyMatch,
  offerer: string,
): string {
  const mine = by === match.you;
  const other = onlyOtherIn(match);
  switch (status) {
    case 'waiting': {
      if (!agreed) return `${offerer} offers a rematch. Play again?`;
      const answers = unanswered > 1 ? `${unanswered} answers` : 'an answer';
      return `Rematch ${mine ? 'offered' : 'accepted'}. Waiting for ${answers}…`;
    }
    case 'playing':
      return 'Your rematch is under way.';
    case 'finished':
      return 'You have played a rematch.';
    case 'declined':
      if (other === null) return 'The rematch was declined.';
      return `${mine ? other : 'You'} declined the rematch.`;
    case 'withdrawn':
      return mine ? 'You withdrew your offer.' : `${offerer} withdrew the offer.`;
    case 'expired':
      return mine ? 'Your offer was not answered.' : `${offerer}'s offer has run out.`;
    case 'called-off':
      return 'Your rematch was called off.';
  }
}

function News({ offer, match }: { offer: Offer; match: AnyMatch }): JSX.Element {
  const link = matchLink(offer.matchId);
  const offerer = onlyOtherIn(match) ?? occupantOf(match, offer.by);
  if (offer.otherTerms)
    return (
      <>
        {offer.by === match.you ? 'You have offered' : `${offerer} offers`} a rematch on{' '}
        <a href={link}>other terms</a>.
      </>
    );
  const text = newsOf(offer, match, offerer);
  return offer.status === 'playing' ? <a href={link}>{text}</a> : <>{text}</>;
}

/** Play again, beside the ending's other actions, and what has become of an offer. */
export function Rematch({
  match,
  children,
}: {
  match: AnyMatch;
  children: ComponentChildren;
}): JSX.Element {
  const action = useAction();
  const [offer, setOffer] = useOffer(match);
  const waits = offer?.status === 'waiting';

  const playAgain = async (): Promise<void> => {
    const next = await (await reader()).rematch(match.id);
    const hostId = next.seats[next.host]?.id;
    const by = match.seats.findIndex(({ id }) => id === hostId);
    if (next.status === 'waiting')
      setOffer({ matchId: next.id, by, status: 'waiting', ...answersTo(next) });
    else if (next.status !== 'cancelled') openMatch(next);
  };
  const refuse = async ({ matchId }: RematchOffer): Promise<void> => {
    try {
      await (await reader()).cancel(matchId);
    } catch (error) {
      // Somebody else was quicker, and the next look at the offer says what they did.
      if (!(error instanceof GemfallError && error.status === 409)) throw error;
    }
  };

  return (
    <div class="rematch">
      <div class="actions">
        <button
          class="button primary"
          aria-disabled={waits && offer.agreed && !offer.otherTerms}
          // The offer's own page shows its terms before anyone joins.
          onClick={() =>
            offer?.otherTerms ? openMatch({ id: offer.matchId }) : action.run(playAgain)
          }
        >
          Play again
        </button>
        {children}
      </div>
      {peopleIn(match) > 1 && (
        <div class={waits ? 'offer waits' : 'offer'}>
          <p role="status">
            {offer ? (
              <News offer={offer} match={match} />
            ) : (
              'A rematch is played on the same terms.'
            )}
          </p>
          {waits && (
            <button class="button quiet" onClick={() => action.run(() => refuse(offer))}>
              {offer.agreed ? 'Withdraw' : 'Decline'}
            </button>
          )}
        </div>
      )}
      <Refusal reason={action.refusal} />
    </div>
  );
}
