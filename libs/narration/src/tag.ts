import { printable } from './printable.js';

/**
 * The start of a player's id, which is random: short enough to read out, and enough to tell two of
 * one name apart. A match's id starts with the time, so it has no tag.
 */
export const tagOf = (id: string): string => `#${id.slice(0, 6)}`;

/** "Sam #1a2b3c", for where there is only plain text. */
export const taggedName = ({ id, name }: { id?: string; name: string }): string =>
  id === undefined ? printable(name) : `${printable(name)} ${tagOf(id)}`;
