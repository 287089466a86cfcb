import type { JSX } from 'preact';
import type { Seat } from 'gemfall/client';
import { type Cast, nameOf } from '#narration';
import { playerLink } from '../ui/route.js';

/** A seat's name, which leads to a profile if a player holds it. */
export function PlayerLink({ match, seat }: { match: Cast; seat: Seat }): JSX.Element {
  const { id } = match.seats[seat];
  const name = <bdi>{nameOf(match, seat)}</bdi>;
  return id === undefined ? name : <a href={playerLink(id)}>{name}</a>;
}
