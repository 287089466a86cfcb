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
    setUp(options, chance, seats) {
      const setUp = (luck: Chance): unknown => game.setUp(options, luck, seats);
      const { answer, draws } = withoutShuffling(chance, setUp);
      const [sides] = draws;
      if (sides === undefined) return answer;
      // Among more than two seats, the coin has a side for each.
      const isCoin = draws.length === 1 && (sides === 2 || sides === seats);
      if (isCoin && coinDecidesWhoStarts(sides, (luck) => game.toMove(setUp(luck)))) return answer;
      throw needsView(
        isCoin ? 'It tosses a coin that does not decide who starts' : MORE_THAN_A_COIN,
      );
    },
    play: (state, seat, move, chance) =>
      withoutShuffling(chance, (luck) => game.play(state, seat, move, luck)).answer,
    toMove(state) {
      const seats = game.toMove(state);
      if (Array.isArray(seats) && new Set(seats).size > 1)
        throw needsView('It has seats move at once');
      return seats;
    },
  };
}

function needsView(sign: string): BrokenRule {
  return new BrokenRule(
    `${sign}, and the game has no view, so every seat and any spectator see the whole state and every move. Add view(state, seat), which gives only what that seat may know. If nothing in the game is secret, add open: true instead.`,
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

function coinDecidesWhoStarts(sides: number, starters: (chance: Chance) => unknown): boolean {
  const startersOn = (side: number): string =>
    String(
      starters({
        int: (n) => side % n,
        pick: <T>(items: readonly T[]) => items[side % items.length] as T,
        shuffle: (items) => [...items],
      }),
    );
  try {
    return new Set(Array.from({ length: sides }, (_, side) => startersOn(side))).size === sides;
  } catch {
    // That is another mistake, and is blamed on the right member when a match gets there.
    return true;
  }
}
