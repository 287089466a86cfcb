import type { JSX } from 'preact';
import { taggedName } from '#narration';
import { Refusal } from '../ui/refusal.js';
import { holderOf, type Player } from '../session/identity.js';
import { earlierTokens, forget, switchTo } from '../session/tokens.js';
import { Tagged } from '../ui/tagged.js';
import { type Loaded, useLoad } from '../ui/use-load.js';
import { Lead } from './lead.js';
import { SignInLink } from './sign-in-link.js';
import { usePlayerChanges } from './use-identity.js';

async function earlierPlayers(): Promise<Player[]> {
  const holders = await Promise.all(earlierTokens().map(holderOf));
  return holders.filter((holder) => holder.type === 'player');
}

/** Those whom this browser has been before, and whom the server still knows. */
export function useEarlierPlayers(): Loaded<Player[]> {
  return useLoad(earlierPlayers, [usePlayerChanges()]);
}

interface Props {
  readonly onDone: () => void;
  readonly onForget: (player: Player) => void;
}

export function EarlierPlayers({ onDone, onForget }: Props): JSX.Element {
  const { value: players = [], error } = useEarlierPlayers();
  const switchBack = (token: string): void => {
    switchTo(token);
    onDone();
  };
  return (
    <>
      <Refusal reason={error ?? null} />
      {players.map((player) => (
        <div key={player.token} class="earlier">
          <button class="button" onClick={() => switchBack(player.token)}>
            Switch back to <Tagged {...player} />
          </button>
          <button
            class="button quiet"
            aria-label={`Forget ${taggedName(player)}`}
            onClick={() => onForget(player)}
          >
            Forget
          </button>
        </div>
      ))}
    </>
  );
}

export function Forget({ player, onBack }: { player: Player; onBack: () => void }): JSX.Element {
  const agree = (): void => {
    forget(player.token);
    onBack();
  };
  return (
    <>
      <Lead>
        Forget <Tagged {...player} /> in this browser? There is no password, so this link is then
        the only way back to that player.
      </Lead>
      <SignInLink label="That player's sign-in link" token={player.token} />
      <div class="actions">
        <button class="button primary" onClick={agree}>
          Yes, forget
        </button>
        <button class="button" onClick={onBack}>
          Not now
        </button>
      </div>
    </>
  );
}
