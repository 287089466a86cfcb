import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { ConnectionError, GemfallError } from '#client';
import { reasonOf } from '../connection/refusals.js';
import { presenterOf } from '../games/presenters.js';
import { failureLines, footerLines, frameLines } from '../views/replay-frame.js';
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

const SCROLLS: Readonly<Record<string, number>> = { up: -5, down: 5 };

async function linesAt(
  recording: Recording,
  step: number,
  viewpoint: Viewpoint,
): Promise<string[]> {
  const frame = await recording.frame(step, viewpoint);
  return frameLines(frame, recording, viewpoint, await presenterOf(frame.match.game));
}

export async function printWhole(
  recording: Recording,
  first: number,
  viewpoint: Viewpoint,
): Promise<void> {
  for (let step = first; step <= recording.steps; step++) {
    console.log([...(await linesAt(recording, step, viewpoint)), ''].join('\n'));
  }
  if (recording.doubt) console.log(recording.doubt);
}

/** Shows one step at a time, and moves by key. Any other key fetches the step again. */
export async function stepThrough(
  recording: Recording,
  firstStep: number,
  firstViewpoint: Viewpoint,
): Promise<void> {
  const { steps, viewpoints } = recording;
  let [step, viewpoint, scroll] = [firstStep, firstViewpoint, 0];
  const show = async (): Promise<void> => {
    const lines = await linesAt(recording, step, viewpoint).catch((error: unknown) => {
      if (error instanceof GemfallError) return failureLines(step, steps, reasonOf(error));
      if (error instanceof ConnectionError) return failureLines(step, steps, error.message);
      throw error;
    });
    const room = Math.max(1, process.stdout.rows - 1 - footerLines(recording, true).length);
    scroll = Math.max(0, Math.min(scroll, lines.length - room));
    console.clear();
    console.log(
      [
        ...lines.slice(scroll, scroll + room),
        ...footerLines(recording, scroll + room < lines.length),
      ].join('\n'),
    );
  };

  emitKeypressEvents(process.stdin.setRawMode(true));
  const presses: AsyncIterable<(Key | undefined)[]> = on(process.stdin, 'keypress');
  try {
    await show();
    for await (const [, { name = '', ctrl } = {}] of presses) {
      if (name === 'q' || name === 'escape' || (ctrl && /^[cd]$/.test(name))) return;
      if (name === 'v')
        viewpoint = viewpoints[(viewpoints.indexOf(viewpoint) + 1) % viewpoints.length] ?? null;
      step = Math.min(steps, Math.max(1, step + (STRIDES[name] ?? 0)));
      scroll = name in SCROLLS ? scroll + (SCROLLS[name] ?? 0) : 0;
      await show();
    }
  } finally {
    process.stdin.setRawMode(false).destroy();
  }
}
