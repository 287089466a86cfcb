/** The rules for people and language models. Each effect describes itself. */
export const HOW_TO_PLAY = [
  'Each turn, play one card or pass. A unit goes to its row (melee, ranged or siege), and adds its strength to your total.',
  'A pass lasts for the rest of the round. Your opponent may play on.',
  'When both have passed, the lower total loses a gem. A tie costs both a gem. Lose both gems, and you lose the match. If both run out together, it is a draw.',
  'You are dealt 10 cards from a deck of 25. Each later round starts on an empty board, and you draw at most 3 cards, up to a hand of 10, so save some. You take turns to open a round.',
  'Weather weakens a row on both sides. New weather replaces the old.',
  'Effects apply in the order in which their units entered the row, and weather comes last. On the usual terms, an effect also reaches units that enter later.',
].join('\n\n');
