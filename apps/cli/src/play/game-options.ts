import { UserError } from '../failure.js';
import { chooseDeck, type ChosenDeck, placeInDeck } from './decks.js';
import type { PlayFlags } from './flags.js';

/** A game's options as the flags give them, unchecked. */
export interface ChosenOptions {
  readonly options: Record<string, unknown>;
  /** Says where the user wrote the value at a path into `options`. */
  placeOf(path: readonly string[]): string;
}

export async function chooseOptions(
  { option = [], deck, opponentDeck }: Pick<PlayFlags, 'option' | 'deck' | 'opponentDeck'>,
  builtIn: readonly { id: string }[],
): Promise<ChosenOptions> {
  const options = Object.fromEntries(option.map(nameAndValue));
  const decks: ChosenDeck[] = [];
  if (deck !== undefined || opponentDeck !== undefined) {
    for (const source of [deck, opponentDeck]) {
      decks.push(await chooseDeck(source ?? builtIn[0]?.id ?? '', builtIn));
    }
    options.decks = decks.map(({ value }) => value);
  }
  return {
    options,
    placeOf([name = '', seat, ...rest]) {
      const chosen = name === 'decks' ? decks[Number(seat)] : undefined;
      return chosen ? placeInDeck(chosen, rest) : `--option ${name}`;
    },
  };
}

/** A value is JSON if it reads as JSON, so that `rounds=5` and `abilities=on-entry` both work. */
function nameAndValue(text: string): [string, unknown] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw new UserError(`--option takes name=value, but got "${text}".`);
  }
  try {
    return [name, JSON.parse(value)];
  } catch {
    return [name, value];
  }
}
