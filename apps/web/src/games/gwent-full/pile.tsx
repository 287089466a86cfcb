import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameInfo, Seat } from 'gemfall/client';
import { CardFace, CardRules } from '../../cards/card-face.js';
import { CardIcon } from '../../cards/card-icon.js';
import type { Face } from '../../cards/face.js';

interface Props {
  readonly zone: 'hand' | 'deck' | 'discard';
  readonly seat: Seat;
  /** On the button, such as "Deck 12". */
  readonly label: string;
  readonly title: string;
  readonly cards: readonly (Face & { readonly count?: number })[];
  readonly game: GameInfo;
  /** Goes above the cards. */
  readonly children?: ComponentChildren;
}

/** A count of cards, which opens to list those that the reader may know, with their rules. */
export function Pile(props: Props): JSX.Element {
  const { zone, seat, label, title } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        class="pile"
        data-pile={`${zone}-${seat}`}
        aria-haspopup="dialog"
        aria-label={`${label}. ${title}`}
        onClick={() => setOpen(true)}
      >
        <CardIcon name={zone} /> {label}
      </button>
      {open && <Listing {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Listing(props: Props & { onClose: () => void }): JSX.Element {
  const { title, cards, game, children, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="panel listing" aria-label={title} closedby="any" onClose={onClose}>
      <form method="dialog">
        <h2>{title}</h2>
        <button class="button">Close</button>
      </form>
      {children}
      <ul>
        {cards.map((card, index) => (
          <li key={index}>
            <CardFace face={card} game={game} />
            <p>
              {(card.count ?? 1) > 1 && `${card.count} × `}
              <CardRules face={card} game={game} />
            </p>
          </li>
        ))}
      </ul>
    </dialog>
  );
}
