// Seats take turns to say something, or to repeat one of very many lines. It prints as it runs.
import { z } from 'zod';

console.log('Chatter is loaded.');

export default {
  id: 'chatter',
  name: 'Chatter',
  seats: { min: 1, max: 2 },
  rules: 'Say anything but "no". After six sayings, the first seat wins.',
  moveSchema: z.object({ type: z.literal('say'), text: z.string() }),
  setUp: (_options, _chance, seats) => ({ seats, said: [] }),
  toMove: ({ seats, said }) => [said.length % seats],
  legalMoves: ({ said }) =>
    [...new Set([...said, ...Array.from({ length: 200 }, (_, line) => `line ${line}`)])].map(
      (text) => ({ type: 'say', text }),
    ),
  refuse: ({ said }, _, { text }) => (text === 'no' ? `Nobody says no to ${said.at(-1)}` : null),
  play: (state, _, { text }) => ({ ...state, said: [...state.said, text] }),
  result: ({ said }) => (said.length === 6 ? { winner: 0 } : null),
  draw: ({ said }) => said.join('\n'),
  describeMove: ({ text }) => (text === 'line 1' ? 'a greeting' : `say ${text}`),
};
