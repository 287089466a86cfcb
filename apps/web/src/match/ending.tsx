import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Match, MatchSummary, Schemas } from 'gemfall/client';
import { matchResult, nameOf, nearAndFar } from '#narration';
import { useAction } from '../use-action.js';
import { Refusal } from '../refusal.js';
import { openMatch, replayLink } from '../route.js';
import { player } from '../session.js';

/** The same match again. If the opponent has already asked for one, that is the one. */
async function rematch(match: Match): Promise<Match> {
  const client = await player();
  const { type, id, level } = match.seats[nearAndFar(match)[1]];
  const { game, options, visibility, turnSeconds } = match;
  const waiting =
    id === undefined ? [] : (await client.list({ status: 'waiting', player: id, game })).items;
  const terms = (one: MatchSummary | Match): string =>
    JSON.stringify([one.options, one.visibility, one.turnSeconds]);
  const offered = waiting.find((one) => one.you === 1 && terms(one) === terms(match));
  if (offered) return client.join(offered.id);
  return client.create({ game, options, visibility, turnSeconds, opponent: { type, id, level } });
}

export function Ending({
  match,
  result,
}: {
  match: Match;
  result: Schemas['Result'];
}): JSX.Element {
  const action = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const rounds = match.state?.rounds ?? [];

  return (
    <section class="panel ending">
      <h2 ref={heading} tabIndex={-1}>
        {matchResult(result, match)}
      </h2>
      {rounds.length > 0 && (
        <div class="scores" role="region" aria-label="Scores by round" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">Round</th>
                {rounds.map((_, index) => (
                  <th key={index} scope="col">
                    {index + 1}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {nearAndFar(match).map((seat) => (
                <tr key={seat}>
                  <th scope="row">{nameOf(match, seat)}</th>
                  {rounds.map((round, index) => (
                    <td key={index} class={round.winner === seat ? 'won' : ''}>
                      {'totals' in round ? round.totals[seat] : round.shapes[seat]}
                      {round.winner === seat && (
                        <span role="img" aria-label="won">
                          {' '}
                          ★
                        </span>
                      )}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div class="actions">
        {match.you !== null && (
          <button
            class="button primary"
            onClick={() => action.run(async () => openMatch(await rematch(match)))}
          >
            Play again
          </button>
        )}
        <a class="button" href={replayLink(match.id)}>
          Replay
        </a>
      </div>
      <Refusal reason={action.refusal} />
    </section>
  );
}
