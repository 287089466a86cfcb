import type { JSX } from 'preact';
import { printable } from '#narration';
import { Refusal } from '../ui/refusal.js';
import { holderOf, type Player } from '../session/identity.js';
import { earlierTokens, switchTo } from '../session/tokens.js';
import { useLoad } from '../ui/use-load.js';

async function earlierPlayers(): Promise<Player[]> {
  const holders = await Promise.all(earlierTokens().map(holderOf));
  return holders.filter((holder) => holder.type === 'player');
}

/** Those whom this browser has been before, and whom the server still knows. */
export function EarlierPlayers({ onDone }: { onDone: () => void }): JSX.Element {
  const { value: players = [], error } = useLoad(earlierPlayers, []);
  const switchBack = (token: string): void => {
    switchTo(token);
    onDone();
  };
  return (
    <>
      <Refusal reason={error ?? null} />
      {players.map(({ token, name }) => (
        <button key={token} class="button" onClick={() => switchBack(token)}>
          Switch back to <bdi>{printable(name)}</bdi>
        </button>
      ))}
    </>
  );
}
