import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Takes the focus from the button that led here, so that a second Enter agrees to nothing. */
export function Lead({ children }: { children: ComponentChildren }): JSX.Element {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => paragraph.current?.focus(), []);
  return (
    <p ref={paragraph} tabIndex={-1}>
      {children}
    </p>
  );
}
