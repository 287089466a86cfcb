import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../use-action.js';
import { Refusal } from '../refusal.js';
import { adopt } from '../session.js';

/** For a player whom an organiser has given a token. */
export function TokenForm({ onAdopted }: { onAdopted: () => void }): JSX.Element {
  const [token, setToken] = useState('');
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(async () => {
      await adopt(token.trim());
      setToken('');
      onAdopted();
    });
  };
  return (
    <details class="token">
      <summary>I was given a token</summary>
      <form onSubmit={submit}>
        <label>
          Token, which replaces this browser's player
          <input
            type="password"
            required
            pattern="\s*[!-~]+\s*"
            autocomplete="off"
            value={token}
            onInput={({ currentTarget }) => setToken(currentTarget.value)}
          />
        </label>
        <button class="button">Use it</button>
      </form>
      <Refusal reason={action.refusal} />
    </details>
  );
}
