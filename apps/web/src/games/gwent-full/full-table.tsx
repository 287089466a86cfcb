import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { MatchOf, SeatOfTwo } from 'gemfall/client';
import { nameOf, nearAndFar } from '#narration';
import type { TableProps } from '../../presenter/presenter.js';
import { Hand } from './hand.js';
import { HowToPlay, Inspector } from './inspector.js';
import { newsIn, touchedBy } from './news.js';
import { Opening } from './banner.js';
import { Spread } from './piece.js';
import { Row, Sky } from './row.js';
import { SeatBar } from './seat-bar.js';
import { type RowName, ROWS, type TableContext, useAimKeys, useTurn } from './table-context.js';
import { useFlights } from './use-flights.js';

export function FullTable(props: TableProps<MatchOf<'gwent-full'>>): JSX.Element | null {
  const { match, game, log, onMove, still } = props;
  const table = useRef<HTMLDivElement>(null);
  const [shownId, show] = useState<string>();
  const turn = useTurn(
    match,
    onMove &&
      ((move) => {
        // A card that comes back, to the hand or to a choice, needs a first tap again.
        show(undefined);
        onMove(move);
      }),
  );
  const onKeyDown = useAimKeys(table, turn);
  useFlights(table, log);

  const { state } = match;
  if (!state) return null;
  const touched = touchedBy(newsIn(log));
  const context: TableContext = { match, state, game, turn, touched, shownId, show };
  const [near, far] = nearAndFar(match);

  const rows = (seat: SeatOfTwo, order: readonly RowName[]): JSX.Element => (
    <div class={`half colour-${state.sides[seat].perk}`}>
      {order.map((row) => (
        <Row key={row} seat={seat} row={row} context={context} />
      ))}
    </div>
  );
  const openHand = (seat: SeatOfTwo): JSX.Element => (
    <div class="open-hand" role="group" aria-label={`Hand of ${nameOf(match, seat)}`}>
      <Spread cards={state.sides[seat].hand ?? []} context={context} />
    </div>
  );

  return (
    <div ref={table} class="full-table" onKeyDown={onKeyDown}>
      {still && openHand(far)}
      <SeatBar seat={far} context={context} />
      {state.phase === 'initiative' || state.phase === 'redraw' ? (
        <Opening context={context} />
      ) : (
        <div class="field">
          {rows(far, ROWS.toReversed())}
          <Sky context={context} log={log} />
          {rows(near, ROWS)}
        </div>
      )}
      <SeatBar seat={near} context={context} />
      {still && openHand(near)}
      {!still && !match.result && match.you !== null && <Hand seat={near} context={context} />}
      <Inspector context={context} />
      {still && <HowToPlay game={game} />}
    </div>
  );
}
