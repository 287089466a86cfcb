import type { JSX } from 'preact';
import { CardFace } from '../../cards/card-face.js';
import { spokenCard } from '../../cards/card-rules.js';
import { usePress } from '../../cards/use-press.js';
import type { Card, TableContext } from './sitting.js';

interface Props {
  readonly card: Card;
  readonly context: TableContext;
  /** What pressing it is called, for a card that moves are made with. */
  readonly verb?: string | undefined;
}

/** A card on the table. It explains itself, and is lit if pressing it does something. */
export function Piece({ card, context, verb }: Props): JSX.Element {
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
}: Omit<Props, 'card'> & { cards: readonly Card[] }): JSX.Element {
  return (
    <div class="spread" style={{ '--count': cards.length }}>
      {cards.map((card) => (
        <Piece key={card.id} card={card} {...rest} />
      ))}
    </div>
  );
}
