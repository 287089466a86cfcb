import type { JSX } from 'preact';

/** Line drawings on a grid of 24. */
const PATHS: Readonly<Record<string, string>> = {
  gem: 'M6 3h12l4 6-10 13L2 9zM2 9h20M8 9l4 13 4-13-4-6z',
  melee: 'M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-4 4',
  ranged: 'M6 3c9 2 13 6 15 15zM3 21 17 7m0 0h-4m4 0v4M3 17h4v4',
  siege: 'M5 21V10L4 9V4h3v2h3V4h4v2h3V4h3v5l-1 1v11zM10 21v-4a2 2 0 0 1 4 0v4',
  'morale-boost': 'M6 22V3m0 1h13l-3 4.5L19 13H6',
  'tight-bond': 'M9 7a5 5 0 1 0 0 10A5 5 0 0 0 9 7zm6 0a5 5 0 1 0 0 10 5 5 0 0 0 0-10z',
  'biting-frost': 'M12 2v20M3.5 7l17 10m0-10-17 10M9 4l3 3 3-3M9 20l3-3 3 3',
  'impenetrable-fog': 'M3 7q3-3 6 0t6 0 6 0M3 12q3-3 6 0t6 0 6 0M3 17q3-3 6 0t6 0 6 0',
  'torrential-rain':
    'M7 14a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10 1 3.5 3.5 0 0 1 0 7zm1 3-1 4m6-4-1 4m6-4-1 4',
  'clear-weather':
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v3m0 14v3M2 12h3m14 0h3M5 5l2 2m10 10 2 2M5 19l2-2M17 7l2-2',
  rock: 'M3 15l3-8 7-3 7 5 1 8-6 3H7zM6 7l5 5 9-3m-9 3-1 8',
  paper: 'M5 2h10l4 4v16H5zm10 0v4h4M8 11h8m-8 3h8m-8 3h5',
  scissors:
    'M6 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6zm12 0a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 15.5 18 3M16 15.5 6 3',
  lizard:
    'M12 2c-3 2-2 4-1 5-2 3-2 6 0 9 1 2 0 5-4 5 6 2 8-2 7-6 1-3 0-6-1-8 1-1 2-3-1-5zM10 9 6 8V6m8 3 4-1V6m-8 8-4 1v2m8-3 4 1v2',
  spock:
    'M9 22l-6-7 1.5-1.5L8 16 6 4l3.5-1L13 12l3-9 3.5 1L18 16l-1 6zM7.700 3.5 10 11m7.700-7.5L16 11',
  hidden: 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v.5',
};

const UNKNOWN = 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z';

/** Decoration: the words beside it carry the meaning. An effect with no drawing gets a star. */
export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name] ?? UNKNOWN} />
    </svg>
  );
}
