import type { TimingFlags } from '../timing-flags.js';

/** What `gemfall play` was asked for. */
export interface PlayFlags extends TimingFlags {
  readonly server?: string;
  readonly name: string;
  readonly game?: readonly string[];
  readonly level?: string;
  readonly deck?: string;
  readonly opponentDeck?: string;
  readonly seed?: string;
  readonly option?: readonly string[];
  readonly seats?: number;
  readonly opponent?: readonly string[];
  readonly seat?: string;
  readonly public?: boolean;
  readonly open?: boolean;
  readonly listed?: boolean;
  readonly seek?: boolean;
  readonly join?: string;
  readonly yes?: boolean;
  readonly resume?: string;
  readonly rematch?: string;
}
