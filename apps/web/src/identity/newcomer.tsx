import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { player } from '../session/index.js';
import { BackToStart, Notice } from '../ui/notice.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { AccountButton } from './account-button.js';
import { NameField } from './name-field.js';

interface Props {
  readonly heading: string;
  /** Asked first, so that nobody signs up for an invitation that has gone meanwhile. */
  readonly isStillOpen: () => Promise<boolean>;
}

/** Only a player can read a private invitation, so a newcomer is asked to become one. */
export function Newcomer({ heading, isStillOpen }: Props): JSX.Element {
  const [name, setName] = useState('');
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(async () => {
      if (await isStillOpen()) await player(name);
    });
  };
  return (
    <Notice heading={heading}>
      <p>Only a player can see an invitation. Continue as a new one to read its terms.</p>
      <form class="share" onSubmit={submit}>
        <NameField label="Your name (optional)" value={name} onChange={setName} />
        <button class="button primary">Continue</button>
      </form>
      <Refusal reason={action.refusal} />
      <p class="hint">Have you played here before, or were you given a token?</p>
      <div class="actions">
        <AccountButton label="Sign in to see it" />
        <BackToStart />
      </div>
    </Notice>
  );
}
