import type { JSX } from 'preact';
import type { MatchOf, Schemas, Seat } from 'gemfall/client';
import { nameOf, nearAndFar } from '#narration';
import { throwResult } from '#narration/rpsls';
import { Icon } from './icon.js';
import type { TableProps } from '../../presenter/presenter.js';
import { Diagram } from './diagram.js';

function standing({ winner }: Schemas['Result'], seat: Seat): string {
  if (winner === null) return 'Drew';
  return winner === seat ? 'Won the match' : 'Lost the match';
}

export function RpslsTable({
  match,
  game,
  onMove,
  still,
}: TableProps<MatchOf<'rpsls'>>): JSX.Element | null {
  const { state, result } = match;
  if (!state) return null;
  // The last reveal stays on show until there is a new throw that this viewer may see.
  const settled = result !== null || state.rounds.length === state.round;
  const revealed =
    settled || (!still && state.shapes.every((shape) => shape === null))
      ? state.rounds.at(-1)
      : undefined;
  const story = revealed && throwResult({ ...revealed, round: state.rounds.length }, match);

  const fist = (seat: Seat): JSX.Element => {
    const shape = revealed ? revealed.shapes[seat] : state.shapes[seat];
    const choosing = seat === match.you ? 'yet to throw' : 'is choosing';
    const idle = result ? 'did not throw' : choosing;
    const waiting = state.thrown[seat] ? 'has thrown' : idle;
    return (
      <div key={seat} class={`fist ${(result ?? revealed)?.winner === seat ? 'winner' : ''}`}>
        <span class="who">
          <bdi>{nameOf(match, seat)}</bdi>
          {seat === match.you && <small> (you)</small>}
        </span>
        <strong class="total">
          <span class="unseen">Score </span>
          {state.score[seat]}
        </strong>
        <span
          key={`${shape ?? ''}${revealed ? state.rounds.length : ''}`}
          class={`medal ${shape ? 'shown' : ''}`}
        >
          <Icon name={shape ?? 'hidden'} />
        </span>
        <span>{shape ?? waiting}</span>
        {result ? (
          <span class={`tag ${result.winner === seat ? 'lit' : ''}`}>{standing(result, seat)}</span>
        ) : (
          <span class={`tag ${revealed && !settled ? '' : 'blank'}`}>
            {revealed && !settled && waiting}
          </span>
        )}
      </div>
    );
  };

  return (
    <div class="rpsls">
      <div class="panel duel">
        <div class="fists">{nearAndFar(match).map(fist)}</div>
        <p class="verdict">
          {result ? (
            <>
              Final score:{' '}
              {nearAndFar(match)
                .map((seat) => state.score[seat])
                .join(' to ')}
              <small>{story}</small>
            </>
          ) : (
            (story ?? `Round ${state.round} of ${match.options.rounds ?? ''}`)
          )}
        </p>
        {!still && !result && match.you !== null && (
          <div class="shapes" role="group" aria-label="Your throw">
            {[...new Set(game.beats.map(({ winner }) => winner))].map((shape) => {
              const move = match.legalMoves.find((one) => one.shape === shape);
              return (
                <button
                  key={shape}
                  class="button"
                  aria-disabled={!move || !onMove}
                  onClick={() => move && onMove?.(move)}
                >
                  <Icon name={shape} />
                  {shape}
                </button>
              );
            })}
          </div>
        )}
      </div>
      <Diagram beats={game.beats} verdict={revealed?.verdict ?? null} />
    </div>
  );
}
