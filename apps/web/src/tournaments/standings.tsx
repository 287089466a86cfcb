import type { JSX } from 'preact';
import { type Pairing, standingsToCsv } from 'gemfall/client';
import { pointsText, scoreIn, tieBreakOf } from '#narration';
import { fileOf } from '../ui/download.js';
import { matchLink, playerLink } from '../ui/route.js';
import { type TournamentView, watchable } from './tournament-view.js';
import '../ratings/ratings.css';

export function Standings({ tournament, nameOf, me }: TournamentView): JSX.Element {
  const { name, standings } = tournament;
  const tieBreak = tieBreakOf(tournament);
  const file = fileOf('text/csv', standingsToCsv(standings));
  return (
    <section class="panel" aria-label="Standings">
      <div class="headed">
        <h2>Standings</h2>
        <a class="button quiet" href={file} download={`${name}.csv`}>
          Download CSV
        </a>
      </div>
      <table class="ranking">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Player</th>
            <th scope="col">Points</th>
            {['Won', 'Drawn', 'Lost', 'Byes'].map((heading) => (
              <th key={heading} scope="col" class="if-room">
                {heading}
              </th>
            ))}
            {tieBreak && <th scope="col">Tie-break</th>}
          </tr>
        </thead>
        <tbody>
          {standings.map((one) => (
            <tr key={one.playerId} aria-current={one.playerId === me}>
              <td>{one.rank}</td>
              <th scope="row">
                <a href={playerLink(one.playerId)}>
                  <bdi>{nameOf(one.playerId)}</bdi>
                </a>{' '}
                {one.withdrawn && <small>withdrawn</small>}
              </th>
              <td>
                <b>{pointsText(one.points)}</b>
              </td>
              {[one.wins, one.draws, one.losses, one.byes].map((count, index) => (
                <td key={index} class="if-room">
                  {count}
                </td>
              ))}
              {tieBreak && <td>{pointsText(one.tieBreak)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {tieBreak && <p class="hint">{tieBreak}</p>}
    </section>
  );
}

export function Entrants({ tournament: { entrants }, nameOf, me }: TournamentView): JSX.Element {
  return (
    <section class="panel" aria-label="Players">
      <h2>Players</h2>
      {entrants.length === 0 ? (
        <p class="hint">Nobody has joined.</p>
      ) : (
        <ol class="entrants">
          {entrants.map(({ playerId }) => (
            <li key={playerId}>
              <bdi>{nameOf(playerId)}</bdi> {playerId === me && <small>(you)</small>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

const opponentIn = ({ players }: Pairing, playerId: string): string | null =>
  players.find((id) => id !== playerId) ?? null;

/** A row for each player. A round robin has a column for each opponent, and Swiss for each round. */
export function CrossTable(view: TournamentView): JSX.Element {
  const { tournament, nameOf } = view;
  const { format, round, standings, pairings, status } = tournament;
  const isSwiss = format === 'swiss';
  const rows = standings.map(({ playerId }) => playerId);
  const columns = Array.from({ length: isSwiss ? round : rows.length }, (_, index) => index);

  const result = (pairing: Pairing | undefined, playerId: string): JSX.Element | string => {
    if (!pairing) return '';
    const opponent = opponentIn(pairing, playerId);
    if (opponent === null) return 'Bye';
    const score = scoreIn(pairing, playerId) || (status === 'playing' ? 'live' : '–');
    const text = isSwiss ? `${score} v ${rows.indexOf(opponent) + 1}` : score;
    const last = watchable(view, pairing).at(-1);
    if (last === undefined) return text;
    return (
      <a href={matchLink(last)} title={`Against ${nameOf(opponent)}`}>
        {text}
      </a>
    );
  };
  const row = (playerId: string, place: number): JSX.Element => {
    const own = pairings.filter(({ players }) => players.includes(playerId));
    const pairingIn = (column: number): Pairing | undefined =>
      own.find((one) =>
        isSwiss ? one.round === column + 1 : opponentIn(one, playerId) === rows[column],
      );
    return (
      <tr key={playerId}>
        <th scope="row">
          <small>{place + 1}</small> <bdi>{nameOf(playerId)}</bdi>
        </th>
        {columns.map((column) => (
          <td key={column} class={!isSwiss && column === place ? 'self' : ''}>
            {result(pairingIn(column), playerId)}
          </td>
        ))}
      </tr>
    );
  };
  return (
    <section class="panel">
      <h2>Cross table</h2>
      <div class="sideways" role="region" aria-label="Cross table" tabIndex={0}>
        <table class={`cross ${format}`}>
          <thead>
            <tr>
              <th scope="col">Player</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {isSwiss ? `Round ${column + 1}` : column + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(row)}</tbody>
        </table>
      </div>
      <p class="hint">
        {isSwiss && '“1 v 3” is a point against player 3. '}Press a result to see its last match.
      </p>
    </section>
  );
}
