import type { Match, MatchEvent } from '#client';
import { narrate, printable } from '#narration';
import { colours } from './colours.js';
import { viewOf } from './games.js';
import { wrapped } from './text.js';

/** One command's events, and the match after them. */
export interface Frame {
  readonly events: readonly MatchEvent[];
  readonly match: Match;
}

export function footerLines(warning: string | null, more: boolean): string[] {
  const keys = '→ or n: next   ← or p: back   Home, End   v: viewpoint   q: quit';
  return [...(warning ? wrapped(colours.red(printable(warning))) : []), more ? '↓ more' : '', keys];
}

export function frameLines({ events, match }: Frame, steps: number): string[] {
  const { step = 0, at = '' } = events[0] ?? {};
  const eyes = match.you === null ? '' : ` · as seat ${match.you}`;
  const label = match.label ? ` "${match.label}"` : '';
  const sentences = events.flatMap((event) => narrate(event, match) ?? []);
  const view = viewOf(match);
  return [
    colours.bold(`Step ${step} of ${steps} · version ${match.version} · ${at}${eyes}`),
    ...(step === 1 ? [`The match${label} is created.`, ...sentences] : sentences).flatMap((text) =>
      wrapped(printable(text), '» '),
    ),
    ...(view ? [...view.board(), ...view.details()] : []),
  ];
}
