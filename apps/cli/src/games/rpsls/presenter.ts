import type { GameInfo, MatchOf, Schemas } from '#client';
import { nameOf, nearAndFar, printable } from '#narration';
import { rpslsNarrator, throwResult } from '#narration/rpsls';
import { colours, rule, said, wrapped } from '../../views/text.js';
import type { GameView, Presenter } from '../../views/presenter.js';

const RULES =
  'Both seats throw at once, and a throw stays hidden until the other is in. The match ends ' +
  'after its last round, or as soon as the leader cannot be caught.';

function rpslsView(match: MatchOf<'rpsls'>, state: Schemas['RpslsState']): GameView {
  const seats = nearAndFar(match).toReversed();
  const scores = seats.flatMap((seat) => {
    const name = `${nameOf(match, seat)}${seat === match.you ? ' (you)' : ''}`;
    return wrapped(`${colours.bold(name)}: score ${state.score[seat]}`);
  });
  const menu = (beats: GameInfo['beats']): string[] =>
    match.legalMoves.map(({ shape }, index) => {
      const wins = beats
        .filter(({ winner }) => winner === shape)
        .map(({ verb, loser }) => `${verb} ${loser}`);
      return `   ${index + 1}  ${shape.padEnd(9)} ${colours.dim(printable(wins.join(', ')))}`;
    });
  return {
    board: (guide) => [
      ...rule(
        colours.bold(
          `${state.rounds.length < state.round ? 'Round' : 'After round'} ${state.round} of ${match.options.rounds ?? ''}`,
        ),
      ),
      ...scores,
      ...menu(guide?.beats ?? []),
    ],
    shorterBoards: () => [],
    lastRound: () =>
      state.rounds
        .slice(-1)
        .flatMap((result) => said(throwResult({ ...result, round: state.rounds.length }, match))),
    glossary: () => [],
    details: () =>
      seats
        .filter((seat) => state.thrown[seat])
        .flatMap((seat) =>
          wrapped(`Throw of ${nameOf(match, seat)}: ${state.shapes[seat] ?? 'hidden'}`),
        ),
    summary: () => [],
    choices: 'a shape or its number (1-5)',
    rules: RULES,
    moveFor: (answer) =>
      match.legalMoves.find(({ shape }, index) => answer === shape || answer === String(index + 1)),
  };
}

export const presenter: Presenter<MatchOf<'rpsls'>> = {
  narrator: rpslsNarrator,
  viewOf: (match) => match.state && rpslsView(match, match.state),
};
