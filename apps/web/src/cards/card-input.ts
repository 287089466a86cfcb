// How a card is picked, by pointer and by keyboard.
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

interface Press {
  readonly onPointerDown: (event: PointerEvent) => void;
  readonly onPointerEnter: (event: PointerEvent) => void;
  readonly onClick: (event: MouseEvent) => void;
  readonly onFocus: () => void;
}

/** Pointing at a card, focusing it or tapping it shows it. Pressing one that can be played plays it. */
export function usePress(shown: boolean, show: () => void, play: (() => void) | undefined): Press {
  // A finger cannot hover, so its first tap only explains.
  const needsLook = useRef(false);
  const touched = useRef(false);
  return {
    onPointerDown({ pointerType }) {
      touched.current = pointerType === 'touch';
      needsLook.current = touched.current && !shown;
    },
    onPointerEnter: ({ pointerType }) => pointerType === 'touch' || show(),
    onClick({ detail }) {
      // The second half of a double click lands on whichever card has slid under the pointer.
      if (!play || needsLook.current) show();
      else if (detail < 2 || touched.current) play();
      needsLook.current = false;
    },
    onFocus: show,
  };
}

interface HandKeys {
  readonly hand: { current: HTMLDivElement | null };
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Lets a hand be played by keyboard. Only one that is `held` ever takes the focus. */
export function useHandKeys(held: boolean): HandKeys {
  const hand = useRef<HTMLDivElement>(null);
  /** Where in the hand a key was last pressed. Unset while a pointer is in use. */
  const lastPlace = useRef<number | undefined>(undefined);
  useEffect(() => {
    const forget = (): void => (lastPlace.current = undefined);
    addEventListener('pointerdown', forget);
    return () => removeEventListener('pointerdown', forget);
  }, []);

  // A card that is played takes the focus with it, and so does Continue. A keyboard gets the next
  // card. A finger must not, since a focused card counts as read, and one tap would play it.
  useLayoutEffect(() => {
    if (!held || !hand.current || document.activeElement !== document.body) return;
    const cards = Array.from(hand.current.querySelectorAll<HTMLElement>('[data-card]'));
    const place = lastPlace.current;
    const next = place === undefined ? undefined : (cards[place] ?? cards.at(-1));
    (next ?? hand.current).focus({ preventScroll: true });
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    const buttons = Array.from(hand.current?.querySelectorAll('button') ?? []);
    const place = buttons.findIndex((button) => button === document.activeElement);
    lastPlace.current = Math.max(place, 0);
    // A key that is held down plays one card, not the whole hand.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    // The arrow keys go round the hand, so Pass is one press to the left.
    if (event.key === 'ArrowRight') buttons[(place + 1) % buttons.length]?.focus();
    if (event.key === 'ArrowLeft') buttons.at(lastPlace.current - 1)?.focus();
  };
  return { hand, onKeyDown };
}
