import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { partOf } from '#narration';
import { reader } from '../session/index.js';
import { Choice } from '../ui/choice.js';
import { Explained, isRefusal, Refusal } from '../ui/refusal.js';
import { useAction } from '../ui/use-action.js';
import type { TournamentView } from './sheet.js';

/** The player is picked from a list of its own, since the standings change order at any moment. */
export function RemoveEntrant({ tournament, me, nameOf }: TournamentView): JSX.Element {
  const action = useAction();
  const [picked, setPicked] = useState('');
  const others = tournament.entrants
    .filter(({ playerId }) => playerId !== me && partOf(tournament, playerId) === 'entered')
    .map(({ playerId }) => ({ id: playerId, name: nameOf(playerId) }));
  const player = others.find(({ id }) => id === picked);

  const remove = async (): Promise<void> => {
    if (!player) throw new Explained('Choose the player first.');
    const effect =
      tournament.status === 'open'
        ? 'They can join again until the start.'
        : 'They cannot come back. They forfeit their match, unless it is rated and they have moved in it: then it is played out.';
    if (!confirm(`Remove ${player.name}? ${effect}`)) return;
    await (await reader()).tournaments.remove(tournament.id, player.id).catch((error: unknown) => {
      if (!isRefusal(error, 'not-entered')) throw error;
    });
    setPicked('');
  };
  return (
    <>
      <div class="share remove">
        <Choice
          label="Remove a player"
          value={player?.id ?? ''}
          options={[{ id: '', name: 'Choose…' }, ...others]}
          onChange={setPicked}
        />
        <button class="button quiet" onClick={() => action.run(remove)}>
          Remove
        </button>
      </div>
      <Refusal reason={action.refusal} />
    </>
  );
}
