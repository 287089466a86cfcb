// Turns a match's events into scenes, slowly enough for a person to follow but never far behind.
import {
  type AnyEvent,
  type AnyMatch,
  type GemfallClient,
  keepTrying,
  pause,
} from 'gemfall/client';
import { lacksRules } from '#narration';
import { presenterOf } from '../games/presenters.js';
import { isMyTurn } from '../home/standing.js';
import { BeatQueue, type QueuedBeat } from './beats.js';

/** What is on the screen. It may lag behind the server, and then offers no move. */
export interface Scene {
  readonly match: AnyMatch;
  readonly log: readonly AnyEvent[];
  /** The newest that is known of the match. Its clocks run, whatever is on the screen. */
  readonly latest: AnyMatch;
  /** Set while a round's result is held on the board. */
  readonly held?: {
    readonly result: AnyEvent;
    /** That of a short clock, which runs on behind the result. */
    readonly deadline: string | null;
    /** Given if the result waits for the player. Calling it goes on. */
    readonly proceed?: () => void;
  };
  /** Takes the answer to a command, so that the table moves on even if the stream has died. */
  readonly answered: (answer: AnyMatch) => void;
}

const MOVE_MS = 700;
/** A beat that has waited longer than this goes straight into the account of moves. */
const LONGEST_LAG_MS = 4000;
/** How much of a player's turn a result may take up if Continue is not pressed. */
const SHARE_OF_TURN = 1 / 4;
const SHORT_CLOCK_SECONDS = 3600;
/** How many more turns a bank is taken to be for. */
const TURNS_IN_BANK = 20;

/** What the reader can afford for one turn. Those of a bank get shorter as it runs down. */
function secondsForTurn({ turnSeconds, clock, banks, you }: AnyMatch): number {
  if (!clock) return turnSeconds ?? 0;
  const bank = you === null ? undefined : banks?.[you];
  const seconds = bank === undefined ? clock.bankSeconds : bank / 1000;
  return Math.min(seconds, seconds / TURNS_IN_BANK + clock.incrementSeconds);
}

export async function follow(
  client: GemfallClient<AnyMatch>,
  first: AnyMatch,
  show: (scene: Scene) => void,
  signal: AbortSignal,
): Promise<void> {
  const { id, game } = first;
  const { resultMs = 0, waitsForPlayer = false } = presenterOf(game).pacing ?? {};
  const queue = new BeatQueue(client, first, signal);
  let [match, latest] = [first, first];
  let log: AnyEvent[] = (await client.events(id, { signal })).slice(0, first.version);
  // On a short clock, watching must not cost a player the match.
  const pace = (): number => Math.min(1, secondsForTurn(latest) / 60);

  const answered = (answer: AnyMatch): void => {
    if (answer.version > latest.version) latest = answer;
    queue.expect(answer);
  };

  const matchAt = async (version: number): Promise<AnyMatch> => {
    if (latest.version < version) answered(await client.read(id, { signal }));
    if (latest.version === version) return latest;
    return client.read(id, { version, seat: latest.you ?? undefined, signal });
  };

  const holdResult = async (result: AnyEvent): Promise<void> => {
    const turnSeconds = secondsForTurn(latest);
    const deadline = turnSeconds < SHORT_CLOCK_SECONDS ? latest.deadline : null;
    if (!waitsForPlayer || match.you === null || queue.over.aborted) {
      show({ match, log, latest, answered, held: { result, deadline } });
      return watch(resultMs * pace());
    }
    const pressed = new AbortController();
    const proceed = (): void => pressed.abort();
    show({ match, log, latest, answered, held: { result, deadline, proceed } });
    return watch(turnSeconds * 1000 * SHARE_OF_TURN, pressed.signal, queue.over, signal);
  };

  const present = async (): Promise<void> => {
    let shownAt = 0;
    while (await queue.hasMore()) {
      // Whoever can move is not kept waiting, and one's own move needs no time to take in.
      if (!isMyTurn(match)) await watch(shownAt + MOVE_MS * pace() - Date.now());
      const beats = takeDue(queue.beats, LONGEST_LAG_MS * pace(), match.you !== null);
      log = [...log, ...beats.flatMap(({ events }) => events)];
      match = await keepTrying(() => matchAt(log.length), { signal, giveUpOn: lacksRules });
      signal.throwIfAborted();
      shownAt = Date.now();
      const result = beats.at(-1)?.result;
      if (result) await holdResult(result);
      // A past position offers no move, so it would take the player's away while others move too.
      else if (match.version === latest.version || !isMyTurn(match))
        show({ match, log, latest, answered });
    }
  };

  show({ match, log, latest, answered });
  await Promise.all([queue.run(), present()]);
}

/** Takes the beat to show next, and the stale ones before it. A player sees the last result. */
function takeDue(queue: QueuedBeat[], lagMs: number, playing: boolean): QueuedBeat[] {
  const result = playing ? queue.findLast((beat) => beat.result) : undefined;
  const next = queue.findIndex((beat) => beat === result || Date.now() - beat.arrivedAt < lagMs);
  return queue.splice(0, next === -1 ? queue.length : next + 1);
}

/** Gives a person time to look. A hidden tab has nobody to wait for. */
async function watch(ms: number, ...signals: AbortSignal[]): Promise<void> {
  if (ms <= 0 || document.hidden) return;
  const left = new AbortController();
  document.addEventListener('visibilitychange', () => left.abort(), { signal: left.signal });
  await pause(ms, left.signal, ...signals);
  left.abort();
}
