import type { JSX } from 'preact';
import { type AnyMatch, type GameInfo, isOver } from 'gemfall/client';
import { castOf } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { readLinked } from '../session/identity.js';
import { client as anonymous } from '../session/server.js';
import { useGame } from '../site/use-game.js';
import { Download } from '../ui/download.js';
import { ShareLink } from '../ui/share-link.js';
import { Notice, Pending } from '../ui/notice.js';
import { isRefusal, NEW_GAME } from '../ui/refusal.js';
import { matchLink } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';
import { type FrameSource, Recording } from './recording.js';
import { headlineOfReplay, Replay } from './replay.js';
import { usePosition } from './use-position.js';

interface Fetched {
  readonly recording: Recording;
  /** The export, as text. */
  readonly file: string;
}

/** Null while the match is not over, since its secrets are kept until then. */
async function fetchRecording(id: string): Promise<Fetched | null> {
  const { client, match } = await readLinked(id);
  if (!isOver(match)) return null;
  // An export holds only what was logged. The events have the game's words for its moves too.
  const [exported, log] = await Promise.all([
    client.export(id, { signed: true }),
    client.events(id),
  ]);
  // Asked for no seat, the server gives a player their own view, and not a spectator's.
  const isSeated = presenterOf(match.game).oneViewAtATime && match.you !== null;
  const spectator = isSeated ? anonymous() : client;
  const read: FrameSource = (at) => (at.seat === undefined ? spectator : client).read(id, at);
  const recording = new Recording(read, match, log, !isSeated || (await admitsSpectators(match)));
  return { recording, file: JSON.stringify(exported) };
}

/** Only asking tells, since a player is not told that the operator has hidden their match. */
async function admitsSpectators({ id, visibility }: AnyMatch): Promise<boolean> {
  if (visibility !== 'public') return false;
  try {
    await anonymous().read(id);
    return true;
  } catch (error) {
    if (isRefusal(error, 'not-found')) return false;
    throw error;
  }
}

export function ReplayPage({ id, games }: { id: string; games: readonly GameInfo[] }): JSX.Element {
  const { value: fetched, error } = useLoad(() => fetchRecording(id), [id]);
  const game = useGame(games, fetched?.recording.match.game);
  if (fetched && game) return <LinkedReplay {...fetched} game={game} />;
  if (fetched !== null) return <Pending error={game === null ? NEW_GAME : error} />;
  return (
    <Notice heading="This match is not over yet">
      <p>It can be replayed as soon as it is.</p>
      <a class="button" href={matchLink(id)}>
        Go to the match
      </a>
    </Notice>
  );
}

function LinkedReplay({ recording, file, game }: Fetched & { game: GameInfo }): JSX.Element {
  const { match } = recording;
  const [position, setPosition, link] = usePosition(recording);
  useTitle(headlineOfReplay(castOf(match, game)));
  const audience = match.visibility === 'public' ? 'anyone' : 'its players';

  return (
    <>
      <h1 class="unseen">Replay of {game.name}</h1>
      <Replay recording={recording} game={game} position={position} onChange={setPosition}>
        <ShareLink link={link} label={`Link to this position, for ${audience}`} />
        <div class="actions">
          <Download name={`gemfall-${match.id}.json`} text={file}>
            Download the export
          </Download>
          <a class="button quiet" href={matchLink(match.id)}>
            Back to the {match.result ? 'result' : 'match'}
          </a>
        </div>
      </Replay>
    </>
  );
}
