import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameInfo, MatchEvent, Seat } from 'gemfall/client';
import { nameOf } from '#narration';
import { Table } from '../games/table.js';
import { useLoad } from '../use-load.js';
import { Account } from '../match/account.js';
import { Pending } from '../pending.js';
import { Refusal } from '../refusal.js';
import { matchLink } from '../route.js';
import { Chart } from './chart.js';
import { loadRecording, type Recording } from './recording.js';

const SEATS = [0, 1] as const;

export function ReplayPage({ id, games }: { id: string; games: readonly GameInfo[] }): JSX.Element {
  const { value: recording, error } = useLoad(() => loadRecording(id), [id]);
  const game = games.find((one) => one.id === recording?.match.game);
  return recording && game ? (
    <Replay recording={recording} game={game} />
  ) : (
    <Pending error={error} />
  );
}

/** The export holds everything, so the account leaves out the throws that a seat had not seen. */
function asSeenBy(seat: Seat | undefined, event: MatchEvent): MatchEvent {
  const hidden = seat !== undefined && event.type === 'ShapeThrown' && event.data.seat !== seat;
  return hidden ? { ...event, data: { seat: event.data.seat } } : event;
}

function Replay({ recording, game }: { recording: Recording; game: GameInfo }): JSX.Element {
  const { match, beats } = recording;
  const [index, setIndex] = useState(0);
  const [seat, setSeat] = useState<Seat>();
  const frame = useLoad(() => recording.frame(index, seat), [index, seat]);
  const { value: totals, error } = useLoad(() => recording.totals, []);
  const go = (to: number): void => setIndex(Math.max(0, Math.min(beats.length - 1, to)));
  const position = `Step ${beats[index]?.step ?? 0} of ${beats.at(-1)?.step ?? 0}${beats[index]?.holdsResult ? ', result' : ''}`;
  const log = beats
    .slice(0, index + 1)
    .flatMap(({ events }) => events.map((event) => asSeenBy(seat, event)));

  return (
    <div class="match">
      <h1 class="unseen">Replay of {game.name}</h1>
      <div class="stage">
        <div class="status controls">
          <button
            class="button"
            aria-label="Back"
            aria-disabled={index === 0}
            onClick={() => go(index - 1)}
          >
            ←
          </button>
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={position}
            min={0}
            max={beats.length - 1}
            value={index}
            onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
          />
          <button
            class="button"
            aria-label="Forward"
            aria-disabled={index === beats.length - 1}
            onClick={() => go(index + 1)}
          >
            →
          </button>
          <span class="clock">{position}</span>
        </div>
        <Refusal reason={frame.error ?? error ?? null} />
        {frame.value && <Table match={frame.value} game={game} still />}
      </div>
      <aside>
        <label>
          Viewpoint
          <select
            value={seat ?? ''}
            onChange={({ currentTarget }) =>
              setSeat(SEATS.find((one) => String(one) === currentTarget.value))
            }
          >
            <option value="">Everything shown</option>
            {SEATS.map((one) => (
              <option key={one} value={one}>
                As {nameOf(match, one)} saw it
              </option>
            ))}
          </select>
        </label>
        {totals && <Chart match={match} totals={totals} at={index} />}
        <Account match={frame.value ?? match} log={log} />
        <div class="actions">
          <a class="button" href={recording.file} download={`gemfall-${match.id}.json`}>
            Download the export
          </a>
          <a class="button quiet" href={matchLink(match.id)}>
            Back to the result
          </a>
        </div>
      </aside>
    </div>
  );
}
