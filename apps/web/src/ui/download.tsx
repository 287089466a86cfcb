import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';

interface DownloadProps {
  readonly name: string;
  readonly text: string;
  readonly children: ComponentChildren;
}

/** Saves text that the page holds already, however long, with no further request. */
export function Download({ name, text, children }: DownloadProps): JSX.Element {
  const type = name.endsWith('.json') ? 'application/json' : 'text/plain';
  const address = useMemo(() => URL.createObjectURL(new Blob([text], { type })), [text, type]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <a class="button" href={address} download={name}>
      {children}
    </a>
  );
}

/** The address of a file that holds this text, for a link that downloads it. */
export const fileOf = (type: string, text: string): string =>
  `data:${type};charset=utf-8,${encodeURIComponent(text.toWellFormed())}`;
