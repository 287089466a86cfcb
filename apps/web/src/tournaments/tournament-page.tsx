import type { JSX } from 'preact';
import type { GameInfo } from 'gemfall/client';
import { personCalled, printable, progressOf, tournamentTerms } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { SignedOut } from '../identity/signed-out.js';
import { useIdentity } from '../identity/use-identity.js';
import { Pending } from '../ui/pending.js';
import { NEW_GAME } from '../ui/refusal.js';
import { useTitle } from '../ui/use-title.js';
import { Bracket } from './bracket.js';
import { CrossTable } from './cross-table.js';
import { TournamentActions } from './desk.js';
import { Entrants } from './entrants.js';
import { HiddenTournament } from './hidden-tournament.js';
import { Rounds } from './rounds.js';
import { viewOf } from './sheet.js';
import { Standings } from './standings.js';
import { NextMatchBanner } from './summons.js';
import { useTournament } from './use-tournament.js';
import './pairings.css';
import './tournaments.css';

export function TournamentPage({
  id,
  games,
}: {
  id: string;
  games: readonly GameInfo[];
}): JSX.Element {
  const { value: tournament, error, isHidden } = useTournament(id);
  const me = useIdentity();
  useTitle(tournament && printable(tournament.name));
  if (isHidden && me) return <HiddenTournament id={id} me={me} />;
  if (!tournament) return <Pending error={error} />;
  const game = games.find((one) => one.id === tournament.game);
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
