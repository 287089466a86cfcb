import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameInfo, OwnMatch, OwnMove } from 'gemfall/client';
import { isRecord, partAt, pathIn, type Shape, shapeOf } from '#form-shape';
import { asSentence } from '#narration';
import type { MoveRefusal, OnMove } from '../presenter/presenter.js';
import { Refusal } from '../ui/refusal.js';
import { Asking, Field, itemLabel, memberLabel } from './fields.js';
import { emptyOf, holds, schemaLike } from './form-values.js';
import { MovePicker } from './move-picker.js';
import './move-form.css';

const isMove = (value: unknown): value is OwnMove =>
  isRecord(value) && typeof value.type === 'string';

/** The game's own schema or, where it has none to tell, one branch for each type of example. */
function shapeFor({ moveSchema }: GameInfo, examples: readonly OwnMove[]): Shape {
  const told = shapeOf(moveSchema);
  if (told.kind !== 'json') return told;
  const byType = new Map(examples.map((move) => [move.type, schemaLike(move)]));
  return shapeOf({ anyOf: [...byType.values()] });
}

/** An empty move of the type that the examples have, since that is the one which is likely due. */
function blankMove(shape: Shape, type: string | undefined): unknown {
  const branches = shape.kind === 'union' ? shape.branches : [shape];
  const due = type === undefined ? undefined : branches.find((branch) => holds(branch, { type }));
  const blank = emptyOf(due ?? shape);
  return due && isRecord(blank) ? { ...blank, type } : blank;
}

/** The labels on the way to a part of a value, as the form shows them. */
function labelsTo(
  path: readonly string[],
  shape: Shape | undefined,
  value: unknown,
  label = '',
): string[] {
  const [step, ...rest] = path;
  if (step === undefined || !shape) return [label];
  const part = partAt(value, [step]);
  switch (shape.kind) {
    case 'union':
      return labelsTo(
        path,
        shape.branches.find((one) => holds(one, value)),
        value,
        label,
      );
    case 'object': {
      const member = shape.members.find(({ name }) => name === step)?.shape;
      return [label, ...labelsTo(rest, member, part, member && memberLabel(step, member))];
    }
    case 'list':
      return labelsTo(rest, shape.item, part, itemLabel(label, shape, Number(step)));
    case 'tuple':
      return [
        label,
        ...labelsTo(rest, shape.items[Number(step)], part, itemLabel(label, shape, Number(step))),
      ];
    default:
      return [label];
  }
}

interface Refused extends MoveRefusal {
  readonly move: OwnMove;
}

/** More faults than this are only marked in the form. */
const MOST_TOLD = 3;

function inWords({ move, detail, errors }: Refused, shape: Shape): string {
  if (errors.length === 0) return detail;
  const told = errors.slice(0, MOST_TOLD).map(({ pointer, detail }) => {
    const path = pathIn(pointer);
    const field = labelsTo(path, shape, move).filter(Boolean).join(', ') || 'The move';
    return `${field}: ${partAt(move, path) === undefined ? 'fill this in.' : asSentence(detail)}`;
  });
  const more = errors.length - told.length;
  return [...told, ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}

interface MoveFormProps {
  readonly match: OwnMatch;
  readonly game: GameInfo;
  readonly onMove: OnMove<OwnMatch> | undefined;
}

/** Any move, for a game that checks them. What is typed stays until it has been played. */
export function MoveForm({ match, game, onMove }: MoveFormProps): JSX.Element {
  // Those of the last turn stand in between turns.
  const examples = useRef(match.legalMoves);
  if (match.legalMoves.length > 0) examples.current = match.legalMoves;
  const shape = useMemo(() => shapeFor(game, examples.current), [game, examples.current]);
  const [draft, setDraft] = useState<unknown>();
  const [refused, setRefused] = useState<Refused>();
  const value = draft ?? blankMove(shape, examples.current[0]?.type);

  const send = (move: OwnMove): void =>
    onMove?.(move, (refusal) => {
      setRefused(refusal ? { ...refusal, move } : undefined);
      if (!refusal) setDraft((now: unknown) => (now === draft ? undefined : now));
    });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!onMove || !isMove(value)) return;
    setRefused(undefined);
    send(value);
  };
  // Enter may be pressed at the top of a form that is taller than the screen.
  const answer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (refused && document.activeElement instanceof HTMLInputElement)
      answer.current?.scrollIntoView({ block: 'nearest' });
  }, [refused]);
  // A field is marked until it is changed.
  const faulty = (refused?.errors ?? [])
    .map(({ pointer }) => pathIn(pointer))
    .filter((path) => partAt(value, path) === partAt(refused?.move, path));

  return (
    <section class="panel move-form" aria-label="Your move">
      {/* The browser's own checks are off, since the game has its own words for a fault. */}
      <form
        noValidate
        onSubmit={submit}
        // A key that is held down makes one move, and not one in every turn.
        onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      >
        <div class="move-fields">
          <Asking.Provider value={{ inline: false, faulty }}>
            {value !== undefined && (
              <Field label="" shape={shape} path={[]} required value={value} onChange={setDraft} />
            )}
          </Asking.Provider>
        </div>
        <div ref={answer} class="move-answer">
          <button
            class="button primary"
            aria-disabled={!onMove}
            // The second half of a double click would send the next turn's empty form.
            onClick={(click) => click.detail > 1 && click.preventDefault()}
          >
            Play
          </button>
          <Refusal reason={refused ? inWords(refused, shape) : null} />
          {!refused && match.legalMoves.length === 0 && (
            <p class="hint">You can prepare a move while you wait.</p>
          )}
        </div>
      </form>
      <details>
        <summary>Examples (may spoil the game)</summary>
        <MovePicker match={match} onMove={onMove && send} />
      </details>
    </section>
  );
}
