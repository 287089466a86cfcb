import type { AnyMatch, AnyEvent, Seat } from '#client';
import { type Cast, isWorthRanking, nameOf, narrate, printable, seatCalled } from '#narration';
import { clockLines } from './prompts.js';
import { rankingLines } from './roster.js';
import { colours, wrapped } from './text.js';
import type { Presenter } from './presenter.js';

/** One command's events, and the match after them. */
export interface Frame {
  readonly events: readonly AnyEvent[];
  readonly match: AnyMatch;
  /** Why an arena's match ended, which its events do not tell. */
  readonly forfeits?: readonly { readonly seat: Seat; readonly reason: string }[];
}

export function footerLines(
  { warning, doubt }: { warning: string | null; doubt?: string },
  more: boolean,
): string[] {
  const keys = '→ or n: next   ← or p: back   Home, End   v: viewpoint   q: quit';
  return [
    ...(warning ? wrapped(colours.red(printable(warning))) : []),
    ...(doubt ? wrapped(colours.yellow(doubt)) : []),
    more ? '↓ more' : '',
    ...wrapped(keys),
  ];
}

/** Stands in for a step that could not be fetched. */
export function failureLines(step: number, steps: number, reason: string): string[] {
  return [
    colours.bold(`Step ${step} of ${steps}`),
    ...wrapped(colours.red(printable(reason))),
    'Press r to try again.',
  ];
}

export function frameLines(
  { events, forfeits = [], ...frame }: Frame,
  { steps, seatNames }: { readonly steps: number } & Pick<Cast, 'seatNames'>,
  viewpoint: Seat | null,
  presenter: Presenter,
): string[] {
  // With no deadline, the banks stand as they were at this step.
  const match = { ...frame.match, seatNames, deadline: null };
  const { step = 0, at = '' } = events[0] ?? {};
  const eyes = viewpoint === null ? '' : ` · as ${seatCalled(match, viewpoint)}`;
  const label = match.label ? ` "${match.label}"` : '';
  const sentences = [
    ...events.flatMap((event) => narrate(event, match, presenter.narrator) ?? []),
    ...forfeits.map(({ seat, reason }) => `${nameOf(match, seat)} forfeited: it ${reason}`),
  ];
  const view = presenter.viewOf(match);
  return [
    ...wrapped(colours.bold(`Step ${step} of ${steps} · version ${match.version} · ${at}${eyes}`)),
    ...(step === 1 ? [`The match${label} is created.`, ...sentences] : sentences).flatMap((text) =>
      wrapped(printable(text), '» '),
    ),
    ...(view ? [...view.board(), ...view.details()] : []),
    ...clockLines(match, view),
    ...(match.result && isWorthRanking(match) ? rankingLines(match, match.result) : []),
  ];
}
