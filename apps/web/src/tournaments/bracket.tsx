import type { JSX } from 'preact';
import type { Pairing, Tournament } from 'gemfall/client';
import { roundName } from '#narration';
import { PairingCard } from './pairing-card.js';
import type { TournamentView } from './sheet.js';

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
