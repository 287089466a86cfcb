import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { castOf, printable } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { Explanation, Headline, NO_VERIFIER, toneOf } from '../proof/report.js';
import { type Position, Recording } from '../replay/recording.js';
import { headlineOfReplay, Replay } from '../replay/replay.js';
import { client, sharedRules } from '../session/server.js';
import { useGame } from '../site/use-game.js';
import { Pending } from '../ui/notice.js';
import { Explained, Refusal } from '../ui/refusal.js';
import { replayLink } from '../ui/route.js';
import { useLoad } from '../ui/use-load.js';
import { useTitle } from '../ui/use-title.js';
import type { Listed, Opened } from '../verifier/open-files.js';
import type { ReplaySource } from '../verifier/replay-source.js';
import './verify-page.css';

/**
 * Takes files that are dropped anywhere on the page, since a browser would leave it for one that
 * missed. Says whether any are being held over it.
 */
function useDropped(take: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const hover = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(true);
    };
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      setHovering(false);
      take([...(event.dataTransfer?.files ?? [])]);
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', () => setHovering(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => leaving.abort();
  }, [take]);
  return hovering;
}

type Games = readonly GameInfo[];

/** Replays a file's match, or whichever of its matches the reader picks. */
function FileReplay({ matches, games }: { matches: readonly Listed[]; games: Games }): JSX.Element {
  const [picked, setPicked] = useState(0);
  const source = useMemo(() => matches[picked]?.source(), [matches, picked]);
  const game = useGame(games, source?.match.game);
  if (source && game === undefined) return <Pending />;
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
      <h2>{headlineOfReplay(castOf(source.match, game))}</h2>
      <p class="hint">
        {game.name}. An export holds no names.
        {!source.whole && ' The replay stops where the log breaks.'}
      </p>
      <Replay recording={recording} game={game} position={position} onChange={setPosition} />
    </>
  );
}

/** Without a game's rules, only its server can replay a match of it. */
function ServerReplay({
  head,
  games,
}: Pick<Opened, 'head'> & { games: Games }): JSX.Element | null {
  const game = games.find(({ id }) => id === head?.game);
  if (!head || !game || !presenterOf(game.id).oneViewAtATime) return null;
  return (
    <p>
      This server has {game.name}. If the match was played here, and you may see it,{' '}
      <a href={replayLink(encodeURIComponent(head.matchId))}>replay the server's copy</a>.
    </p>
  );
}

const HEADING = 'Verify and replay a match';
const KEYS_WAIT_MS = 5000;

/** A file can be judged without them, so a server that is away holds nothing up for long. */
const keysOfServer = (): Promise<unknown> =>
  client()
    .keys({ signal: AbortSignal.timeout(KEYS_WAIT_MS) })
    .catch(() => undefined);

async function open(files: readonly File[]): Promise<Opened> {
  const { openFiles } = await import('../verifier/open-files.js').catch(() => {
    throw new Explained(NO_VERIFIER);
  });
  const shared = sharedRules();
  return openFiles(files, { keys: keysOfServer, rules: shared.load.bind(shared) });
}

export function VerifyPage({ games }: { games: readonly GameInfo[] }): JSX.Element {
  useTitle(HEADING);
  const field = useRef<HTMLInputElement>(null);
  const [given, setGiven] = useState<{ files: readonly File[]; count: number }>();
  const take = useCallback((files: File[]) => {
    if (files.length > 0) setGiven((last) => ({ files, count: (last?.count ?? 0) + 1 }));
  }, []);
  const hovering = useDropped(take);
  const pick = (input: HTMLInputElement): void => {
    take([...(input.files ?? [])]);
    // So that the same file can be picked again once it has been mended.
    input.value = '';
  };

  return (
    <div class="verify">
      <section class={hovering ? 'panel file-drop hovering' : 'panel file-drop'}>
        <h1>{HEADING}</h1>
        <p>
          Drop the export of a match or a tournament here. It is checked on this device and is not
          uploaded, and you need no account.
        </p>
        <button class="button primary" onClick={() => field.current?.click()}>
          Choose an export
        </button>
        <input
          ref={field}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => pick(currentTarget)}
        />
        <p class="hint">
          A match's end screen has it under <b>Details</b>. You can add your receipt, and the keys
          of another server that signed it.
        </p>
      </section>
      {given && <Judged key={given.count} files={given.files} games={games} />}
    </div>
  );
}

function Judged({
  files,
  games,
}: {
  files: readonly File[];
  games: readonly GameInfo[];
}): JSX.Element {
  const { value, error } = useLoad(() => open(files), [files]);
  if (error !== undefined) return <Refusal reason={error} />;
  return (
    <>
      <section class={`panel proof ${value ? toneOf(value.report) : ''}`} aria-label="Proof">
        <Headline report={value?.report} />
        {value && <p class="hint">{printable(value.name)}</p>}
        {value && <Explanation report={value.report} />}
      </section>
      {value && value.matches.length > 0 && <FileReplay matches={value.matches} games={games} />}
      {value?.matches.length === 0 && <ServerReplay head={value.head} games={games} />}
    </>
  );
}
