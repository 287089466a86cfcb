import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchOf, Schemas, Seat } from 'gemfall/client';
import { nameOf, nearAndFar } from '#narration';
import type { TableProps } from '../../presenter/presenter.js';
import { CardButton, type Inspect } from './card.js';
import { Hand } from './hand.js';
import { HowToPlay } from './how-to-play.js';
import { Inspector } from './inspector.js';
import { Row, ROWS } from './row.js';
import { SeatBar } from './seat-bar.js';

export function GwentTable({
  match,
  game,
  onMove,
  still,
}: TableProps<MatchOf<'gwent'>>): JSX.Element | null {
  const [inspected, setInspected] = useState<string>();
  const { state } = match;
  if (!state) return null;
  const inspect: Inspect = { state, effects: game.effects, shownId: inspected, show: setInspected };
  const [near, far] = nearAndFar(match);
  const { weather } = state;
  const playing = !still && !match.result && match.you !== null;
  const play = (move: Schemas['GwentMove']): void => {
    setInspected(undefined);
    onMove?.(move);
  };

  const rows = (seat: Seat, order: readonly (typeof ROWS)[number][]): JSX.Element[] =>
    order.map((row) => (
      <Row
        key={row}
        row={row}
        owner={nameOf(match, seat)}
        content={state.sides[seat].rows[row]}
        inspect={inspect}
      />
    ));
  const openHand = (seat: Seat): JSX.Element | null => {
    const { hand } = state.sides[seat];
    return still && hand ? (
      <Hand label={`Hand of ${nameOf(match, seat)}`} cards={hand} inspect={inspect} />
    ) : null;
  };

  return (
    <div class="gwent">
      {openHand(far)}
      <SeatBar place="far" match={match} seat={far} side={state.sides[far]} />
      {rows(far, ROWS.toReversed())}
      <div class="sky" role="group" aria-label="Weather slot">
        {weather ? (
          <CardButton key={weather.id} card={weather} form="chip" inspect={inspect} />
        ) : (
          'Clear skies'
        )}
      </div>
      {rows(near, ROWS)}
      <SeatBar place="near" match={match} seat={near} side={state.sides[near]} />
      {openHand(near)}
      {playing && (
        <Hand
          label="Your hand"
          cards={state.sides[near].hand ?? []}
          inspect={inspect}
          turn={{ moves: match.legalMoves, onMove: onMove && play }}
        />
      )}
      <Inspector inspect={inspect} playing={playing} />
      {still && <HowToPlay game={game} />}
    </div>
  );
}
