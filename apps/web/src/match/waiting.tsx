import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, GemfallClient, Match } from 'gemfall/client';
import { nameOf } from '#narration';
import { Crystal } from '../art/crystal.js';
import { useAction } from '../use-action.js';
import { Refusal } from '../refusal.js';
import { player } from '../session.js';
import { ShareLink } from './share-link.js';
import { timeLeft } from './status.js';

/** What a player who joins is agreeing to. */
function termsOf(match: Match, { decks }: GameInfo): string[] {
  const clock = `${timeLeft(match.turnSeconds * 1000)} a turn`;
  if (match.game !== 'gwent') return [`${match.options.rounds ?? ''} rounds`, clock];
  const names = match.options.decks?.map(
    (list) =>
      decks.find(({ cards }) => JSON.stringify(cards) === JSON.stringify(list))?.id ?? 'custom',
  );
  return [`${[...new Set(names)].join(' against ')} deck`, clock];
}

/** A match that has not started: waiting for its second player, or cancelled. */
export function Waiting({
  match,
  game,
  client,
}: {
  match: Match;
  game: GameInfo;
  client: GemfallClient;
}): JSX.Element {
  const action = useAction();
  const [name, setName] = useState('');
  const isOpen = match.seats[1].type === 'open';
  const mayJoin = match.status === 'waiting' && (isOpen ? match.you === null : match.you === 1);

  const join = (event: Event): void => {
    event.preventDefault();
    action.run(async () => {
      await (await player(name)).join(match.id);
      // A visitor who has just become a player has to read the match again, as that player.
      if (match.visibility === 'public') location.reload();
    });
  };

  const waitingFor = isOpen ? 'an opponent' : nameOf(match, 1);
  const heading = mayJoin ? `${nameOf(match, 0)} invites you to play` : `Waiting for ${waitingFor}`;
  return (
    <section class="panel notice">
      <Crystal name={match.id} />
      <h1>{match.status === 'cancelled' ? 'This match was cancelled' : heading}</h1>
      <p class="hint">{[game.name, ...termsOf(match, game)].join(' · ')}</p>
      {match.status === 'waiting' && match.you === 0 && (
        <>
          <ShareLink label="Send your friend this link" />
          {isOpen && (
            <p class="hint">
              It is also listed under open matches. The first to join takes the seat.
            </p>
          )}
        </>
      )}
      {mayJoin && (
        <form class="share" onSubmit={join}>
          <label>
            Your name (optional)
            <input
              value={name}
              maxLength={40}
              onInput={({ currentTarget }) => setName(currentTarget.value)}
            />
          </label>
          <button class="button primary">Join</button>
        </form>
      )}
      <Refusal reason={action.refusal} />
      {match.status === 'waiting' && match.you !== null ? (
        <button class="button quiet" onClick={() => action.run(() => client.cancel(match.id))}>
          {match.you === 0 ? 'Cancel the match' : 'Decline'}
        </button>
      ) : (
        <a href="#/">Back to the start</a>
      )}
    </section>
  );
}
