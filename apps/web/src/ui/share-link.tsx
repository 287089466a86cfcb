import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** A link, ready to copy. The default is this page's address. */
export function ShareLink({
  label,
  link = location.href,
}: {
  label: string;
  link?: string;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    // Outside https and localhost there is no clipboard, and selecting the link is all we can do.
    field.current?.select();
    if (isSecureContext)
      navigator.clipboard.writeText(link).then(
        () => setCopied(link),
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
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button class="button" aria-live="polite" onClick={copy}>
        {copied === link ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
