import type { JSX } from 'preact';
import { isOver, type MatchSummary, type TournamentSummary } from 'gemfall/client';
import { Refusal } from '../ui/refusal.js';
import type { Action } from '../ui/use-action.js';

interface OnOffProps {
  /** What turns it on, and what turns it off: "Hide" and "Show". */
  readonly labels: readonly [on: string, off: string];
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

/** A button for each way. One button that changed its meaning would be undone by a second press. */
export function OnOff({ labels: [on, off], isOn, onChange }: OnOffProps): JSX.Element {
  const way = (label: string, wanted: boolean): JSX.Element => (
    <button
      class="button"
      aria-disabled={wanted === isOn}
      onClick={() => wanted !== isOn && onChange(wanted)}
    >
      {label}
    </button>
  );
  return (
    <>
      {way(on, true)}
      {way(off, false)}
    </>
  );
}

interface HideOrEndProps {
  readonly subject: Pick<MatchSummary | TournamentSummary, 'status' | 'hidden'>;
  readonly action: Action;
  readonly endLabel: string;
  readonly hide: (hidden: boolean) => Promise<void>;
  readonly end: () => Promise<void>;
}

/** What the operator can do to a match or a tournament, and why it was refused. */
export function HideOrEnd({ subject, action, endLabel, hide, end }: HideOrEndProps): JSX.Element {
  return (
    <>
      <div class="actions">
        <OnOff
          labels={['Hide', 'Show']}
          isOn={subject.hidden ?? false}
          onChange={(hidden) => action.run(() => hide(hidden))}
        />
        <button class="button" disabled={isOver(subject)} onClick={() => action.run(end)}>
          {endLabel}
        </button>
      </div>
      <Refusal reason={action.refusal} />
    </>
  );
}
