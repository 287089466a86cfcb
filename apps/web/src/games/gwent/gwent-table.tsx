import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Match, MatchOf, Schemas, SeatOfTwo } from 'gemfall/client';
import { nameOf, nearAndFar } from '#narration';
import { useHandKeys } from '../../cards/card-input.js';
import { Gems } from '../../cards/gems.js';
import { Bank } from '../../match/bank.js';
import type { TableProps } from '../../presenter/presenter.js';
import { CardButton, type Inspect } from './card.js';
import { HowToPlay, Inspector } from './inspector.js';
import { Row, ROWS } from './row.js';

function SeatBar({
  place,
  match,
  seat,
  side,
}: {
  place: 'near' | 'far';
  match: Match;
  seat: SeatOfTwo;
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
      <Bank match={match} seat={seat} />
      <Gems count={side.gems} />
      {side.passed && <span class="tag lit">Passed</span>}
      <span class="counts">
        Hand {side.handCount} · Deck {side.deckCount} · Discard {side.discard.length}
      </span>
    </div>
  );
}

interface HandProps {
  readonly label: string;
  readonly cards: readonly Schemas['GwentCard'][];
  readonly inspect: Inspect;
  /** Only for the hand that is being played. */
  readonly turn?: {
    readonly moves: readonly Schemas['GwentMove'][];
    readonly onMove: ((move: Schemas['GwentMove']) => void) | undefined;
  };
}

function Hand({ label, cards, inspect, turn }: HandProps): JSX.Element {
  const { hand, onKeyDown } = useHandKeys(turn !== undefined);
  const { moves = [], onMove } = turn ?? {};
  const maker = (move: Schemas['GwentMove'] | undefined): (() => void) | undefined =>
    move && onMove && (() => onMove(move));
  const pass = maker(moves.find(({ type }) => type === 'pass'));

  return (
    <div
      ref={hand}
      class={`hand ${turn ? 'held' : ''}`}
      role="group"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {cards.map((card) => (
        <CardButton
          key={card.id}
          card={card}
          form={turn ? 'full' : 'token'}
          inspect={inspect}
          onPlay={maker(moves.find((move) => move.type === 'play' && move.cardId === card.id))}
        />
      ))}
      {!turn && <small class="hint">{cards.length > 0 ? 'In hand' : 'No cards in hand'}</small>}
      {turn && (
        <button
          class="button pass"
          aria-disabled={!pass}
          onClick={({ detail }) => detail < 2 && pass?.()}
        >
          Pass <small>this round</small>
        </button>
      )}
    </div>
  );
}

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

  const rows = (seat: SeatOfTwo, order: readonly (typeof ROWS)[number][]): JSX.Element[] =>
    order.map((row) => (
      <Row
        key={row}
        row={row}
        owner={nameOf(match, seat)}
        content={state.sides[seat].rows[row]}
        inspect={inspect}
      />
    ));
  const openHand = (seat: SeatOfTwo): JSX.Element | null => {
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
