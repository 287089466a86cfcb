import type { JSX } from 'preact';
import type { Seat } from 'gemfall/client';
import { type Cast, nameOf } from '#narration';
import { playerLink } from '../ui/route.js';

interface PlayerLinkProps {
  readonly match: Cast;
  readonly seat: Seat;
  readonly name?: string;
}

/** A seat's name, which leads to a profile if a player holds it. */
export function PlayerLink({
  match,
  seat,
  name = nameOf(match, seat),
}: PlayerLinkProps): JSX.Element {
  const id = match.seats[seat]?.id;
  const text = <bdi>{name}</bdi>;
  return id === undefined ? text : <a href={playerLink(id)}>{text}</a>;
}
