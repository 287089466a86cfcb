// The words that a player says to the console, as opposed to the game.
import type { AnyMatch } from '#client';

/** Text as it is compared where case and look-alike forms do not matter. */
export const folded = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

const WORDS = {
  quit: /^\/?q(uit)?$/,
  resign: /^\/?resign$/,
  cancel: /^\/?cancel$/,
  help: /^\/?(help|\?)$/,
  board: /^\/?board$/,
  rules: /^\/?(rules|how to play)$/,
  // Many games have a move called "draw". Typed at the wrong time, it must not end the match.
  'offer-draw': /^(\/?(offer|agree( to)?|accept) (an? |the )?draw|\/draw)$/,
  'ask-about-draw': /^draw$/,
} as const;

const WORDS_BEFORE_PLAY = { later: /^\/?later$/, computer: /^\/?computer( |$)/ } as const;

export type Command = keyof typeof WORDS | keyof typeof WORDS_BEFORE_PLAY;

const keysOf = <K extends string>(words: Record<K, RegExp>): K[] =>
  Object.keys(words).filter((key): key is K => key in words);

/** A slash before a command is optional, unless a move or a field could take the same words. */
export function commandIn(line: string, { status }: Pick<AnyMatch, 'status'>): Command | undefined {
  const answer = folded(line);
  const early = status === 'waiting' ? keysOf(WORDS_BEFORE_PLAY) : [];
  return (
    keysOf(WORDS).find((command) => WORDS[command].test(answer)) ??
    early.find((command) => WORDS_BEFORE_PLAY[command].test(answer))
  );
}

/** These stay commands whatever a game calls its moves, so that a player can always get out. */
export const isReserved = (text: string): boolean =>
  /^(q|quit|resign|cancel|help|\?|board)$/.test(text);
