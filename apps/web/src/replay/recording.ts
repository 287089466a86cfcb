import type { Match, MatchEvent, Seat } from 'gemfall/client';
import { type Beat, beatsOf } from '../match/beats.js';
import { readLinked } from '../session.js';

export type Totals = readonly [number, number];

export interface Recording {
  readonly match: Match;
  readonly beats: readonly Beat[];
  /** The export, as a link to download. */
  readonly file: string;
  readonly totals: Promise<Totals[]>;
  /** Without a seat, everything is shown. */
  frame(index: number, seat?: Seat): Promise<Match>;
}

export async function loadRecording(id: string): Promise<Recording> {
  const { client, match } = await readLinked(id);
  const exported = await client.export(id);
  const beats = beatsOf(exported.events).filter(
    ({ events }) => events.at(-1)?.type !== 'MatchCreated',
  );
  const frames = new Map<string, Promise<Match>>();
  const frame = (index: number, seat?: Seat): Promise<Match> => {
    const key = `${index}/${seat ?? ''}`;
    const loading = frames.get(key) ?? client.read(id, { version: beats[index]?.version, seat });
    frames.set(key, loading);
    loading.catch(() => frames.delete(key));
    return loading;
  };

  const totalsAt = async ({ version }: Beat, index: number): Promise<Totals> => {
    const then = match.game === 'rpsls' ? null : await frame(index);
    if (then?.game !== 'gwent') return roundsWon(exported.events.slice(0, version));
    return [then.state?.sides[0].total ?? 0, then.state?.sides[1].total ?? 0];
  };
  const file = URL.createObjectURL(
    new Blob([JSON.stringify(exported)], { type: 'application/json' }),
  );
  return { match, beats, file, frame, totals: Promise.all(beats.map(totalsAt)) };
}

function roundsWon(log: readonly MatchEvent[]): Totals {
  const wins = (seat: Seat): number =>
    log.filter(({ type, data }) => type === 'RoundEnded' && data.winner === seat).length;
  return [wins(0), wins(1)];
}
