import { check, invalid, invalidField, type Refusal } from '#match';
import {
  type Plan,
  planSchema,
  TOURNAMENT_FORMAT_VERSION,
  type TournamentEvent,
} from './events.js';

/** The first event of a tournament. Whether the options suit the game is for the game to say. */
export function create(
  plan: Plan,
  formatVersion = TOURNAMENT_FORMAT_VERSION,
): TournamentEvent[] | Refusal {
  const checked = check(planSchema, plan);
  if ('faults' in checked) return invalid(checked.faults);
  if (plan.rounds !== null && plan.format !== 'swiss')
    return invalidField('rounds', 'is only for Swiss: in other formats the entrants decide it');
  if ('seed' in plan.options)
    return invalidField('options.seed', 'cannot be chosen: every match gets a deal of its own');

  return [{ type: 'TournamentCreated', data: { formatVersion, ...checked.value } }];
}
