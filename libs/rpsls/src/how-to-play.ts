import { RULES, SHAPES } from './shapes.js';

const victories = SHAPES.map((shape) => {
  const beaten = RULES.filter(([winner]) => winner === shape);
  return `${shape} ${beaten.map(([, verb, loser]) => `${verb} ${loser}`).join(' and ')}`;
});

/** The rules for people and language models. */
export const HOW_TO_PLAY = [
  'Each round, both seats throw a shape at once. A throw stays hidden until the other is in.',
  `Each shape beats two others: ${victories.join('; ')}. The winner scores a point, and equal shapes tie.`,
  'The match ends after its last round, ties included, or as soon as the leader cannot be caught. The higher score wins, and equal scores are a draw.',
].join('\n\n');
