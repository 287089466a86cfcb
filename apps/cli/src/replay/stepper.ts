import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { frameLines, REPLAY_KEYS } from '../views/replay-frame.js';
import type { Recording, Viewpoint } from './recording.js';

const STRIDES: Readonly<Record<string, number>> = {
  right: 1,
  space: 1,
  return: 1,
  n: 1,
  left: -1,
  backspace: -1,
  p: -1,
  home: -Infinity,
  end: Infinity,
};

export async function printWhole(recording: Recording, viewpoint: Viewpoint): Promise<void> {
  for (let step = 1; step <= recording.steps; step++) {
    console.log(
      [...frameLines(await recording.frame(step, viewpoint), recording.steps), ''].join('\n'),
    );
  }
}

/** Shows one step at a time, and moves by key. */
export async function stepThrough(recording: Recording, first: Viewpoint): Promise<void> {
  const { steps, viewpoints } = recording;
  let [step, viewpoint] = [1, first];
  const show = async (): Promise<void> => {
    const lines = frameLines(await recording.frame(step, viewpoint), steps);
    console.clear();
    console.log([...lines, '', REPLAY_KEYS].join('\n'));
  };

  emitKeypressEvents(process.stdin.setRawMode(true));
  const presses = on(process.stdin, 'keypress') as AsyncIterable<[string, Key]>;
  try {
    await show();
    for await (const [, { name = '', ctrl }] of presses) {
      if (name === 'q' || name === 'escape' || (ctrl && /^[cd]$/.test(name))) return;
      if (name === 'v')
        viewpoint = viewpoints[(viewpoints.indexOf(viewpoint) + 1) % viewpoints.length] ?? null;
      step = Math.min(steps, Math.max(1, step + (STRIDES[name] ?? 0)));
      await show();
    }
  } finally {
    process.stdin.setRawMode(false).destroy();
  }
}
