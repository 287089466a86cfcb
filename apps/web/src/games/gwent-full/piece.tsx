import type { JSX } from 'preact';
import type { SeatOfTwo } from 'gemfall/client';
import { printable } from '#narration';
import { titleOf } from '#narration/gwent-full';
import { CardFace, spokenCard } from '../../cards/card-face.js';
import { CardIcon } from '../../cards/card-icon.js';
import { usePress } from '../../cards/card-input.js';
import { abilityOf } from '../../cards/face.js';
import type { Card, TableContext } from './table-context.js';

interface PieceProps {
  readonly card: Card;
  readonly context: TableContext;
  /** What pressing it is called, for a card that moves are made with. */
  readonly verb?: string | undefined;
}

/** A card on the table. It explains itself, and is lit if pressing it does something. */
export function Piece({ card, context, verb }: PieceProps): JSX.Element {
  const { game, turn, touched, shownId, show } = context;
  const take = turn.ofTarget(card.id);
  const play = verb === undefined ? undefined : turn.ofCard(card.id);
  const shown = shownId === card.id;
  const press = usePress(shown || take !== undefined, () => show(card.id), take ?? play);
  const looks = {
    playable: play,
    target: take,
    lifted: turn.liftedId === card.id,
    touched: touched.has(card.id),
    shown,
  };
  const classes = Object.entries(looks).flatMap(([name, on]) => (on ? [name] : []));
  const action = take ? 'Take back' : play && verb;
  return (
    <button class={['piece', ...classes].join(' ')} data-card={card.id} {...press}>
      <span class="unseen">{`${action ?? ''} ${spokenCard(card, game)}`.trim()}</span>
      <CardFace face={card} game={game} />
    </button>
  );
}

/** Cards side by side. They narrow as they crowd, and only then take a second line. */
export function Spread({
  cards,
  ...rest
}: Omit<PieceProps, 'card'> & { cards: readonly Card[] }): JSX.Element {
  return (
    <div class="spread" style={{ '--count': cards.length }}>
      {cards.map((card) => (
        <Piece key={card.id} card={card} {...rest} />
      ))}
    </div>
  );
}

/** What a leader goes by as the `shownId`, since it has no id of its own. */
export const leaderId = (seat: SeatOfTwo): string => `leader-${seat}`;

export function Leader({ seat, context }: { seat: SeatOfTwo; context: TableContext }): JSX.Element {
  const { match, state, game, turn, shownId, show } = context;
  const { leader, leaderUsed } = state.sides[seat];
  const use = seat === match.you ? turn.ofType('leader') : undefined;
  const press = usePress(shownId === leaderId(seat), () => show(leaderId(seat)), use);
  const name = printable(leader.name);
  return (
    <button class={`leader ${use ? 'playable' : ''} ${leaderUsed ? 'spent' : ''}`} {...press}>
      <span class="unseen">{`${use ? 'Use leader' : 'Leader'} ${name}${leaderUsed ? ', used' : ''}. ${abilityOf(leader, game)}`}</span>
      <CardIcon name={leader.ability} />
      <span class="caption" aria-hidden="true">
        <bdi>{name}</bdi>
        <small>{leaderUsed ? 'Used' : `Leader · ${titleOf(leader.ability)}`}</small>
      </span>
    </button>
  );
}
