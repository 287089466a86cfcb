// A word game for one to four. Its moves are too many to list, so it checks each one that is sent.
import { defineGame } from 'gemfall/game';
import { z } from 'zod';
import { WORDS } from './hidden-word-list.js';

const KNOWN = new Set(WORDS);

/** For each letter of a guess: ● in its place, ○ elsewhere in the word, · not there. */
function marksFor(guess, secret) {
  const unmatched = [...secret].filter((letter, place) => letter !== guess[place]);
  const marks = [...guess].map((letter, place) => {
    if (letter === secret[place]) return '●';
    return unmatched.includes(letter) && unmatched.splice(unmatched.indexOf(letter), 1) ? '○' : '·';
  });
  return marks.join('');
}

const stillPossible = (guesses) =>
  WORDS.filter((secret) => guesses.every(({ word, marks }) => marksFor(word, secret) === marks));

export default defineGame({
  id: 'hidden-word',
  name: 'Hidden word',
  seats: { min: 1, max: 4 },
  rules: [
    'Take turns to guess a hidden word of five letters. Everyone sees each guess, with a mark for each letter: ● if it is in its place, ○ if the word has it elsewhere, and · if not.',
    'Whoever finds the word wins. If six guesses go by, nobody does.',
  ],
  moveSchema: z.object({
    type: z.literal('guess'),
    word: z.string().trim().toLowerCase().length(5, 'must have five letters'),
  }),

  setUp: (_, chance, seats) => ({ secret: chance.pick(WORDS), guesses: [], seats }),
  toMove: ({ guesses, seats }) => [guesses.length % seats],

  // Only examples, which the computer chooses among. They follow from what everyone sees.
  legalMoves: ({ guesses }, _, chance) =>
    chance
      .shuffle(stillPossible(guesses))
      .slice(0, 5)
      .map((word) => ({ type: 'guess', word })),

  // A refusal costs nothing, so it must not depend on the secret: a wrong guess is a legal move.
  refuse({ guesses }, _, { word }) {
    if (!KNOWN.has(word)) return `“${word}” is not in the word list.`;
    return guesses.some((guess) => guess.word === word) ? `“${word}” has been tried.` : null;
  },

  play: (state, _, { word }) => ({
    ...state,
    guesses: [...state.guesses, { word, marks: marksFor(word, state.secret) }],
  }),

  result({ secret, guesses, seats }) {
    const text = `The word was “${secret}”`;
    if (guesses.at(-1)?.word === secret) return { winner: (guesses.length - 1) % seats, text };
    return guesses.length < 6 ? null : { winner: null, text };
  },

  view: ({ guesses, seats }) => ({ guesses, seats }),
  showMove: (move) => move,
  imagine: (view, _, chance) => ({ secret: chance.pick(stillPossible(view.guesses)), ...view }),

  draw: ({ guesses }) =>
    [
      ...guesses.map(({ word, marks }) => `${word.toUpperCase()}  ${marks}`),
      `Guesses left: ${6 - guesses.length}`,
    ].join('\n'),

  describeMove: ({ word }) => word.toUpperCase(),
});
