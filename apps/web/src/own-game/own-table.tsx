import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnMatch } from 'gemfall/client';
import type { TableProps } from '../presenter/presenter.js';
import { FreeBoard } from './free-board.js';
import { ModuleBoard } from './module-board.js';
import { MovePicker } from './move-picker.js';
import { Seats } from './seats.js';

/** The game's own board while that works, and otherwise the free one. */
export function OwnTable({
  match,
  game,
  onMove,
  still,
  viewpoint,
}: TableProps<OwnMatch>): JSX.Element {
  const [failed, setFailed] = useState(false);
  const playing = !still && !match.result && match.you !== null;
  const picker = playing && <MovePicker moves={match.legalMoves} onMove={onMove} />;
  return (
    <div class="own-table">
      <Seats match={match} />
      {game.board && !failed ? (
        <>
          <ModuleBoard
            path={game.board}
            match={match}
            seat={viewpoint ?? match.you}
            onMove={onMove}
            onFailure={() => setFailed(true)}
          />
          {picker && (
            <details>
              <summary>Choose from a list of moves</summary>
              {picker}
            </details>
          )}
        </>
      ) : (
        <div class="free-table">
          <FreeBoard match={match} />
          {picker}
        </div>
      )}
      {failed && <p class="hint">This game's own board does not work, so a plain one is shown.</p>}
    </div>
  );
}
