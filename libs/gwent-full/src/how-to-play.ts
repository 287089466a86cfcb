/** The rules for people and language models. Each effect, perk and ability describes itself. */
export const HOW_TO_PLAY = [
  'You are dealt ten cards. On the usual terms, you may swap up to two of them before round 1.',
  'Each turn, play one card, use your leader (once a match), or pass. A pass lasts for the rest of the round.',
  'A unit goes to its row (melee, ranged or siege), and adds its strength to your total. An agile one goes to melee or ranged, as you pick.',
  'Weather weakens a row on both sides, until it is cleared. Each row has one slot, for a horn or a catalyst.',
  "A unit's strength is changed first by weather, then by tight bond, then by morale boost, and last by a horn. A hero's never changes.",
  'A player who has not passed may play on. When both have passed, the lower total loses a gem. A tie costs both a gem, unless just one side has the perk Wins ties. Lose both gems, and you lose the match. If both run out together, it is a draw.',
  'The board is then cleared and no new hand is dealt, so a round is often worth giving up to save cards. Only a perk changes that: Spoils draws a card, and Holds ground and Last stand keep or return units. The winner opens the next round.',
].join('\n\n');
