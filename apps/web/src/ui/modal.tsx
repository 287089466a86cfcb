import { type ComponentChild, type ComponentChildren, type JSX, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A second tap this soon and this near makes a double one, which not every browser counts. */
const [DOUBLE_MS, DOUBLE_PIXELS] = [500, 20];

/**
 * For `onClickCapture`, on a button or on anything around buttons. A press may put another control
 * under the pointer, by closing a dialog or moving a row. This keeps the rest of a double click
 * from reaching that one.
 */
export function containDoubleClick(first: MouseEvent): void {
  const pressed = first.target instanceof Element && first.target.closest('button, a');
  // A press by keyboard counts no clicks, and has no place.
  if (!pressed || first.detail === 0) return;
  const over = new AbortController();
  const until = { capture: true, signal: over.signal };
  const contain = (next: MouseEvent): void => {
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    const isQuick = next.timeStamp - first.timeStamp < DOUBLE_MS && distance < DOUBLE_PIXELS;
    if (!isQuick && next.detail < 2) over.abort();
    else if (!next.composedPath().includes(pressed)) {
      next.preventDefault();
      next.stopPropagation();
    }
  };
  addEventListener('click', contain, until);
  addEventListener('input', () => over.abort(), until);
}

interface ModalProps {
  readonly label: string;
  readonly heading: ComponentChildren;
  readonly onClosed: () => void;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A dialog over the page, which is open for as long as it is rendered. */
export function Modal({ label, heading, onClosed, children }: ModalProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class="panel modal"
      aria-label={label}
      onClose={onClosed}
      onClickCapture={containDoubleClick}
    >
      <header>
        <h2>{heading}</h2>
        <button class="button quiet" onClick={close}>
          Close
        </button>
      </header>
      {children(close)}
    </dialog>
  );
}

/** Shows what must stay within reach. An open dialog makes all else inert, so it moves in there. */
export function Overlay({ children }: { children: ComponentChild }): null {
  const [host] = useState(() => document.createElement('div'));
  useLayoutEffect(() => {
    host.style.display = 'contents';
    const place = (): void => {
      const parent = document.querySelector('dialog[open]') ?? document.body;
      if (host.parentNode !== parent) parent.append(host);
    };
    place();
    const observer = new MutationObserver(place);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    return () => {
      observer.disconnect();
      render(null, host);
      host.remove();
    };
  }, []);
  useLayoutEffect(() => render(children, host));
  return null;
}
