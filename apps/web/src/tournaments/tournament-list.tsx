import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, QueryOf, TournamentSummary } from 'gemfall/client';
import { counted, FORMAT_NAMES, printable, stageOf } from '#narration';
import { reader } from '../session/identity.js';
import { useGameName } from '../site/use-game.js';
import { Refusal } from '../ui/refusal.js';
import { tournamentLink } from '../ui/route.js';
import { usePolling } from '../ui/use-polling.js';

const AT_FIRST = 5;
const MORE = 25;
const LARGEST_PAGE = 200;

type Status = NonNullable<QueryOf<'listTournaments'>['status']>;

/** The reader's own and the public ones: more than `wanted` of each status, if there are. */
async function gather(statuses: readonly Status[], wanted: number): Promise<TournamentSummary[]> {
  const { tournaments } = await reader();
  const found = new Map<string, TournamentSummary>();
  for (const status of statuses) {
    const { items } = await tournaments.list({ status, limit: Math.min(wanted + 1, LARGEST_PAGE) });
    for (const item of items) found.set(item.id, item);
  }
  return [...found.values()].sort((one, other) => other.createdAt.localeCompare(one.createdAt));
}

function GameName({ games, id }: { games: readonly GameInfo[]; id: string }): JSX.Element {
  return <>{useGameName(games, id)}</>;
}

interface Props {
  readonly title: string;
  readonly statuses: readonly Status[];
  readonly games: readonly GameInfo[];
  readonly children?: ComponentChildren;
}

export function TournamentList({ title, statuses, games, children }: Props): JSX.Element {
  const [wanted, setWanted] = useState(AT_FIRST);
  const { value, error } = usePolling({ read: () => gather(statuses, wanted) }, [wanted]);
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {!value && error === undefined && <p class="hint">Loading…</p>}
      {value?.length === 0 && <p class="hint">None of yours, and no public ones.</p>}
      <ul class="matches">
        {value?.slice(0, wanted).map((one) => (
          <li key={one.id}>
            <a href={tournamentLink(one.id)}>
              <span>
                <bdi>{printable(one.name)}</bdi>
                <small>
                  <GameName games={games} id={one.game} /> · {FORMAT_NAMES[one.format]} ·{' '}
                  {counted(one.entrantCount, 'player')}
                </small>
              </span>
              <span class={one.status === 'open' ? 'tag lit' : 'tag'}>{stageOf(one)}</span>
            </a>
          </li>
        ))}
      </ul>
      {value && value.length > wanted && (
        <button class="button quiet" onClick={() => setWanted(wanted + MORE)}>
          Show more
        </button>
      )}
      <Refusal reason={error ?? null} />
      {children}
    </section>
  );
}
