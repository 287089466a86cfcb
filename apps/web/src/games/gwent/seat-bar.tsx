import type { JSX } from 'preact';
import type { Match, Schemas, Seat } from 'gemfall/client';
import { nameOf } from '#narration';
import { Gems } from '../../cards/gems.js';

export function SeatBar({
  place,
  match,
  seat,
  side,
}: {
  place: 'near' | 'far';
  match: Match;
  seat: Seat;
  side: Schemas['GwentSide'];
}): JSX.Element {
  return (
    <div class={`seat-bar ${place}`}>
      <strong class="total">
        <span class="unseen">Total </span>
        {side.total}
      </strong>
      <span class="who">
        <bdi>{nameOf(match, seat)}</bdi>
        {seat === match.you && <small> (you)</small>}
      </span>
      <Gems count={side.gems} />
      {side.passed && <span class="tag lit">Passed</span>}
      <span class="counts">
        Hand {side.handCount} · Deck {side.deckCount} · Discard {side.discard.length}
      </span>
    </div>
  );
}
