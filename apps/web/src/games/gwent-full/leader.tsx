import type { JSX } from 'preact';
import type { Seat } from 'gemfall/client';
import { printable } from '#narration';
import { titleOf } from '#narration/gwent-full';
import { CardIcon } from '../../cards/card-icon.js';
import { abilityOf } from '../../cards/face.js';
import { usePress } from '../../cards/use-press.js';
import type { TableContext } from './sitting.js';

/** What a leader goes by as the `shownId`, since it has no id of its own. */
export const leaderId = (seat: Seat): string => `leader-${seat}`;

export function Leader({ seat, context }: { seat: Seat; context: TableContext }): JSX.Element {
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
