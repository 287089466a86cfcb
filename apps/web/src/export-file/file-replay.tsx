import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { type Position, Recording } from '../replay/recording.js';
import { headlineOfReplay, Replay } from '../replay/replay.js';
import type { Listed } from '../verifier/open-files.js';
import type { ReplaySource } from '../verifier/tape.js';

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
  const source = useMemo(() => matches[picked]?.source(), [matches, picked]);
  const game = games.find(({ id }) => id === source?.match.game);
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
      {source && game ? (
        <SourceReplay key={picked} source={source} game={game} />
      ) : (
        <p class="hint">No step of it can be replayed here.</p>
      )}
    </>
  );
}

function SourceReplay({ source, game }: { source: ReplaySource; game: GameInfo }): JSX.Element {
  const recording = useMemo(() => new Recording(source.read, source.match, source.log), [source]);
  const [position, setPosition] = useState<Position>({ index: 0 });
  return (
    <>
      <h2>{headlineOfReplay(source.match)}</h2>
      <p class="hint">
        {game.name}. An export holds no names.
        {!source.whole && ' The replay stops where the log breaks.'}
      </p>
      <Replay recording={recording} game={game} position={position} onChange={setPosition} />
    </>
  );
}
