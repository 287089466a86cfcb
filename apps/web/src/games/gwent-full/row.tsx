import type { JSX } from 'preact';
import type { Seat } from 'gemfall/client';
import { nameOf } from '#narration';
import { ROW_UNDER, titleOf } from '#narration/gwent-full';
import { CardIcon } from '../../cards/card-icon.js';
import { Piece, Spread } from './piece.js';
import type { RowName } from './rows.js';
import type { TableContext } from './sitting.js';

interface Props {
  readonly seat: Seat;
  readonly row: RowName;
  readonly context: TableContext;
}

export function Row({ seat, row, context }: Props): JSX.Element {
  const { match, state, turn } = context;
  const { total, slot, units } = state.sides[seat].rows[row];
  const weather = state.weather
    .flatMap(({ effects }) => effects)
    .find((id) => ROW_UNDER[id] === row);
  const under = weather ? `, under ${titleOf(weather)}` : '';
  const place = seat === match.you ? turn.ofRow(row) : undefined;
  return (
    <div
      class={`lane ${weather ? `weathered ${weather}` : ''}`}
      role="group"
      aria-label={`${titleOf(row)} row of ${nameOf(match, seat)}, total ${total}${under}`}
    >
      <div class="lane-head" aria-hidden="true">
        <b key={total}>{total}</b>
        <CardIcon name={weather ?? row} />
      </div>
      <div class="slot" role="group" aria-label="Slot">
        {slot ? <Piece key={slot.id} card={slot} context={context} /> : <CardIcon name="horn" />}
      </div>
      <Spread cards={units} context={context} />
      {place && (
        <button class="target drop" onClick={place}>
          <span>Play in {row}</span>
        </button>
      )}
    </div>
  );
}
