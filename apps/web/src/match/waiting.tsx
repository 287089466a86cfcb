import type { JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { GameInfo, GemfallClient, AnyMatch } from 'gemfall/client';
import { nameOf, termsOf } from '#narration';
import { JoinForm } from '../decks/join-form.js';
import { presenterOf } from '../games/presenters.js';
import { Recheck } from '../gate/gate.js';
import { mayJoin } from '../gate/invitations.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { Refusal } from '../ui/refusal.js';
import { matchLink } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { Cancelled } from './cancelled.js';
import { ShareLink } from '../ui/share-link.js';

interface Props {
  readonly match: AnyMatch;
  readonly game: GameInfo;
  readonly client: GemfallClient<AnyMatch>;
}

function TakeSeat({ match, game }: Omit<Props, 'client'>): JSX.Element {
  const { id } = match;
  const recheck = useContext(Recheck);
  // The form goes when the seat does, and the gate says so if it went to someone else.
  useEffect(() => recheck, []);
  return (
    <JoinForm
      game={game}
      invitation={matchLink(id)}
      join={(client, deck) => client.join(id, { deck, shown: match }).finally(recheck)}
    />
  );
}

/** A match that has not started: waiting for its second player, or cancelled. */
export function Waiting({ match, game, client }: Props): JSX.Element {
  const action = useAction();
  if (match.status === 'cancelled') return <Cancelled match={match} client={client} />;

  const isOpen = match.seats[1].type === 'open';
  const heading = mayJoin(match)
    ? `${nameOf(match, 0)} invites you to play`
    : `Waiting for ${isOpen ? 'an opponent' : nameOf(match, 1)}`;
  return (
    <Notice heading={heading} crystal={match.id}>
      <h2>{game.name}</h2>
      <ul class="terms" aria-label="Terms">
        {termsOf(match, game, presenterOf(game.id).narrator).map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      {match.you === 0 && <ShareLink label="Send your friend this link" />}
      {match.you === 0 && isOpen && (
        <p class="hint">It is also listed under open matches. The first to join takes the seat.</p>
      )}
      {mayJoin(match) && <TakeSeat match={match} game={game} />}
      <Refusal reason={action.refusal} />
      {match.you === null ? (
        <BackToStart />
      ) : (
        <button class="button quiet" onClick={() => action.run(() => client.cancel(match.id))}>
          {match.you === 0 ? 'Cancel the match' : 'Decline'}
        </button>
      )}
    </Notice>
  );
}
