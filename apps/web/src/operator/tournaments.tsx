import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch, GemfallClient, TournamentSummary } from 'gemfall/client';
import { counted, personCalled, printable, stageOf } from '#narration';
import { cancelWarning } from '../tournaments/tournament-actions.js';
import { Tagged } from '../ui/tagged.js';
import { useAction } from '../ui/use-action.js';
import { whenOf } from '../ui/time.js';
import { HideOrEnd } from './row-actions.js';
import { Finder } from './finder.js';

interface Props {
  readonly operator: GemfallClient<AnyMatch>;
  readonly changes: number;
}

function TournamentRow({ found, operator }: Props & { found: TournamentSummary }): JSX.Element {
  const [tournament, setTournament] = useState(found);
  useEffect(() => setTournament(found), [found]);
  const action = useAction();
  const { id, hidden = false, organiser, entrantCount, visibility, createdAt } = tournament;
  const name = printable(tournament.name);

  const hide = (wanted: boolean): Promise<void> =>
    operator.moderation.changeTournament(id, { hidden: wanted }).then(setTournament);
  const cancel = async (): Promise<void> => {
    if (confirm(`Cancel “${name}”? ${cancelWarning(tournament)}`))
      setTournament(await operator.tournaments.cancel(id));
  };

  return (
    <li aria-busy={action.busy}>
      <p>
        <span>
          <bdi>{name}</bdi>
        </span>
        {hidden && <span class="tag lit">Hidden</span>}
      </p>
      <small>
        By{' '}
        {organiser.id === null ? (
          'the operator'
        ) : (
          <Tagged id={organiser.id} name={personCalled(organiser.name ?? '')} />
        )}{' '}
        · {stageOf(tournament)} · {counted(entrantCount, 'player')} · {visibility} ·{' '}
        {whenOf(createdAt)}
      </small>
      <HideOrEnd
        subject={tournament}
        action={action}
        endLabel="Cancel it"
        hide={hide}
        end={cancel}
      />
    </li>
  );
}

export function Tournaments(props: Props): JSX.Element {
  const { operator, changes } = props;
  return (
    <section class="panel" aria-label="Tournaments">
      <h2>Tournaments</h2>
      <Finder
        label="Its link, or part of its title"
        find={(name, page) => operator.tournaments.list({ name, ...page })}
        changes={changes}
      >
        {(tournament) => <TournamentRow key={tournament.id} found={tournament} {...props} />}
      </Finder>
    </section>
  );
}
