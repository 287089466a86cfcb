declare module 'edmonds-blossom' {
  /** Gives each vertex's mate, or -1, in a matching of the greatest weight. */
  export default function blossom(
    edges: (readonly [from: number, to: number, weight: number])[],
    maxCardinality?: boolean,
  ): number[];
}
