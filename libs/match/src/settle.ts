// A set-up is not whole until play starts: the joiner may still bring a deck, and entropy.
import type { Joining, Setup } from './events.js';
import type { Game } from './game.js';
import { withSeat } from './seat.js';

/** The set-up with what the joiner brought. If that is nothing, it is the very same object. */
export function afterJoining(setup: Setup, joining: Joining): Setup {
  const { formatVersion = setup.formatVersion, loadout, entropy } = joining;
  if (loadout === undefined && entropy === undefined) return setup;
  return {
    ...setup,
    formatVersion,
    joinerEntropy: entropy,
    loadouts: setup.loadouts && withSeat(setup.loadouts, joining.seat, loadout ?? null),
    rated: setup.rated && (loadout?.ranked ?? true),
  };
}

/** The set-up that play starts on, whose options show both decks. */
export function settled({ decks }: Game, setup: Setup): Setup {
  if (!decks) return setup;
  const [first, second] = setup.loadouts ?? [];
  if (!first || !second) throw new RangeError('Play cannot start until each seat has a deck.');
  return { ...setup, options: decks.settle(setup.options, [first, second]) };
}

/** Options as a creator gives them: without the decks that `settled` puts in. */
export function unsettled({ decks }: Game, options: object): object {
  if (!decks) return options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => name !== 'decks'));
}

/** True if options that a creator gave hold what only `settled` may put in. */
export function presetsDecks({ decks }: Game, options: object): boolean {
  return decks !== undefined && (Reflect.get(options, 'decks') ?? null) !== null;
}
