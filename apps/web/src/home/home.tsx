import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo, GemfallClient, MatchSummary, Schemas } from 'gemfall/client';
import { Crystal } from '../art/crystal.js';
import { useAction } from '../use-action.js';
import { useLoad } from '../use-load.js';
import { Refusal } from '../refusal.js';
import { client, player, profile, reader } from '../session.js';
import { MatchList } from './match-list.js';
import { NewMatch } from './new-match.js';
import { TokenForm } from './token-form.js';

const REFRESH_MS = 4000;

interface Lobby {
  readonly me: Schemas['PlayerProfile'] | null;
  readonly mine: readonly MatchSummary[];
  readonly open: readonly MatchSummary[];
  readonly live: readonly MatchSummary[];
}

/** Every match that is not over comes first, however old, and then the latest that are. */
async function myMatches(caller: GemfallClient): Promise<MatchSummary[]> {
  const pages = await Promise.all([
    caller.list({ status: 'playing' }),
    caller.list({ status: 'waiting' }),
    caller.list({ status: 'finished', limit: 10 }),
  ]);
  return pages.flatMap(({ items }) => items);
}

async function loadLobby(): Promise<Lobby> {
  const [me, caller] = [await profile(), await reader()];
  const [mine, open, live] = await Promise.all([
    me && myMatches(caller),
    // Someone with no token is shown only those open matches that are public.
    me
      ? caller.list({ scope: 'open', limit: 20 })
      : client().list({ scope: 'public', status: 'waiting', limit: 20 }),
    caller.list({ scope: 'public', status: 'playing', limit: 10 }),
  ]);
  const joinable = open.items.filter(({ you, seats }) => you === null && seats[1].type === 'open');
  return {
    me,
    mine: mine ?? [],
    open: joinable,
    live: live.items.filter(({ you }) => you === null),
  };
}

export function Home({ games }: { games: readonly GameInfo[] }): JSX.Element {
  const [tick, setTick] = useState(0);
  const refresh = (): void => setTick((count) => count + 1);
  const action = useAction();
  const lobby = useLoad(loadLobby, [tick]);
  useEffect(() => {
    document.title = 'Gemfall';
    const timer = setTimeout(refresh, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [lobby]);
  const { me = null, mine, open, live = [] } = lobby.value ?? {};

  return (
    <div class="home">
      <section class="hero">
        <div class="shower">
          {['Opal', 'Ruby', 'Jade', 'Topaz', 'Beryl'].map((name) => (
            <Crystal key={name} name={name} />
          ))}
        </div>
        <h1>Two gems. Three rounds. One hand.</h1>
        <p>Every move is kept, and every match can be replayed and proved.</p>
        <NewMatch games={games} savedName={me?.name ?? ''} />
      </section>
      <Refusal reason={lobby.error ?? action.refusal} />
      <div class="lists">
        <MatchList
          title="My matches"
          empty="None yet. Start one above."
          matches={mine}
          games={games}
        />
        <MatchList
          title="Open matches"
          empty={me ? 'Nobody is waiting for an opponent.' : 'Only players see the private ones.'}
          matches={open}
          games={games}
        />
        {live.length > 0 && (
          <MatchList title="Being played" empty="" matches={live} games={games} />
        )}
      </div>
      {lobby.value && !me && (
        <button class="button quiet" onClick={() => action.run(() => player().then(refresh))}>
          Show all open matches
        </button>
      )}
      <TokenForm onAdopted={refresh} />
    </div>
  );
}
