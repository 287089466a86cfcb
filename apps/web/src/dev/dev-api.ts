// The routes of `gemfall dev`.
import { useEffect, useState } from 'preact/hooks';
import type { OwnMove } from 'gemfall/client';
import type {
  Bookmark,
  Line,
  Replayed,
  Status,
  Trouble,
  Turn,
} from '../../../cli/src/dev/protocol.js';

export type * from '../../../cli/src/dev/protocol.js';

export const STOPPED: Trouble = {
  lines: ['gemfall dev has stopped.', 'Start it again, and this page goes on from here.'],
};

async function ask<T>(route: string, body: object): Promise<T | Trouble> {
  const headers = { 'content-type': 'application/json' };
  try {
    const answer = await fetch(`/dev/${route}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    return (await answer.json()) as T | Trouble;
  } catch {
    return STOPPED;
  }
}

export const replay = (bookmark: Bookmark): Promise<Replayed | Trouble> => ask('replay', bookmark);
export const choose = (turn: Turn): Promise<{ move: OwnMove } | Trouble> => ask('choose', turn);
export const checkWith = (options: Line['options']): Promise<unknown> => ask('check', { options });

/** What a board threw, with the author's own file and line. */
export const locate = (message: string, stack: string): Promise<Trouble> =>
  ask<Trouble>('locate', { message, stack });

/** Undefined until the first has come. */
export function useStatus(): Status | undefined {
  const [status, setStatus] = useState<Status>();
  useEffect(() => {
    const events = new EventSource('/dev/status');
    events.onmessage = ({ data }: MessageEvent<string>) => setStatus(JSON.parse(data) as Status);
    events.onerror = () =>
      setStatus((last) => ({ loaded: last?.loaded ?? null, failure: STOPPED }));
    return () => events.close();
  }, []);
  return status;
}
