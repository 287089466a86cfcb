import { randomUUID } from 'node:crypto';
import { BUILT_IN } from '#games';
import { create, decide, seatsToMove } from '../index.js';
import { Trail } from './trail.js';

it('gives the match after any step, in whatever order it is asked', () => {
  const game = BUILT_IN.find(({ id }) => id === 'rpsls');
  const seats = [0, 1].map(() => ({ type: 'player', id: randomUUID() }));
  const terms = { seats, options: { rounds: 120 }, seed: 'a', label: null, turnSeconds: 60 };
  const steps = [
    create(
      game,
      { ...terms, id: randomUUID(), visibility: 'private', seedChosen: true, invitation: false },
      0,
    ),
  ];
  while (steps.length < 241) {
    const { match } = steps.at(-1);
    const move = { type: 'throw', shape: 'rock' };
    steps.push(decide(game, match, { type: 'move', seat: seatsToMove(match)[0], move }, 0));
  }
  const trail = new Trail();
  for (const step of steps) trail.add(game, step);
  for (const index of [240, 0, 99, 100, 101, 150, 149, 151, 151, 239, 240])
    expect(trail.steps[index].match).toEqual(steps[index].match);
});
