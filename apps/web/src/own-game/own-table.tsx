import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OwnMatch, Seat } from 'gemfall/client';
import { nameOf, printableLines } from '#narration';
import type { TableProps } from '../presenter/presenter.js';
import { ModuleBoard } from './module-board.js';
import { MovePicker } from './move-picker.js';
import { ViewLayout } from './view-layout.js';

const SEATS: readonly Seat[] = [0, 1];

function standingOf({ result, toMove }: OwnMatch, seat: Seat): string {
  if (!result) return toMove.includes(seat) ? 'To move' : '';
  if (result.winner === null) return 'Drew';
  return result.winner === seat ? 'Won' : 'Lost';
}

/** Who sits where, since a game's view speaks of seats by number, and who is to move. */
function Seats({ match }: { match: OwnMatch }): JSX.Element {
  return (
    <ul class="own-seats" aria-label="Seats">
      {SEATS.map((seat) => {
        const standing = standingOf(match, seat);
        const lit = match.toMove.includes(seat) || match.result?.winner === seat;
        return (
          <li key={seat}>
            <bdi class="who">{nameOf(match, seat)}</bdi>
            <small>
              Seat {seat}
              {seat === match.you && ' (you)'}
            </small>
            {standing && <span class={lit ? 'tag lit' : 'tag'}>{standing}</span>}
          </li>
        );
      })}
    </ul>
  );
}

/** Its size sets that of its letters, so that it fills the board. */
function Drawing({ text }: { text: string }): JSX.Element {
  const lines = printableLines(text);
  const columns = lines.reduce((widest, { length }) => Math.max(widest, length), 1);
  return <pre style={{ '--columns': columns, '--lines': lines.length }}>{lines.join('\n')}</pre>;
}

/** The game's drawing, or else its view. It scrolls in a box of one size, so the moves stay put. */
function FreeBoard({ match: { drawing, state } }: { match: OwnMatch }): JSX.Element {
  return (
    <div class="panel free-board" role="region" aria-label="Board" tabIndex={0}>
      {typeof drawing === 'string' ? <Drawing text={drawing} /> : <ViewLayout view={state} />}
    </div>
  );
}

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
