import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Player, rename } from '../session/identity.js';
import { Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { NameField } from './name-field.js';

export function Rename({ me }: { me: Player }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(() => rename(me, (typed ?? me.name).trim()));
  };
  return (
    <>
      <form class="share" onSubmit={submit}>
        <NameField label="Name" value={typed ?? me.name} onChange={setTyped} />
        <button class="button" aria-disabled={action.busy}>
          Rename
        </button>
      </form>
      <Refusal reason={action.refusal} />
    </>
  );
}
