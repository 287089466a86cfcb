// The party game for even seats against odd ones. Two seats play together.
import party, { ranked } from './party.mjs';

const teams = (seats) => Array.from({ length: seats }, (_, seat) => (seats > 2 ? seat % 2 : 0));

export default {
  ...party,
  id: 'party-pairs',
  seats: { min: 2, max: 6 },
  teams,
  result(state) {
    const own = party.result(state)?.scores;
    if (!own) return null;
    const team = teams(own.length);
    const total = (one) => own.reduce((sum, score, seat) => sum + (team[seat] === one) * score, 0);
    return { ...ranked(team.map(total)), text: 'Counted up' };
  },
};
