import type { JSX } from 'preact';
import type { SeatOfTwo } from 'gemfall/client';
import { does, nameOf, nearAndFar, printable } from '#narration';
import { titleOf } from '#narration/gwent-full';
import { CardIcon } from '../../cards/card-icon.js';
import { abilityOf, perkOf } from '../../cards/face.js';
import type { TableContext } from './table-context.js';

/** The name that a seat's faction had when its deck was brought. */
export function factionOf({ match, state }: TableContext, seat: SeatOfTwo): string {
  return match.options.decks?.[seat].faction.name ?? titleOf(state.sides[seat].faction);
}

/** What a seat brings besides its cards: the perk of its faction, and its leader. */
export function Banner({ seat, context }: { seat: SeatOfTwo; context: TableContext }): JSX.Element {
  const { match, state, game } = context;
  const { perk, leader } = state.sides[seat];
  return (
    <div class={`faction-banner colour-${perk}`}>
      <h2>
        {factionOf(context, seat)}{' '}
        <small>
          <bdi>{seat === match.you ? 'You' : nameOf(match, seat)}</bdi>
        </small>
      </h2>
      <p>
        <CardIcon name={perk} /> <b>{titleOf(perk)}.</b> {perkOf(perk, game)}
      </p>
      <p>
        <CardIcon name={leader.ability} />{' '}
        <b>
          <bdi>{printable(leader.name)}</bdi>.
        </b>{' '}
        {abilityOf(leader, game)}
      </p>
    </div>
  );
}

/** Stands in for the empty board until round 1: who meets whom, and who opens. */
export function Opening({ context }: { context: TableContext }): JSX.Element {
  const { match, state } = context;
  const [near, far] = nearAndFar(match);
  return (
    <div class="field opening">
      <Banner seat={far} context={context} />
      <p class="versus">
        {state.starter === null ? 'against' : `${does(match, state.starter, 'open')} round 1`}
      </p>
      <Banner seat={near} context={context} />
    </div>
  );
}
