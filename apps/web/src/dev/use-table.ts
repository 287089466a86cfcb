// The author's match. This tab keeps it, and has it played again after each change and each save.
import { useEffect, useRef, useState } from 'preact/hooks';
import { type GameInfo, pause, type Seat } from 'gemfall/client';
import { tabStorage } from '../ui/storage.js';
import {
  type Bookmark,
  choose,
  type Made,
  replay,
  type Replayed,
  type Status,
  type Stop,
  type Trouble,
} from './dev-api.js';

/** So that an author can follow a match between computers. */
const COMPUTER_PAUSE_MS = 300;

/** The level of each seat that is handed to the computer. */
type Computers = Readonly<Record<Seat, string>>;

interface Kept {
  readonly bookmark: Bookmark;
  readonly computers: Computers;
}

interface Shown extends Kept {
  readonly replayed?: Replayed;
  /** A failure that is not a move's. */
  readonly trouble?: Trouble;
}

export interface Table extends Shown {
  /** Shows another position, or another match. */
  readonly open: (change: (shown: Bookmark) => Bookmark) => void;
  /** Makes a move in the position after `at` moves, or gives its refusal. */
  readonly move: (made: Made, at: number) => Promise<Stop['refusal']>;
  readonly hand: (seat: Seat, level: string) => void;
}

const keyOf = (game: GameInfo): string => `gemfall.dev.${game.id}`;

function keptFor(game: GameInfo): Kept {
  const fresh = { seats: game.seats.min, options: {}, seed: '1', moves: [], at: 0 };
  const stored = tabStorage.get(keyOf(game));
  return stored === null ? { bookmark: fresh, computers: {} } : (JSON.parse(stored) as Kept);
}

/** A move in an earlier position drops those after it, unless it is the one that came next. */
function after(bookmark: Bookmark, made: Made, at: number): Bookmark {
  const { moves } = bookmark;
  const isNext = JSON.stringify(moves[at]) === JSON.stringify(made);
  return { ...bookmark, moves: isNext ? moves : [...moves.slice(0, at), made], at: at + 1 };
}

const MOVED_ON = { detail: 'The position has changed. Choose again.' };

export function useTable({ id, game }: NonNullable<Status['loaded']>): Table {
  const [shown, setShown] = useState<Shown>(() => keptFor(game));
  const latest = useRef(shown);
  const show = (change: Partial<Shown>): void => {
    latest.current = { ...latest.current, ...change };
    const { bookmark, computers } = latest.current;
    tabStorage.set(keyOf(game), JSON.stringify({ bookmark, computers }));
    setShown(latest.current);
  };
  const showAnswer = (bookmark: Bookmark, answer: Replayed | Trouble): void =>
    show(
      'lines' in answer ? { trouble: answer } : { bookmark, replayed: answer, trouble: undefined },
    );

  // One change at a time, so that each starts from what the one before it left.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    const done = queue.current.then(work);
    queue.current = done;
    return done;
  };

  const open: Table['open'] = (change) =>
    void inTurn(async () => {
      const bookmark = change(latest.current.bookmark);
      showAnswer(bookmark, await replay(bookmark));
    });

  const move: Table['move'] = (made, at) =>
    inTurn(async () => {
      if (latest.current.replayed?.position?.at !== at) return MOVED_ON;
      const bookmark = after(latest.current.bookmark, made, at);
      const answer = await replay(bookmark);
      // A move that the rules fail on stays in the line, so that the next save tries it again.
      const refusal = 'stop' in answer && answer.texts.length === at && answer.stop?.refusal;
      if (refusal) return refusal;
      showAnswer(bookmark, answer);
      return undefined;
    });

  useEffect(() => open((same) => same), [id]);

  // A computer moves only at the end of the line, so that looking back loses nothing.
  useEffect(() => {
    const { bookmark, computers, replayed, trouble } = shown;
    const at = bookmark.moves.length;
    if (trouble || replayed?.position?.at !== at) return undefined;
    const seat = replayed.position.sights[0]?.match.toMove.find((one) => computers[one]);
    const level = game.levels.find((one) => seat !== undefined && one.id === computers[seat])?.id;
    if (seat === undefined || level === undefined) return undefined;
    const overtaken = new AbortController();
    const thinking = choose({ ...bookmark, seat, level });
    void Promise.all([thinking, pause(COMPUTER_PAUSE_MS, overtaken.signal)]).then(([answer]) =>
      inTurn(async () => {
        if (latest.current !== shown || overtaken.signal.aborted) return;
        if ('lines' in answer) show({ trouble: answer });
        else {
          const next = after(bookmark, { seat, move: answer.move }, at);
          showAnswer(next, await replay(next));
        }
      }),
    );
    return () => overtaken.abort();
  }, [shown]);

  const hand: Table['hand'] = (seat, level) =>
    show({ computers: { ...latest.current.computers, [seat]: level }, trouble: undefined });

  return { ...shown, open, move, hand };
}
