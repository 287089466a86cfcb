// Temporal-difference learning: the network plays the moves that it likes, and each position that
// it reaches is then taught what the later ones were worth.
import { Judge, OUTPUT } from '#card-expert';
import { below, fraction, pick } from '#match';

/** The share of a position's lesson that comes from beyond the next one. */
const LAMBDA = 0.7;
/** One move in this many is made at random. */
const WHIM = 60;
/** How much each lesson counts. That of a sort counts once for each unseen card of it. */
const WEIGHT = { worth: 1, beginner: 0.1, held: 0.02 };

/** Picks among the moves that look almost best. The more `heat`, the further from the best. */
function explore(opinions, heat, random) {
  if (below(random, WHIM) === 0) return pick(random, opinions);
  const scores = opinions.map(
    ({ worth }) =>
      Math.log((worth + 0.002) / (1.002 - worth)) - heat * Math.log(-Math.log(fraction(random))),
  );
  return opinions[scores.indexOf(Math.max(...scores))];
}

/** A target and its weight for each output: what the opponent is and holds. The worth comes later. */
function lessonsAbout(game, state, seat, isBeginner) {
  const lessons = new Float32Array(2 * OUTPUT.count);
  lessons.set([0, WEIGHT.worth], 2 * OUTPUT.worth);
  lessons.set([Number(isBeginner), WEIGHT.beginner], 2 * OUTPUT.beginner);
  const { hand, deck } = state.sides[seat];
  const count = (card, held) => {
    const place = 2 * (OUTPUT.firstSort + game.sortOf(card));
    lessons[place + 1] += WEIGHT.held;
    lessons[place] += (WEIGHT.held / lessons[place + 1]) * (held - lessons[place]);
  };
  for (const card of hand) if (!game.isKnown(state, seat, card)) count(card, 1);
  for (const card of deck) count(card, 0);
  return lessons;
}

/** Plays a match against an opponent of that kind, and gives its examples and whether it was won. */
export function spar({ game, start }, kind, heat, random) {
  const own = below(random, 2);
  const habit = kind === 'itself' ? null : game[kind](random);
  const learners = (habit ? [own] : [0, 1]).map((seat) => {
    return { seat, judge: new Judge(game, seat), steps: [] };
  });
  let state = start;
  while (!game.result(state)) {
    const seat = game.toMove(state);
    const { judge, steps } = learners.find((learner) => learner.seat === seat) ?? {};
    if (!judge) {
      // A new beginner for each move is one who picks a new card.
      const move = (kind === 'beginner' ? game.beginner(random) : habit)(state, seat);
      state = game.play(state, seat, move, random);
      continue;
    }
    const opinions = judge.opinions(state, random);
    const chosen = explore(opinions, heat, random);
    state = game.play(state, seat, chosen.move, random);
    steps.push({
      loss: Math.max(...opinions.map(({ worth }) => worth)) - chosen.worth,
      worth: judge.worth(state),
      features: game.result(state) ? null : Float32Array.from(judge.describer.describe(state)),
      lessons: lessonsAbout(game, state, 1 - seat, kind === 'beginner'),
    });
  }

  const examples = [];
  for (const { judge, steps } of learners) {
    let target = judge.worth(state);
    for (const { loss, worth, features, lessons } of steps.reverse()) {
      lessons[2 * OUTPUT.worth] = Math.min(1, target);
      if (features) examples.push({ features, lessons });
      // What was lost by exploring is given back, since the best move was there to be made.
      target = loss + LAMBDA * target + (1 - LAMBDA) * worth;
    }
  }
  return { examples, isWon: game.result(state).winner === own };
}
