import type { JSX } from 'preact';

export const GEM = 'M6 3h12l4 6-10 13L2 9zM2 9h20M8 9l4 13 4-13-4-6z';
const STAR = 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z';

/**
 * Makes an icon component of line drawings on a grid of 24. An icon is decoration: the words beside
 * it carry the meaning. A name with no drawing gets a star.
 */
export function iconsOf(
  paths: Readonly<Record<string, string>>,
): (props: { name: string }) => JSX.Element {
  return ({ name }) => (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name] ?? STAR} />
    </svg>
  );
}

export const Icon = iconsOf({ gem: GEM });
