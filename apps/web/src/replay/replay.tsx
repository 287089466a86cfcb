import type { ComponentChildren, JSX } from 'preact';
import type { GameInfo, AnyMatch } from 'gemfall/client';
import { nameOf } from '#narration';
import { Account } from '../match/account.js';
import { hasStarted } from '../match/started.js';
import { Board } from './board.js';
import { Chart } from './chart.js';
import { Controls } from './controls.js';
import type { Position, Recording } from './recording.js';
import './replay.css';

interface Props {
  readonly recording: Recording;
  readonly game: GameInfo;
  readonly position: Position;
  readonly onChange: (to: Position) => void;
  /** What goes above the chart. */
  readonly children?: ComponentChildren;
}

export function headlineOfReplay(match: AnyMatch): string {
  if (match.status === 'cancelled') return 'Replay of a cancelled match';
  return `Replay: ${nameOf(match, 0)} against ${nameOf(match, 1)}`;
}

/** A match step by step, wherever its recording came from. */
export function Replay({ recording, game, position, onChange, children }: Props): JSX.Element {
  const { match } = recording;
  return (
    <div class="replay">
      <div>
        <Controls recording={recording} position={position} onChange={onChange} />
        <Board recording={recording} position={position} game={game} />
      </div>
      <aside>
        {children}
        {hasStarted(match) && recording.presenter.totals && (
          <Chart recording={recording} position={position} />
        )}
        <Account match={match} log={recording.logUpTo(position)} />
      </aside>
    </div>
  );
}
