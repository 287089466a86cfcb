import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** This page's address, ready to copy. */
export function ShareLink({ label }: { label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    // Outside https and localhost there is no clipboard, and selecting the link is all we can do.
    field.current?.select();
    if (isSecureContext)
      navigator.clipboard.writeText(location.href).then(
        () => setCopied(true),
        () => null,
      );
  };
  return (
    <div class="share">
      <label>
        {label}
        <input
          ref={field}
          readOnly
          value={location.href}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button class="button" aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
