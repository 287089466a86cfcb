import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Checkbox } from '../ui/fields.js';
import {
  isOn,
  mayNotify,
  preferenceChanges,
  readyChime,
  type Signal,
  tryNotifications,
  turn,
} from './ring.js';
import './alerts.css';

const USUAL_HINT =
  'When a match starts, a draw is offered, or your time runs low. Keep a tab open.';

async function trySound(): Promise<string | null> {
  const chime = await readyChime();
  chime?.();
  return chime ? null : 'This browser cannot play a sound here.';
}

/** Each is tried as it is turned on, so the player learns at once what it is like, or why it fails. */
const TRIALS = { sound: trySound, notification: tryNotifications };

export function AlertSwitches(): JSX.Element {
  const [, setChanges] = useState(0);
  useEffect(() => preferenceChanges.observe(() => setChanges((count) => count + 1)), []);
  const [failure, setFailure] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);

  const change = async (signal: Signal, on: boolean): Promise<void> => {
    setFailure(null);
    turn(signal, on);
    if (!on) return;
    setAsking(signal === 'notification');
    const reason = await TRIALS[signal]();
    setAsking(false);
    setFailure(reason);
    if (reason !== null) turn(signal, false);
  };
  return (
    <fieldset class="alert-switches">
      <legend>Alerts</legend>
      <Checkbox
        label="Play a sound"
        checked={isOn('sound')}
        onChange={(on) => void change('sound', on)}
      />
      <Checkbox
        label="Show a notification"
        checked={isOn('notification') && (isAsking || mayNotify())}
        onChange={(on) => void change('notification', on)}
      />
      <p class={failure ? 'hint failed' : 'hint'} aria-live="polite">
        {failure ?? USUAL_HINT}
      </p>
    </fieldset>
  );
}
