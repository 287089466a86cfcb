import type { JSX } from 'preact';
import { standingsToCsv } from 'gemfall/client';
import { pointsText, tieBreakOf } from '#narration';
import { fileOf } from '../ui/file-of.js';
import { playerLink } from '../ui/route.js';
import type { TournamentView } from './sheet.js';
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
