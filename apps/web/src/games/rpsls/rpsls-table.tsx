import type { JSX } from 'preact';
import type { MatchOf, Schemas, Seat } from 'gemfall/client';
import { nameOf, nearAndFar, throwResult } from '#narration';
import { Icon } from '../../art/icon.js';
import type { TableProps } from '../table.js';
import { Diagram } from './diagram.js';

type Props = TableProps<MatchOf<'rpsls'>> & { readonly state: Schemas['RpslsState'] };

export function RpslsTable({ match, state, game, onMove, still }: Props): JSX.Element {
  const last = state.rounds.at(-1);
  // The last reveal stays on show until there is a new throw that this viewer may see.
  const settled = state.rounds.length === state.round;
  const revealed =
    settled || (!still && state.shapes.every((shape) => shape === null)) ? last : undefined;

  const fist = (seat: Seat): JSX.Element => {
    const shape = revealed ? revealed.shapes[seat] : state.shapes[seat];
    const waiting = state.thrown[seat] ? 'has thrown' : 'is choosing';
    return (
      <div key={seat} class={`fist ${revealed?.winner === seat ? 'winner' : ''}`}>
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
        {revealed && !settled && <span class="tag">{waiting}</span>}
      </div>
    );
  };

  return (
    <div class="rpsls">
      <div class="panel duel">
        <div class="fists">{nearAndFar(match).map(fist)}</div>
        <p class="verdict">
          {revealed
            ? throwResult({ ...revealed, round: state.rounds.length }, match)
            : `Round ${state.round} of ${match.options.rounds ?? ''}`}
        </p>
        {!still && !match.result && match.you !== null && (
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
