import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInfo } from 'gemfall/client';
import { printable } from '#narration';
import { Choice } from '../ui/fields.js';
import { Modal } from '../ui/modal.js';
import {
  type Bookmark,
  type Checked,
  checkWith,
  type Line,
  locate,
  type Position,
  type Status,
  type Trouble,
  useStatus,
} from './dev-api.js';
import { MoveList, seatLabel } from './move-list.js';
import { SeatFrame } from './seat-frame.js';
import { type Terms, TermsForm } from './terms-form.js';
import { type Table, useTable } from './use-table.js';

export function AuthorPage(): JSX.Element {
  const status = useStatus();
  if (status?.loaded)
    return (
      <Workbench key={status.loaded.game.id} loaded={status.loaded} failure={status.failure} />
    );
  return (
    <main>
      <h1 class="loading">{status?.failure ? 'Waiting for the next save' : 'Loading…'}</h1>
      <Alert trouble={status?.failure} />
    </main>
  );
}

function Workbench({ loaded, failure }: Status & { loaded: object }): JSX.Element {
  const { game, check } = loaded;
  const table = useTable(loaded);
  const { bookmark, replayed } = table;
  const position = replayed?.position;
  useEffect(() => void (document.title = `${printable(game.name)} · gemfall dev`), [game.name]);

  const [boardFailure, setBoardFailure] = useState<Trouble>();
  useEffect(() => setBoardFailure(undefined), [position, game.board]);
  // The check follows the match on show, so a game that needs options is checked with them.
  useEffect(() => void checkWith(bookmark.options), [JSON.stringify(bookmark.options)]);

  const openLine = (line: Line): void => table.open(() => ({ ...line, at: line.moves.length }));
  const openFinding = (line: Line): void => {
    // A computer would play on from it at once.
    for (const seat of Object.keys(table.computers)) table.hand(Number(seat), '');
    openLine(line);
  };
  const terms: Terms = { seats: bookmark.seats, options: bookmark.options, seed: bookmark.seed };
  return (
    <main class="dev">
      <header>
        <h1>
          <bdi>{printable(game.name)}</bdi>
        </h1>
        <a href="/index.html" target="_blank">
          Open the site
        </a>
        <TermsForm
          key={JSON.stringify(terms)}
          game={game}
          terms={terms}
          onStart={(chosen) => openLine({ ...chosen, moves: [] })}
        />
      </header>
      <div class="dev-seats">
        {position?.sights.map((sight) => (
          <SeatPanel
            key={sight.match.you}
            {...{ game, table }}
            seat={sight.match.you}
            view={sight.view}
          >
            {(title) => (
              <SeatFrame
                title={title}
                scene={{ ...sight, game, at: position.at }}
                onMove={(move, at) => table.move({ seat: sight.match.you ?? 0, move }, at)}
                onBoardFailure={(...thrown) => void locate(...thrown).then(setBoardFailure)}
              />
            )}
          </SeatPanel>
        ))}
      </div>
      <aside>
        <WholeState position={position} />
        <MoveList game={game} table={table} />
        <Check check={check} onOpen={openFinding} />
      </aside>
      <Alert
        trouble={
          failure ?? table.trouble ?? replayed?.stop ?? boardFailure ?? findingAt(bookmark, check)
        }
      />
    </main>
  );
}

/** What the check found, if that was in this very position. */
function findingAt({ seats, seed, moves, at }: Bookmark, check: Checked): Trouble | undefined {
  if (check.status !== 'failed' || !check.line) return undefined;
  const { line } = check;
  const here = JSON.stringify([seats, seed, moves.slice(0, at)]);
  return here === JSON.stringify([line.seats, line.seed, line.moves]) ? check : undefined;
}

interface SeatPanelProps {
  readonly game: GameInfo;
  readonly table: Table;
  readonly seat: number | null;
  readonly view: string;
  readonly children: (title: string) => ComponentChildren;
}

function SeatPanel({ game, table, seat, view, children }: SeatPanelProps): JSX.Element {
  const title = seat === null ? 'Spectator' : seatLabel(game, seat);
  const computers = game.levels.map(({ id }) => ({ id, name: `${id} computer` }));
  return (
    <section class="dev-seat" aria-label={title}>
      <header>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        {seat !== null && (
          <Choice
            label="Played by"
            value={table.computers[seat] ?? ''}
            options={[{ id: '', name: 'You' }, ...computers]}
            onChange={(level) => table.hand(seat, level)}
          />
        )}
      </header>
      {children(title)}
      <details>
        <summary>The view that it is sent</summary>
        <pre tabIndex={0}>{view}</pre>
      </details>
    </section>
  );
}

function WholeState({ position }: { position: Position | null | undefined }): JSX.Element {
  const [copy, setCopy] = useState<{ readonly test: string; readonly isCopied: boolean }>();
  const copyTest = async (test: string): Promise<void> => {
    const isCopied = await navigator.clipboard.writeText(test).then(
      () => true,
      () => false,
    );
    setCopy({ test, isCopied });
  };
  return (
    <section class="panel" aria-labelledby="state">
      <header>
        <h2 id="state">Whole state</h2>
        <button
          class="button"
          aria-disabled={!position}
          onClick={() => position && void copyTest(position.test)}
        >
          Copy as a test
        </button>
      </header>
      <pre class="dev-state" tabIndex={0}>
        {position?.state.map(({ name, value, hasChanged }) => {
          const Field = hasChanged ? 'mark' : 'span';
          return (
            <Field key={name}>
              {name && `${printable(name)}: `}
              {value}
              {'\n'}
            </Field>
          );
        })}
      </pre>
      {copy && (
        <Modal
          label="The position as a test"
          heading={copy.isCopied ? 'Copied' : 'Copy this test'}
          onClosed={() => setCopy(undefined)}
        >
          {() => (
            <>
              <p class="hint">
                Save it as a file beside your game, or paste the test into one that you have.
              </p>
              <pre class="dev-test" tabIndex={0}>
                {copy.test}
              </pre>
            </>
          )}
        </Modal>
      )}
    </section>
  );
}

const VERDICTS = {
  running: 'Checking…',
  passed: 'Passed',
  noted: 'Passed, with a note',
  failed: 'Found a mistake',
};

function Check({ check, onOpen }: { check: Checked; onOpen: (line: Line) => void }): JSX.Element {
  const line = check.status === 'failed' && check.line;
  return (
    <section class={`panel dev-check ${check.status}`} aria-labelledby="check">
      <header>
        <h2 id="check">Check</h2>
        <span role="status" class="tag">
          {VERDICTS[check.status]}
        </span>
      </header>
      {line && (
        <button class="button primary" onClick={() => onOpen(line)}>
          Open this position
        </button>
      )}
      {check.status !== 'running' && <Lines trouble={check} />}
    </section>
  );
}

function Lines({ trouble }: { trouble: Trouble }): JSX.Element {
  return (
    <>
      {trouble.lines.map((line, index) => (
        <p key={index}>{printable(line)}</p>
      ))}
    </>
  );
}

/** It lies over the foot of the page, so that nothing moves when it comes or goes. */
function Alert({ trouble }: { trouble: Trouble | null | undefined }): JSX.Element | null {
  return trouble ? (
    <div role="alert" class="refusal dev-alert" tabIndex={0}>
      <Lines trouble={trouble} />
    </div>
  ) : null;
}
