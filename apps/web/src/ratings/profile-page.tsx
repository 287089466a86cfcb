import './ratings.css';
import type { JSX } from 'preact';
import type { GameInfo } from 'gemfall/client';
import { personCalled } from '#narration';
import { pastMatchesOf } from '../home/lists.js';
import { MatchList } from '../home/match-list.js';
import { useIdentity } from '../identity/use-identity.js';
import { player, reader } from '../session/index.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { Pending } from '../ui/pending.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';
import { GameRating } from './game-rating.js';

interface Props {
  readonly id: string;
  readonly games: readonly GameInfo[];
}

function Profile({ id, games }: Props): JSX.Element {
  const { value, error } = useLoad(async () => (await reader()).player(id), [id]);
  const name = value && personCalled(value.name);
  useTitle(name);
  if (!value) return <Pending error={error} />;

  const rated = Object.entries(value.ratings).filter(([, { matches }]) => matches > 0);
  return (
    <div class="ratings-page">
      <h1>
        <bdi>{name}</bdi>
      </h1>
      {rated.length === 0 && <p class="hint">No rating yet. A match against a person gives one.</p>}
      <div class="lists">
        {rated.map(([game, held]) => (
          <GameRating
            key={game}
            playerId={id}
            game={game}
            name={games.find((one) => one.id === game)?.name ?? game.replaceAll('-', ' ')}
            held={held}
          />
        ))}
        <MatchList
          title="Past matches"
          empty="None that you may see."
          list={pastMatchesOf(id)}
          games={games}
        />
      </div>
    </div>
  );
}

export function ProfilePage(props: Props): JSX.Element {
  const me = useIdentity();
  const action = useAction();
  if (!me) return <Pending />;
  if (me.type === 'player') return <Profile key={me.id} {...props} />;
  return (
    <Notice heading="Profiles are shown to players">
      <p>Sign in above, or go on as a guest.</p>
      <div class="actions">
        <button class="button" onClick={() => action.run(player)}>
          Go on as a guest
        </button>
        <BackToStart />
      </div>
      <Refusal reason={action.refusal} />
    </Notice>
  );
}
