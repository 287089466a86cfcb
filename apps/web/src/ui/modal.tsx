import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { containDoubleClick } from './double-click.js';

interface Props {
  readonly label: string;
  readonly heading: ComponentChildren;
  readonly onClosed: () => void;
  readonly children: (close: () => void) => ComponentChildren;
}

/** A dialog over the page, which is open for as long as it is rendered. */
export function Modal({ label, heading, onClosed, children }: Props): JSX.Element {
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
