import { BrokenRule } from './broken-rule.js';
import { type Chance, type GameDefinition, plainCopyOf } from './definition.js';

const MORE_THAN_A_COIN = 'It draws more than one coin for who starts';

/**
 * Holds a game with no `view` to having no secrets. Unless it says `open: true`, its `setUp`, `play`
 * and `toMove` throw a `BrokenRule` when it shuffles, has seats move at once, or draws more in
 * `setUp` than one coin for who starts. Every answer that they do give is the game's own.
 */
export function requiringOpen(definition: GameDefinition): GameDefinition {
  if (definition.view || definition.open === true) return definition;
  const game = plainCopyOf(definition);
  return {
    ...game,
    setUp(options, chance) {
      const { answer, draws } = withoutShuffling(chance, (luck) => game.setUp(options, luck));
      if (draws.length === 0) return answer;
      const isCoin = draws.length === 1 && draws[0] === 2;
      if (isCoin && coinDecidesWhoStarts(game, options)) return answer;
      throw needsView(
        isCoin ? 'It tosses a coin that does not decide who starts' : MORE_THAN_A_COIN,
      );
    },
    play: (state, seat, move, chance) =>
      withoutShuffling(chance, (luck) => game.play(state, seat, move, luck)).answer,
    toMove(state) {
      const seats = game.toMove(state);
      const atOnce = Array.isArray(seats) && seats.includes(0) && seats.includes(1);
      if (atOnce) throw needsView('It has both seats move at once');
      return seats;
    },
  };
}

function needsView(sign: string): BrokenRule {
  return new BrokenRule(
    `${sign}, and the game has no view, so both seats and any spectator see the whole state and every move. Add view(state, seat), which gives only what that seat may know. If nothing in the game is secret, add open: true instead.`,
  );
}

/** Gives a call's answer, and for each of its draws how many ways it could have gone. */
function withoutShuffling(
  chance: Chance,
  call: (chance: Chance) => unknown,
): { answer: unknown; draws: number[] } {
  const draws: number[] = [];
  // Thrown only afterwards, because the game's own `catch` could hide it.
  let shuffled: BrokenRule | undefined;
  const answer = call({
    int(n) {
      draws.push(n);
      return chance.int(n);
    },
    pick(items) {
      draws.push(items.length);
      return chance.pick(items);
    },
    shuffle(items) {
      shuffled ??= needsView('It shuffles');
      return chance.shuffle(items);
    },
  });
  if (shuffled) throw shuffled;
  return { answer, draws: draws.filter((ways) => ways > 1) };
}

function coinDecidesWhoStarts(game: GameDefinition, options: unknown): boolean {
  const starterOn = (side: number): string => {
    const state = game.setUp(options, {
      int: (n) => side % n,
      pick: <T>(items: readonly T[]) => items[side % items.length] as T,
      shuffle: (items) => [...items],
    });
    return String(game.toMove(state));
  };
  try {
    return starterOn(0) !== starterOn(1);
  } catch {
    // That is another mistake, and is blamed on the right member when a match gets there.
    return true;
  }
}
