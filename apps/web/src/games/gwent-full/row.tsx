import type { JSX } from 'preact';
import type { AnyEvent, SeatOfTwo } from 'gemfall/client';
import { nameOf, narrate } from '#narration';
import { gwentFullNarrator, ROW_UNDER, titleOf } from '#narration/gwent-full';
import { CardIcon } from '../../cards/card-icon.js';
import { causeOf, newsIn } from './news.js';
import { Piece, Spread } from './piece.js';
import type { RowName, TableContext } from './table-context.js';

interface RowProps {
  readonly seat: SeatOfTwo;
  readonly row: RowName;
  readonly context: TableContext;
}

export function Row({ seat, row, context }: RowProps): JSX.Element {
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

/** The strip between the two sides: the weather, and what the last move did. */
export function Sky({
  context,
  log,
}: {
  context: TableContext;
  log: readonly AnyEvent[];
}): JSX.Element {
  const { match, state } = context;
  const news = newsIn(log);
  const effects = news.filter(causeOf);
  const told = effects.length > 0 ? effects : news;
  const [cause] = effects.map(causeOf);
  return (
    <div class="midline">
      <div class="skies" role="group" aria-label="Weather">
        {state.weather.length > 0 ? (
          <Spread cards={state.weather} context={context} />
        ) : (
          <>
            <CardIcon name="clear-weather" /> Clear
          </>
        )}
      </div>
      {/* A screen reader hears all of this from the account of moves. */}
      <p key={match.version} class={`news ${cause ? 'effect' : ''}`} aria-hidden="true">
        {cause && <CardIcon name={cause} />}
        <span>
          {told.flatMap((event) => narrate(event, match, gwentFullNarrator) ?? []).join(' ')}
        </span>
      </p>
    </div>
  );
}
