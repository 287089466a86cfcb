import type { ComponentChild, JSX } from 'preact';

/** "A, B and C", of items that are more than text, such as names that each keep their own direction. */
export function ListOf({ items }: { items: readonly ComponentChild[] }): JSX.Element {
  const before = (index: number): string => (index === items.length - 1 ? ' and ' : ', ');
  return <>{items.map((item, index) => [index > 0 && before(index), item])}</>;
}
