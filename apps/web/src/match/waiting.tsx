import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameInfo, GemfallClient, AnyMatch } from 'gemfall/client';
import { nameOf, termsOf } from '#narration';
import { JoinForm } from '../decks/join-form.js';
import { presenterOf } from '../games/presenters.js';
import { mayJoin } from '../gate/admission.js';
import { CameTooLate } from '../gate/gate.js';
import type { EarlyCommand } from '../gate/too-late.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { isRefusal, Refusal } from '../ui/refusal.js';
import { matchLink } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { Cancelled } from './cancelled.js';
import { ShareLink } from '../ui/share-link.js';

interface Props {
  readonly match: AnyMatch;
  readonly game: GameInfo;
  readonly client: GemfallClient<AnyMatch>;
}

const LISTED = 'It is also listed under open matches. The first to join takes the seat.';
const UNLISTED = 'Only someone with this link can join. The first to do so takes the seat.';

/** A match that has not started: waiting for its second player, or cancelled. */
export function Waiting({ match, game, client }: Props): JSX.Element {
  const action = useAction();
  const cameTooLate = useContext(CameTooLate);
  if (match.status === 'cancelled') return <Cancelled match={match} client={client} />;

  const refused = (command: EarlyCommand) => (error: unknown) => {
    if (isRefusal(error, 'seat-taken', 'match-over')) cameTooLate(command);
    throw error;
  };
  const cancel = (): void => action.run(() => client.cancel(match.id).catch(refused('cancel')));
  const { type, listed = true } = match.seats[1];
  const isOpen = type === 'open';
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
      {match.you === 0 && isOpen && <p class="hint">{listed ? LISTED : UNLISTED}</p>}
      {mayJoin(match) && (
        <JoinForm
          game={game}
          invitation={matchLink(match.id)}
          join={(joiner, deck) =>
            joiner.join(match.id, { deck, shown: match }).catch(refused('join'))
          }
        />
      )}
      <Refusal reason={action.refusal} />
      {match.you === null ? (
        <BackToStart />
      ) : (
        <button class="button quiet" onClick={cancel}>
          {match.you === 0 ? 'Cancel the match' : 'Decline'}
        </button>
      )}
    </Notice>
  );
}
