import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyMatch, GameInfo, GemfallClient, Schemas } from 'gemfall/client';
import { client } from '../session/server.js';
import { containDoubleClick } from '../ui/modal.js';
import { Notice } from '../ui/notice.js';
import { Explained, isRefusal, Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import { useTitle } from '../ui/use-title.js';
import { Matches } from './matches.js';
import { Players } from './players.js';
import './operator.css';
import { Tournaments } from './tournaments.js';

const NOT_THE_TOKEN =
  "That is not the operator's token. It is the server's GEMFALL_OPERATOR_TOKEN.";

async function operatorWith(token: string): Promise<GemfallClient<AnyMatch>> {
  if (!/^[!-~]+$/.test(token)) throw new Explained(NOT_THE_TOKEN);
  const operator = client().as(token);
  await operator.moderation.players({ limit: 1 }).catch((error: unknown) => {
    const wrong = isRefusal(error, 'unauthenticated', 'forbidden', 'suspended');
    throw wrong ? new Explained(NOT_THE_TOKEN) : error;
  });
  return operator;
}

/** The field has no name, so that no way of sending the form can put the token in a URL. */
function TokenForm({
  onOpen,
}: {
  onOpen: (operator: GemfallClient<AnyMatch>) => void;
}): JSX.Element {
  const [token, setToken] = useState('');
  const action = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    action.run(() => operatorWith(token.trim()).then(onOpen));
  };
  return (
    <Notice heading="For the operator">
      <form class="share" onSubmit={submit}>
        <label>
          Operator's token
          <input
            type="password"
            required
            autocomplete="off"
            value={token}
            onInput={({ currentTarget }) => setToken(currentTarget.value)}
          />
        </label>
        <button class="button primary">Open</button>
      </form>
      <p class="hint">This page forgets the token when you leave it.</p>
      <Refusal reason={action.refusal} />
    </Notice>
  );
}

function ModerationLists({
  operator,
  games,
}: {
  operator: GemfallClient<AnyMatch>;
  games: readonly GameInfo[];
}): JSX.Element {
  const [player, setPlayer] = useState<Schemas['PlayerEntry']>();
  const [changes, setChanges] = useState(0);
  useTitle('Moderation');
  return (
    <div class="operator">
      <h1>Moderation</h1>
      <Players
        operator={operator}
        onPick={setPlayer}
        onChanged={() => setChanges((count) => count + 1)}
      />
      <Matches
        key={player?.id}
        {...{ operator, games, player, changes }}
        onEveryone={() => setPlayer(undefined)}
      />
      <Tournaments operator={operator} changes={changes} />
    </div>
  );
}

/** The token lives in this page's state alone: never in storage, and never in the address. */
export function OperatorPage({ games }: { games: readonly GameInfo[] }): JSX.Element {
  const [operator, setOperator] = useState<GemfallClient<AnyMatch>>();
  return (
    <div onClickCapture={containDoubleClick}>
      {operator ? (
        <ModerationLists operator={operator} games={games} />
      ) : (
        <TokenForm onOpen={setOperator} />
      )}
    </div>
  );
}
