// What is inside a seat's frame: the table as that seat's player has it.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OwnMatch } from 'gemfall/client';
import { castOf, isWorthRanking, matchResult } from '#narration';
import { Account } from '../match/account.js';
import { refusedMove } from '../match/move-refusal.js';
import { Ranking } from '../match/ranking.js';
import { Status } from '../match/status.js';
import { HowToPlay } from '../own-game/how-to-play.js';
import { OwnTable } from '../own-game/own-table.js';
import type { OnMove } from '../presenter/presenter.js';
import type { Stop } from './dev-api.js';
import type { FromSeat, Scene } from './seat-frame.js';

/** Through JSON, as a move reaches a server. */
function tellParent(message: FromSeat, ports: MessagePort[] = []): void {
  parent.postMessage(JSON.parse(JSON.stringify(message)), location.origin, ports);
}

export function SeatPage(): JSX.Element | null {
  const [scene, setScene] = useState<Scene>();
  // A board that has failed is tried again in the next scene, which may follow a mend.
  const board = useRef({ attempt: 0, hasFailed: false });
  useLayoutEffect(() => {
    addEventListener(
      'message',
      ({ source, origin, data }: MessageEvent<{ scene?: Scene } | null>) => {
        // Browser extensions post messages too.
        if (source !== parent || origin !== location.origin || !data?.scene) return;
        const { attempt, hasFailed } = board.current;
        board.current = { attempt: attempt + Number(hasFailed), hasFailed: false };
        setScene(data.scene);
      },
    );
  }, []);
  const fail = (error: unknown): void => {
    board.current.hasFailed = true;
    const stack = (error instanceof Error && error.stack) || '';
    tellParent({ type: 'board-failed', message: String(error), stack });
  };
  return scene ? <Seat key={board.current.attempt} scene={scene} onBoardFailure={fail} /> : null;
}

interface SeatProps {
  readonly scene: Scene;
  readonly onBoardFailure: (error: unknown) => void;
}

function Seat({ scene, onBoardFailure }: SeatProps): JSX.Element {
  const { game, log, at } = scene;
  const match = useMemo(() => {
    // With no ids, since there are no profiles to link to.
    const seats = scene.match.seats.map(({ type }, seat) => ({ type, name: `Seat ${seat}` }));
    return castOf({ ...scene.match, seats }, game);
  }, [scene]);
  const [isSending, setSending] = useState(false);
  const move: OnMove<OwnMatch> = (chosen, tell) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: refusal }: MessageEvent<Stop['refusal'] | null>) => {
      setSending(false);
      tell?.(refusal ? refusedMove(refusal) : null);
    };
    setSending(true);
    tellParent({ type: 'move', move: chosen, at }, [port2]);
  };
  const myTurn = match.legalMoves.length > 0;
  return (
    <main class="stage seat-page">
      {match.result ? (
        <div class="status turn result">
          <strong role="status">{matchResult(match.result, match)}</strong>
        </div>
      ) : (
        <Status
          {...{ match, myTurn }}
          held={undefined}
          sending={undefined}
          acceptDraw={() => null}
        />
      )}
      <OwnTable
        {...{ match, game, log, onBoardFailure }}
        onMove={myTurn && !isSending ? move : undefined}
      />
      {match.result && isWorthRanking(match) && (
        <div class="panel">
          <Ranking match={match} result={match.result} />
        </div>
      )}
      <Account match={match} log={log} />
      <HowToPlay game={game} />
    </main>
  );
}
