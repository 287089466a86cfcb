// A seat has a frame of its own, as it would have a screen of its own. A board's styles, key
// listeners and module variables then work as they do for a player, and reach no other seat.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameInfo, OwnMove } from 'gemfall/client';
import type { Sight, Stop } from './dev-api.js';

/** What a frame is sent to show. */
export interface Scene extends Sight {
  readonly game: GameInfo;
  readonly at: number;
}

/** What a frame sends back. A move comes with a port for its refusal. */
export type FromSeat =
  | { readonly type: 'move'; readonly move: OwnMove; readonly at: number }
  | { readonly type: 'board-failed'; readonly message: string; readonly stack: string };

interface SeatFrameProps {
  readonly title: string;
  readonly scene: Scene;
  readonly onMove: (move: OwnMove, at: number) => Promise<Stop['refusal']>;
  readonly onBoardFailure: (message: string, stack: string) => void;
}

export function SeatFrame({ title, scene, onMove, onBoardFailure }: SeatFrameProps): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const send = (): void => frame.current?.contentWindow?.postMessage({ scene }, location.origin);
  useLayoutEffect(send, [scene.match]);
  useLayoutEffect(() => {
    const hear = ({ source, data, ports }: MessageEvent<FromSeat>): void => {
      if (source !== frame.current?.contentWindow) return;
      if (data.type === 'board-failed') onBoardFailure(data.message, data.stack);
      if (data.type === 'move')
        void onMove(data.move, data.at).then((refusal) => ports[0]?.postMessage(refusal ?? null));
    };
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  });
  // A page cannot unload a module, so a new board gets a new frame.
  return <iframe key={scene.game.board} ref={frame} title={title} src="/" onLoad={send} />;
}
