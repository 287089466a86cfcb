import type { JSX } from 'preact';
import { printable } from '#narration';
import { type Catalogue, type Face, kindOf, rulesOf } from './face.js';

/** A card in words, for the label of whatever shows its picture. */
export function spokenCard(face: Face, game: Catalogue): string {
  return [`${printable(face.name)}.`, `${kindOf(face)}.`, ...rulesOf(face, game)].join(' ');
}

/** A card's name, kind and rules, as running text. */
export function CardRules({ face, game }: { face: Face; game: Catalogue }): JSX.Element {
  return (
    <>
      <b>
        <bdi>{printable(face.name)}</bdi>.
      </b>{' '}
      {kindOf(face)}. {rulesOf(face, game).join(' ')}
    </>
  );
}
