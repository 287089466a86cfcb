import './ratings.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, Schemas } from 'gemfall/client';
import { personCalled, PROVISIONAL_HINT, ratingText } from '#narration';
import { useIdentity } from '../identity/use-identity.js';
import { reader } from '../session/identity.js';
import { isOff } from '../site/use-game.js';
import { Refusal } from '../ui/refusal.js';
import { leaderboardLink, playerLink } from '../ui/route.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';

type Board = Schemas['Leaderboard'];

function Ranking({ game, first }: { game: string; first: Board }): JSX.Element {
  const [{ items, next }, setBoard] = useState(first);
  const me = useIdentity();
  const action = useAction();
  if (items.length === 0)
    return <p class="hint">Nobody has a rating yet. Play a person to be the first.</p>;

  const showMore = async (cursor: string): Promise<void> => {
    const page = await (await reader()).ratings.leaderboard(game, { cursor });
    setBoard({ items: [...items, ...page.items], next: page.next });
  };
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            {['Rank', 'Player', 'Rating', 'Matches'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((entry) => (
            <tr key={entry.rank} aria-current={me?.type === 'player' && me.id === entry.playerId}>
              <td>{entry.rank}</td>
              <th scope="row">
                <a href={playerLink(entry.playerId)}>
                  <bdi>{personCalled(entry.name)}</bdi>
                </a>
              </th>
              <td>
                {ratingText(entry)} <small>±{Math.round(entry.deviation)}</small>
              </td>
              <td>{entry.matches}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {next !== null && (
        <button class="button quiet" onClick={() => action.run(() => showMore(next))}>
          Show more
        </button>
      )}
      <Refusal reason={action.refusal} />
      <p class="hint">Ranked by rating less twice its ± margin. {PROVISIONAL_HINT}</p>
    </>
  );
}

/** Without an id, or for a game that is off, it shows the first game's. */
export function LeaderboardPage({
  id,
  games,
}: {
  id: string;
  games: readonly GameInfo[];
}): JSX.Element {
  const game = id === '' || isOff(games, id) ? (games[0]?.id ?? '') : id;
  const { value, error } = useLoad(async () => (await reader()).ratings.leaderboard(game), [game]);
  useTitle('Leaderboards');
  return (
    <div class="ratings-page">
      <h1>Leaderboards</h1>
      <nav class="game-tabs" aria-label="Games">
        {games.map((one) => (
          <a key={one.id} href={leaderboardLink(one.id)} aria-current={one.id === game && 'page'}>
            {one.name}
          </a>
        ))}
      </nav>
      <section class="panel" aria-label="Ranking">
        {value && <Ranking game={game} first={value} />}
        {!value && error === undefined && <p class="hint">Loading…</p>}
        <Refusal reason={error ?? null} />
      </section>
    </div>
  );
}
