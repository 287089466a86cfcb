import type { JSX } from 'preact';
import type { SeatOfTwo } from 'gemfall/client';
import { counted, nameOf } from '#narration';
import { CardIcon } from '../../cards/card-icon.js';
import { Gems } from '../../cards/gems.js';
import { Bank } from '../../match/bank.js';
import { Banner, factionOf } from './banner.js';
import { Leader, Spread } from './piece.js';
import { Pile } from './pile.js';
import type { TableContext } from './table-context.js';

interface Props {
  readonly seat: SeatOfTwo;
  readonly context: TableContext;
}

export function SeatBar({ seat, context }: Props): JSX.Element {
  const { match, state } = context;
  const { total, perk, gems, passed, hand, known } = state.sides[seat];
  const name = nameOf(match, seat);
  return (
    <div class={`camp colour-${perk}`} role="group" aria-label={`Side of ${name}`}>
      <strong key={total} class="total">
        <span class="unseen">Total </span>
        {total}
      </strong>
      <Leader seat={seat} context={context} />
      <span class="who">
        <bdi>{name}</bdi>
        {seat === match.you && <small> (you)</small>}
        <small class="faction">
          <CardIcon name={perk} /> {factionOf(context, seat)}
        </small>
      </span>
      <span class="standing">
        <Bank match={match} seat={seat} />
        <Gems count={gems} />
        {passed && <span class="tag lit">Passed</span>}
      </span>
      {!hand && known.length > 0 && (
        <div class="known" role="group" aria-label={`Known to be in the hand of ${name}`}>
          <Spread cards={known} context={context} />
        </div>
      )}
      <Piles seat={seat} context={context} />
    </div>
  );
}

function Piles({ seat, context }: Props): JSX.Element {
  const { match, state, game } = context;
  const { hand, known, handCount, deckCount, discard } = state.sides[seat];
  const name = nameOf(match, seat);
  const seen = !hand && known.length > 0 ? `, ${known.length} seen` : '';
  const both = { seat, game };
  return (
    <div class="piles">
      <Pile
        {...both}
        zone="hand"
        label={`Hand ${handCount}${seen}`}
        title={`Hand of ${name}`}
        cards={hand ?? known}
      >
        {!hand && <p class="hint">{counted(handCount - known.length, 'hidden card')}.</p>}
      </Pile>
      <Pile
        {...both}
        zone="deck"
        label={`Deck ${deckCount}`}
        title={`Deck list of ${name}`}
        cards={match.options.decks?.[seat].cards ?? []}
      >
        <Banner seat={seat} context={context} />
        <p class="hint">The whole deck as it was brought, with {deckCount} left to draw.</p>
      </Pile>
      <Pile
        {...both}
        zone="discard"
        label={`Discard ${discard.length}`}
        title={`Discard pile of ${name}`}
        cards={discard}
      >
        {discard.length === 0 && <p class="hint">It is empty.</p>}
      </Pile>
    </div>
  );
}
