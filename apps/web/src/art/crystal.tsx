import type { JSX } from 'preact';

function hashOf(text: string): number {
  return (
    Array.from(text).reduce(
      (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16_777_619),
      2_166_136_261,
    ) >>> 0
  );
}

/** A cut stone whose colour and facets come from a name, so that namesakes are known at a glance. */
export function Crystal({ name }: { name: string }): JSX.Element {
  const hash = hashOf(name);
  const sides = 4 + ((hash >>> 9) % 5);
  const stretch = 0.72 + ((hash >>> 14) % 4) * 0.09;
  const corner = (index: number, radius: number): string => {
    const angle = (2 * Math.PI * index) / sides;
    return `${(Math.sin(angle) * radius * stretch).toFixed(1)},${(-Math.cos(angle) * radius).toFixed(1)}`;
  };
  const shade = (light: number): string => `hsl(${hash % 360} 62% ${light}%)`;
  const indexes = [...Array(sides).keys()];
  return (
    <svg class="crystal" viewBox="-21 -21 42 42" aria-hidden="true">
      {indexes.map((index) => (
        <polygon
          key={index}
          points={[
            corner(index, 20),
            corner(index + 1, 20),
            corner(index + 1, 10),
            corner(index, 10),
          ].join(' ')}
          fill={shade(48 + 20 * Math.cos((2 * Math.PI * (index + 0.5)) / sides + 0.8))}
        />
      ))}
      <polygon points={indexes.map((index) => corner(index, 10)).join(' ')} fill={shade(72)} />
    </svg>
  );
}
