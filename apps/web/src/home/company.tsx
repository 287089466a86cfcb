// Who is in a match, in one line, as a list or an alert tells it.
import { Fragment, type JSX } from 'preact';
import type { MatchSummary, Seat } from 'gemfall/client';
import { counted, listed, occupantOf, seatsFrom } from '#narration';
import { countTeams } from '#ranking';
import { capitalised } from '../ui/capitalised.js';
import { ListOf } from '../ui/list-of.js';

type Table = Pick<MatchSummary, 'seats' | 'you' | 'teams'>;

/** Some players, and the words that lead up to them. */
interface Party {
  readonly lead: string;
  readonly names: readonly string[];
}

/** People by name. Several computers are counted, since their names would only repeat. */
function namesIn(match: Table, seats: readonly Seat[]): string[] {
  const held = (type: string): Seat[] => seats.filter((seat) => match.seats[seat]?.type === type);
  const named = (seat: Seat): string => occupantOf(match, seat);
  const computers = held('computer');
  return [
    ...held('player').map(named),
    ...(computers.length > 1 ? [counted(computers.length, 'computer')] : computers.map(named)),
  ];
}

const isPeopled = ({ names }: Party): boolean => names.length > 0;

/** To a spectator: team against team, or simply everyone if there are no sides to take. */
function sidesIn(match: Table): Party[] {
  const { teams } = match;
  const seats = seatsFrom(match);
  const sides =
    countTeams(teams) === seats.length
      ? [seats]
      : [...new Set(teams)].map((team) => seats.filter((seat) => teams[seat] === team));
  return sides
    .map((side) => ({ lead: ' against ', names: namesIn(match, side) }))
    .filter(isPeopled)
    .map((party, index) => (index === 0 ? { ...party, lead: '' } : party));
}

/** Everyone but the reader: those they play against, and then their team-mates. */
function companyIn(match: Table): Party[] {
  const { you, teams } = match;
  if (you === null) return sidesIn(match);
  const others = seatsFrom(match).slice(1);
  const mates = others.filter((seat) => teams[seat] === teams[you]);
  const rivals = others.filter((seat) => !mates.includes(seat));
  const against = { lead: 'against ', names: namesIn(match, rivals) };
  const beside = { lead: isPeopled(against) ? ', with ' : 'with ', names: namesIn(match, mates) };
  const parties = [against, beside].filter(isPeopled);
  const alone = { lead: others.length === 0 ? 'on your own' : 'nobody else yet', names: [] };
  return parties.length > 0 ? parties : [alone];
}

/** "against Kim and Bo, with Ann", for where there is only plain text. */
export const companyText = (match: Table): string =>
  companyIn(match)
    .map(({ lead, names }) => lead + listed(names))
    .join('');

interface CompanyProps {
  readonly match: Table;
  /** True at the start of a row, where "against" goes without saying. */
  readonly isHeading?: boolean;
}

export function Company({ match, isHeading }: CompanyProps): JSX.Element {
  return (
    <>
      {companyIn(match).map(({ lead, names }, index) => (
        <Fragment key={index}>
          {isHeading && index === 0 ? capitalised(lead.replace('against ', '')) : lead}
          <ListOf
            items={names.map((name) => (
              <bdi>{name}</bdi>
            ))}
          />
        </Fragment>
      ))}
    </>
  );
}
