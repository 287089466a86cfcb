import { useRef } from 'preact/hooks';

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
