import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { containDoubleClick } from '../ui/double-click.js';
import { AccountDialog } from './account-dialog.js';

/** Opens a dialog over the page, so that signing in keeps the page's address. */
export function AccountButton({
  label,
  look = 'button',
}: {
  label: string;
  look?: 'button' | 'plain';
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        class={look}
        aria-haspopup="dialog"
        onClickCapture={containDoubleClick}
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {open && <AccountDialog onClosed={() => setOpen(false)} />}
    </>
  );
}
