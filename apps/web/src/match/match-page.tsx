import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo, GemfallClient, Move } from 'gemfall/client';
import { Table } from '../games/table.js';
import { useAction } from '../use-action.js';
import { Pending } from '../pending.js';
import { reasonOf, Refusal } from '../refusal.js';
import { readLinked } from '../session.js';
import { Account } from './account.js';
import { Ending } from './ending.js';
import { follow, type Scene } from './follow.js';
import { ShareLink } from './share-link.js';
import { Status } from './status.js';
import { Waiting } from './waiting.js';

function useScene(id: string): { live?: Scene & { client: GemfallClient }; error?: string } {
  const [state, setState] = useState<ReturnType<typeof useScene>>({});
  useEffect(() => {
    const leaving = new AbortController();
    readLinked(id)
      .then(({ client, match }) =>
        follow(client, match, (scene) => setState({ live: { ...scene, client } }), leaving.signal),
      )
      .catch((error: unknown) => setState({ error: reasonOf(error) }));
    return () => leaving.abort();
  }, [id]);
  return state;
}

export function MatchPage({ id, games }: { id: string; games: readonly GameInfo[] }): JSX.Element {
  const { live, error } = useScene(id);
  const action = useAction();
  // A move is answered before its scene arrives. Until then the old scene must offer no other.
  const [movedTo, setMovedTo] = useState(0);
  const myTurn =
    live !== undefined && live.match.legalMoves.length > 0 && live.match.version >= movedTo;
  useEffect(() => void (document.title = myTurn ? 'Your turn · Gemfall' : 'Gemfall'), [myTurn]);

  const game = games.find((one) => one.id === live?.match.game);
  if (!live || !game) return <Pending error={error} />;
  const { client, match, log } = live;
  if (match.state === null) return <Waiting match={match} game={game} client={client} />;

  const move = (chosen: Move): void =>
    action.run(async () => setMovedTo((await client.move(id, chosen)).version));
  const resign = (): void => {
    if (confirm('Resign this match?')) action.run(() => client.resign(id));
  };
  return (
    <div class="match">
      <h1 class="unseen">{game.name}</h1>
      <div class="stage">
        {match.result ? (
          <Ending match={match} result={match.result} />
        ) : (
          <Status scene={live} myTurn={myTurn} />
        )}
        <Refusal reason={action.refusal} />
        <Table match={match} game={game} onMove={myTurn && !action.busy ? move : undefined} />
      </div>
      <aside>
        <Account match={match} log={log} />
        {match.visibility === 'public' && <ShareLink label="Anyone can watch at" />}
        {match.you !== null && !match.result && (
          <button class="button quiet" onClick={resign}>
            Resign
          </button>
        )}
      </aside>
    </div>
  );
}
