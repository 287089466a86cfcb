import { commitmentTo, exportOf, runsOutAt } from '#match';
import { rpsls } from '#rpsls';
import { outcomeOf, tournamentExportOf } from '#tournament';
import { player, START, Table } from './rules.js';
import { TOURNAMENT } from './tournament.js';

/**
 * Plays a hall's remaining matches by the real rules, and gives the export as parsed JSON. The first
 * `calledOff` are called off, and nobody comes to the next `missed`. A dishonest server changes each match's `terms`, or its `report`.
 */
export function exportedTournament(
  hall,
  { game = rpsls, calledOff = 0, missed = 0, terms = () => ({}), report = outcomeOf } = {},
) {
  const matches = [];
  while (hall.state.status === 'playing') {
    const [{ matchId, players, loadouts }] = hall.owed;
    const plan = { id: matchId, seats: players.map(player), seed: commitmentTo(matchId) };
    const table = new Table(game, { ...plan, ...(game.decks && { loadouts }), ...terms(plan) });
    if (matches.length < calledOff) table.act({ type: 'call-off', reason: 'called-off' });
    else if (matches.length < calledOff + missed) {
      table.now = runsOutAt(table.match);
      table.act({ type: 'run-out' });
    } else table.playAtRandom(matchId);
    matches.push(exportOf(table.match, table.log));
    hall.play(report(table.log));
  }
  const at = new Date(START).toISOString();
  const log = hall.log.map((event, index) => ({
    tournamentId: TOURNAMENT,
    version: index + 1,
    at,
    ...event,
  }));
  return JSON.parse(JSON.stringify(tournamentExportOf(log, matches)));
}
