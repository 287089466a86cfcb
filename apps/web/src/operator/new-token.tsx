import type { JSX } from 'preact';
import type { Schemas } from 'gemfall/client';
import { SignInLink } from '../identity/sign-in-link.js';
import { Modal } from '../ui/modal.js';
import { Tagged } from '../ui/tagged.js';

interface Props {
  readonly player: Schemas['PlayerEntry'];
  readonly token: string;
  readonly onClosed: () => void;
}

/** Over the page, so that it moves no row, and is on the screen no longer than it has to be. */
export function NewToken({ player, token, onClosed }: Props): JSX.Element {
  return (
    <Modal label="A new token" heading={<Tagged {...player} />} onClosed={onClosed}>
      {() => (
        <>
          <SignInLink label="Their new sign-in link" token={token} />
          <p class="hint">
            It is shown only this once. Give it to this player alone: whoever has it can play as
            them. {player.suspended && 'It works once their suspension is lifted.'}
          </p>
        </>
      )}
    </Modal>
  );
}
