import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pairing, Tournament } from 'gemfall/client';
import { remarkOn, roundName, scoreIn } from '#narration';
import { Choice } from '../ui/fields.js';
import { matchLink } from '../ui/route.js';
import { type TournamentView, watchable } from './tournament-view.js';

/** Two players, how they did, and a link to each of their matches. */
function PairingCard({ pairing, ...view }: TournamentView & { pairing: Pairing }): JSX.Element {
  const { tournament, nameOf, me } = view;
  const { winner, decided, reason, score } = pairing;
  const players = pairing.players.filter((id) => id !== null);
  const matchIds = watchable(view, pairing);
  const isLive = !decided && tournament.status === 'playing';
  const labelOf = (index: number): string => {
    if (isLive && index === matchIds.length - 1) return 'Watch';
    return matchIds.length === 1 ? 'See the match' : `Match ${index + 1}`;
  };
  // Over several matches, it is the matches won that people want to know.
  const isSeries = tournament.matchesPerPairing > 1 && pairing.matchIds.length > 1;
  return (
    <div
      class={isLive ? 'pairing live' : 'pairing'}
      role="group"
      aria-label={players.map(nameOf).join(' against ')}
    >
      {players.map((id, side) => (
        <p key={id} class={id === winner ? 'won' : ''}>
          <bdi>
            {nameOf(id)} {id === me && <small>(you)</small>}
          </bdi>
          {reason !== 'bye' && <b>{isSeries ? score[side] : scoreIn(pairing, id)}</b>}
        </p>
      ))}
      <p class="links">
        {matchIds.map((id, index) => (
          <a key={id} href={matchLink(id)}>
            {labelOf(index)}
          </a>
        ))}
        {remarkOn(pairing)}
        {isLive && matchIds.length === 0 && 'Playing in private'}
      </p>
    </div>
  );
}

/** One round's pairings. It keeps up with the tournament unless an earlier round is picked. */
export function Rounds(view: TournamentView): JSX.Element {
  const { round: latest, pairings } = view.tournament;
  const [earlier, setEarlier] = useState<number>();
  const shown = earlier ?? latest;
  return (
    <section class="panel" aria-label="Pairings">
      <div class="headed">
        <h2>Pairings</h2>
        <Choice
          label="Round"
          value={String(shown)}
          options={Array.from({ length: latest }, (_, index) => ({ id: String(index + 1) }))}
          onChange={(id) => setEarlier(Number(id) === latest ? undefined : Number(id))}
        />
      </div>
      <ul class="pairings">
        {pairings
          .filter(({ round }) => round === shown)
          .map((pairing) => (
            <li key={pairing.players.join()}>
              <PairingCard {...view} pairing={pairing} />
            </li>
          ))}
      </ul>
    </section>
  );
}

/** By their place in the bracket, from 0. A place stays empty if nobody came through to it. */
function placesIn({ pairings }: Tournament, round: number): Map<number, Pairing> {
  return new Map(pairings.filter((one) => one.round === round).map((one) => [one.table - 1, one]));
}

/** Shows whoever has won their way to a pairing that is yet to be made. */
function Undecided({
  from,
  tournament,
  nameOf,
}: TournamentView & { from: (Pairing | undefined)[] }): JSX.Element {
  const unknown = tournament.status === 'playing' ? 'To be decided' : 'Nobody';
  return (
    <div class="pairing undecided">
      {from.map((pairing, index) => (
        <p key={index}>
          <bdi>{pairing?.winner ? nameOf(pairing.winner) : unknown}</bdi>
        </p>
      ))}
    </div>
  );
}

export function Bracket(view: TournamentView): JSX.Element {
  const { tournament } = view;
  const count = tournament.rounds ?? tournament.round;
  const column = (round: number): JSX.Element => {
    const [before, made] = [placesIn(tournament, round - 1), placesIn(tournament, round)];
    const card = (place: number): JSX.Element => {
      const pairing = made.get(place);
      if (pairing) return <PairingCard {...view} pairing={pairing} />;
      return <Undecided {...view} from={[before.get(2 * place), before.get(2 * place + 1)]} />;
    };
    return (
      <div key={round}>
        <h3>{roundName(tournament, round)}</h3>
        <ol>
          {Array.from({ length: 2 ** (count - round) }, (_, place) => (
            <li key={place}>{card(place)}</li>
          ))}
        </ol>
      </div>
    );
  };
  return (
    <section class="panel">
      <h2>Bracket</h2>
      <div class="sideways bracket" role="region" aria-label="Bracket" tabIndex={0}>
        {Array.from({ length: count }, (_, index) => column(index + 1))}
      </div>
    </section>
  );
}
