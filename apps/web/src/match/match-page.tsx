import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnyMatch, AnyMove, GameInfo, GemfallClient } from 'gemfall/client';
import { matchResult, nameOf, narrate } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { readLinked } from '../session/identity.js';
import { TournamentBar } from '../tournaments/tournament-bar.js';
import { Pending } from '../ui/notice.js';
import { NEW_GAME, reasonOf, Refusal } from '../ui/refusal.js';
import { ShareLink } from '../ui/share-link.js';
import { TimeLeft } from '../ui/time.js';
import { useAction } from '../ui/use-action.js';
import { useTitle } from '../ui/use-title.js';
import { Account } from './account.js';
import { Ending } from './ending.js';
import { follow, type Scene } from './follow.js';
import { hasStarted } from './started.js';
import { Waiting } from './waiting.js';

/** How a match that has started stands, in a few words. */
function headlineOf(match: AnyMatch): string {
  if (match.result) return matchResult(match.result, match).replace(/\.$/, '');
  if (match.legalMoves.length > 0) return 'Your turn';
  return `${nameOf(match, 0)} against ${nameOf(match, 1)}`;
}

/** Takes the focus, since nothing else can be done at the table until it is pressed. */
function Continue({ proceed }: { proceed: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      class="button"
      onClick={proceed}
      // The key that passed may still be down.
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      Continue
    </button>
  );
}

interface StatusProps {
  readonly scene: Scene;
  readonly myTurn: boolean;
  /** What to say of a command that has not been answered yet. */
  readonly sending: string | undefined;
}

/** Whose turn it is, what is on its way, or how the round went. */
function Status({ scene: { match, held }, myTurn, sending }: StatusProps): JSX.Element {
  const { narrator, round } = presenterOf(match.game);
  const facts = [match.you === null && 'Watching', round && `Round ${round(match) ?? ''}`].filter(
    Boolean,
  );
  const awaited = match.toMove
    .filter((seat) => seat !== match.you)
    .map((seat) => nameOf(match, seat));
  const waiting = awaited.length > 0 ? `Waiting for ${awaited.join(' and ')}` : 'One moment';
  const deadline = held ? held.deadline : match.deadline;
  return (
    <div class={`status turn ${held ? 'result' : ''} ${myTurn ? 'mine' : ''}`}>
      <strong role="status">
        {held
          ? narrate(held.result, match, narrator)
          : (sending ?? (myTurn ? 'Your turn' : waiting))}
      </strong>
      <span class="facts">
        {!held && facts.length > 0 && <span class="tag">{facts.join(' · ')}</span>}
        {deadline && (
          <span role="timer" class="clock">
            <TimeLeft deadline={deadline} />
          </span>
        )}
      </span>
      {held?.proceed && <Continue proceed={held.proceed} />}
    </div>
  );
}

function useScene(id: string): {
  live?: Scene & { client: GemfallClient<AnyMatch> };
  error?: string;
} {
  const [state, setState] = useState<ReturnType<typeof useScene>>({});
  useEffect(() => {
    const leaving = new AbortController();
    readLinked(id)
      .then(({ client, match }) =>
        follow(client, match, (scene) => setState({ live: { ...scene, client } }), leaving.signal),
      )
      .catch((error: unknown) => {
        leaving.abort();
        setState({ error: reasonOf(error) });
      });
    return () => leaving.abort();
  }, [id]);
  return state;
}

export function MatchPage({ id, games }: { id: string; games: readonly GameInfo[] }): JSX.Element {
  const { live, error } = useScene(id);
  // Apart, so that a move which is still on its way does not hold a resignation back.
  const [moving, resigning] = [useAction(), useAction()];
  // A move is answered before its scene arrives. Until then the old scene must offer no other.
  const [movedTo, setMovedTo] = useState(0);
  const myTurn =
    live !== undefined && live.match.legalMoves.length > 0 && live.match.version >= movedTo;
  useTitle(live && hasStarted(live.match) ? headlineOf(live.match) : undefined);

  const game = games.find((one) => one.id === live?.match.game);
  if (!live) return <Pending error={error} />;
  if (!game) return <Pending error={NEW_GAME} />;
  const { client, match, log, answered } = live;
  const bar = match.tournamentId && <TournamentBar id={match.tournamentId} match={match} />;
  if (!hasStarted(match))
    return (
      <>
        {bar}
        <Waiting match={match} game={game} client={client} />
      </>
    );

  const { Table, HowToPlay } = presenterOf(game.id);
  const move = (chosen: AnyMove): void =>
    moving.run(async () => {
      const answer = await client.move(id, chosen);
      setMovedTo(answer.version);
      answered(answer);
    });
  const resign = (): void => {
    if (confirm('Resign this match?')) resigning.run(() => client.resign(id).then(answered));
  };
  const moveSent = moving.busy ? 'Sending your move…' : undefined;
  const sending = resigning.busy ? 'Resigning…' : moveSent;
  return (
    <div class="match">
      <h1 class="unseen">{game.name}</h1>
      <div class="stage">
        {match.result ? (
          <Ending match={match} result={match.result} />
        ) : (
          <Status scene={live} myTurn={myTurn} sending={sending} />
        )}
        <Refusal reason={match.result ? null : (resigning.refusal ?? moving.refusal)} />
        <Table match={match} game={game} log={log} onMove={myTurn && !sending ? move : undefined} />
      </div>
      <aside>
        {bar}
        {HowToPlay && <HowToPlay game={game} match={match} />}
        <Account match={match} log={log} />
        {match.visibility === 'public' && <ShareLink label="Anyone can watch at" />}
        {match.you !== null && !match.result && (
          <button class="button quiet" onClick={resign}>
            Resign
          </button>
        )}
      </aside>
    </div>
  );
}
