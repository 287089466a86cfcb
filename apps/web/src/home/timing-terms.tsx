import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from 'gemfall/client';
import { Choice, NumberField } from '../ui/fields.js';

/** As a request takes it. With neither field, the server decides. */
export interface Timing {
  readonly turnSeconds?: number;
  readonly clock?: Schemas['Clock'];
}

/** Leaves the time to the server, which gives a stranger less than a friend. */
export const AS_USUAL = { id: '', name: 'As usual' };

/** Each id is in seconds. */
const TURNS = [
  { id: '86400', name: 'A day' },
  { id: '300', name: '5 minutes' },
  { id: '120', name: '2 minutes' },
  { id: '60', name: '1 minute' },
];

const BANK = { id: 'bank', name: 'From a bank' };
const WEEK_SECONDS = 7 * 86_400;

/** The time's part of a form: so long for each turn, or a bank for the whole match. */
export function useTiming(first: string): { timing: Timing; fields: JSX.Element } {
  const [choice, setChoice] = useState(first);
  const [minutes, setMinutes] = useState('10');
  const [increment, setIncrement] = useState('5');
  const clock = { bankSeconds: Number(minutes) * 60, incrementSeconds: Number(increment) };
  const byTurn = choice === AS_USUAL.id ? {} : { turnSeconds: Number(choice) };
  return {
    timing: choice === BANK.id ? { clock } : byTurn,
    fields: (
      <>
        <Choice
          label="Time for a turn"
          value={choice}
          options={[...(first === AS_USUAL.id ? [AS_USUAL] : []), ...TURNS, BANK]}
          onChange={setChoice}
        />
        {choice === BANK.id && (
          <>
            <NumberField
              label="Bank, minutes"
              value={minutes}
              min={1}
              max={WEEK_SECONDS / 60}
              onChange={setMinutes}
            />
            <NumberField
              label="Increment, seconds"
              value={increment}
              min={0}
              max={WEEK_SECONDS}
              onChange={setIncrement}
            />
          </>
        )}
      </>
    ),
  };
}
