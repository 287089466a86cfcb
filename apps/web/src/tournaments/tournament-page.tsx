import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, Tournament } from 'gemfall/client';
import { personCalled, printable, progressOf, tournamentTerms } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { AccountButton } from '../identity/account-dialog.js';
import { Newcomer, SignedOut } from '../identity/notices.js';
import { useIdentity } from '../identity/use-identity.js';
import type { Identity } from '../session/identity.js';
import { client } from '../session/server.js';
import { useGame } from '../site/use-game.js';
import { BackToStart, Notice, Pending } from '../ui/notice.js';
import { NEW_GAME } from '../ui/refusal.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';
import { Bracket, Rounds } from './pairings.js';
import { CrossTable, Entrants, Standings } from './standings.js';
import { TournamentActions } from './tournament-actions.js';
import { NextMatchBanner } from './tournament-bar.js';
import { useTournament, viewOf } from './tournament-view.js';
import './pairings.css';
import './tournaments.css';

const ONLY_THEIRS = 'Only its players and its organiser can see it.';

const EXPLANATIONS: Record<Tournament['status'] | 'untold', [heading: string, text: string]> = {
  open: ['This tournament is private', 'Only a player can see it.'],
  playing: ['This tournament is private', `Its entries have closed. ${ONLY_THEIRS}`],
  finished: ['This tournament is private', `It is over. ${ONLY_THEIRS}`],
  cancelled: ['This tournament was cancelled', ONLY_THEIRS],
  untold: [
    'There is no tournament here that you may see',
    'The server does not say whether this link is wrong, or its tournament hidden.',
  ],
};

/** Stands in for a tournament that the server does not show to this browser. */
function HiddenTournament({ id, me }: { id: string; me: Identity }): JSX.Element {
  const ask = async (): Promise<keyof typeof EXPLANATIONS> =>
    (await client().tournaments.invitation(id))?.status ?? 'untold';
  const [checks, setChecks] = useState(0);
  const { value: status, error } = useLoad(ask, [id, checks]);
  // Any player can read an open one, so the page is about to.
  if (!status || (status === 'open' && me.type === 'player')) return <Pending error={error} />;
  if (status === 'open' && me.type === 'nobody') {
    const isStillOpen = async (): Promise<boolean> => {
      const isOpen = (await ask()) === 'open';
      if (!isOpen) setChecks(checks + 1);
      return isOpen;
    };
    return <Newcomer heading="You are invited to a tournament" isStillOpen={isStillOpen} />;
  }
  const [heading, text] = EXPLANATIONS[status];
  return (
    <Notice heading={heading}>
      {me.type === 'lapsed' && <SignedOut />}
      <p role="alert">{text}</p>
      <div class="actions">
        <BackToStart />
        <AccountButton label="Sign in to see it" />
      </div>
    </Notice>
  );
}

export function TournamentPage({
  id,
  games,
}: {
  id: string;
  games: readonly GameInfo[];
}): JSX.Element {
  const { value: tournament, error, isHidden } = useTournament(id);
  const game = useGame(games, tournament?.game);
  const me = useIdentity();
  useTitle(tournament && printable(tournament.name));
  if (isHidden && me) return <HiddenTournament id={id} me={me} />;
  if (!tournament || game === undefined) return <Pending error={error} />;
  if (!game) return <Pending error={NEW_GAME} />;

  const { name, format, round, organiser, yourMatchId } = tournament;
  const view = viewOf(tournament, me?.type === 'player' ? me.id : undefined);
  return (
    <div class="tournament">
      {me?.type === 'lapsed' && <SignedOut />}
      <header>
        <h1>
          <bdi>{printable(name)}</bdi>
        </h1>
        <p class="hint">
          Organised by{' '}
          <bdi>
            {organiser.name === null ? 'whoever runs this server' : personCalled(organiser.name)}
          </bdi>
        </p>
        <ul class="terms" aria-label="Terms">
          {tournamentTerms(tournament, game, presenterOf(game.id).narrator).map((term) => (
            <li key={term} class="tag">
              {term}
            </li>
          ))}
        </ul>
      </header>
      <section class="panel" aria-label="Progress">
        <p role="status" class="progress">
          {progressOf(tournament)}
        </p>
        <TournamentActions {...view} game={game} />
      </section>
      {round === 0 && <Entrants {...view} />}
      {round > 0 && format === 'knockout' && <Bracket {...view} />}
      {round > 0 && <Standings {...view} />}
      {round > 0 && format !== 'knockout' && (
        <>
          <Rounds {...view} />
          <CrossTable {...view} />
        </>
      )}
      {yourMatchId && <NextMatchBanner matchId={yourMatchId} afterMs={0} />}
    </div>
  );
}
