import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { type Position, Recording } from '../replay/recording.js';
import { headlineOfReplay, Replay } from '../replay/replay.js';
import type { Listed } from '../verifier/open-files.js';
import type { Tape } from '../verifier/tape.js';

type Games = readonly GameInfo[];

/** Replays a file's match, or whichever of its matches the reader picks. */
export function FileReplay({
  matches,
  games,
}: {
  matches: readonly Listed[];
  games: Games;
}): JSX.Element {
  const [picked, setPicked] = useState(0);
  const tape = useMemo(() => matches[picked]?.tape(), [matches, picked]);
  const game = games.find(({ id }) => id === tape?.match.game);
  return (
    <>
      {matches.length > 1 && (
        <label class="which-match">
          Match to replay
          <select onChange={({ currentTarget }) => setPicked(currentTarget.selectedIndex)}>
            {matches.map(({ label }, index) => (
              <option key={index}>{label}</option>
            ))}
          </select>
        </label>
      )}
      {tape && game ? (
        <TapeReplay key={picked} tape={tape} game={game} />
      ) : (
        <p class="hint">No step of it can be replayed here.</p>
      )}
    </>
  );
}

function TapeReplay({ tape, game }: { tape: Tape; game: GameInfo }): JSX.Element {
  const recording = useMemo(() => new Recording(tape.read, tape.match, tape.log), [tape]);
  const [position, setPosition] = useState<Position>({ index: 0 });
  return (
    <>
      <h2>{headlineOfReplay(tape.match)}</h2>
      <p class="hint">
        {game.name}. An export holds no names.
        {!tape.whole && ' The replay stops where the log breaks.'}
      </p>
      <Replay recording={recording} game={game} position={position} onChange={setPosition} />
    </>
  );
}
