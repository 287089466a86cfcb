import { labelOf } from '#narration';

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Dice left" for `diceLeft`. */
export const headingOf = (name: string): string => capitalized(labelOf(name));
