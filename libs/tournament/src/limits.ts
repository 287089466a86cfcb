export const FORMATS = ['round-robin', 'swiss', 'knockout'] as const;
export type FormatName = (typeof FORMATS)[number];

export const LEAST_ENTRANTS = 2;
/** A round robin takes fewer, because its pairings grow with the square of the field. */
export const MOST_ENTRANTS: Readonly<Record<FormatName, number>> = {
  'round-robin': 64,
  swiss: 256,
  knockout: 256,
};
export const MOST_SWISS_ROUNDS = 20;
export const MOST_MATCHES_PER_PAIRING = 10;
/** How many more matches a level knockout pairing plays before the higher seed advances. */
export const MOST_DECIDERS = 2;
/** So many no-shows in a row withdraw a player. */
export const MOST_NO_SHOWS = 2;
export const MOST_NAME_LENGTH = 100;
