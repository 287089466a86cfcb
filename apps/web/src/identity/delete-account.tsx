import type { JSX } from 'preact';
import { printable } from '#narration';
import type { Player } from '../session/identity.js';
import { client } from '../session/index.js';
import { forget } from '../session/tokens.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';

const WHAT_GOES =
  'Your name, decks and webhooks are erased, and you resign any match under way. Past matches stay, under “Deleted player”. This cannot be undone.';

export function DeleteAccount({
  me,
  onDeleted,
}: {
  me: Player;
  onDeleted: () => void;
}): JSX.Element {
  const action = useAction();
  const erase = (): void =>
    action.run(async () => {
      if (!confirm(`Delete the account of ${printable(me.name)}?\n\n${WHAT_GOES}`)) return;
      await client().as(me.token).eraseMe();
      onDeleted();
      forget(me.token);
      location.hash = '#/';
    });
  return (
    <>
      <button class="button quiet" onClick={erase}>
        {action.busy ? 'Deleting…' : 'Delete my account'}
      </button>
      <Refusal reason={action.refusal} />
    </>
  );
}
