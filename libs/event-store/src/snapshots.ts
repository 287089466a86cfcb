import {
  afterCallOff,
  AS_IT_IS,
  asLogged,
  type Game,
  isWinnerOnly,
  leftBy,
  type Match,
  openingOf,
  type Packer,
  raisedTo,
  type Rulebook,
  SEATING_EVENTS,
  seatingAfter,
  type SeatingEvent,
  settled,
  type Setup,
  withRanks,
} from '#match';

/** Of what all games' rows share. Raise it when that changes: older rows are refolded when read. */
export const PROJECTION_VERSION = 3;

/** A row that names no state version has this one. */
const FIRST_STATE_VERSION = 1;

/** SQL for a match's `SeatingEvent`s as JSON. They all come before its start, where the search ends. */
export const seatingEventsOf = (id: string): string => `(
  SELECT coalesce(json_agg(seating ORDER BY version), '[]') FROM (
    SELECT version, type, data FROM events
    WHERE match_id = ${id} AND type IN ('${SEATING_EVENTS.join("', '")}') AND version < coalesce((
      SELECT version FROM events WHERE match_id = ${id} AND type = 'MatchStarted' ORDER BY version LIMIT 1
    ), ${2 ** 31 - 1})
  ) AS seating)`;

/** What a match is read from: its row, the data of its first event, and the events that seated others. */
export interface Snapshot {
  readonly id: string;
  readonly version: number;
  readonly projectionVersion: number;
  readonly state: string;
  readonly setup: unknown;
  readonly seating: readonly (SeatingEvent & { readonly version: number })[];
  readonly hidden?: boolean;
}

/** A row's text. What formats 1 and 2 do not have is left out of it, as is all that is empty. */
interface Stored
  extends
    Pick<Match, 'createdAt' | 'seats' | 'progress' | 'step' | 'at' | 'hash'>,
    Partial<Pick<Match, 'left' | 'banks'>>,
    Partial<Pick<Game, 'stateVersion'>>,
    Partial<Pick<Setup, 'formatVersion'>> {}

/** Turns a match into the text of its row, and back. What never changes is left out of that text. */
export class Snapshots {
  constructor(private readonly rulebook: Rulebook) {}

  write(match: Match): string {
    const { setup, createdAt, seats, left, step, at, hash, stranded } = match;
    const { stateVersion } = stranded ?? this.rulebook.of(setup);
    const isOld = isWinnerOnly(setup);
    return JSON.stringify({
      createdAt,
      seats,
      progress: this.packed(match),
      step,
      at,
      hash,
      stateVersion: stateVersion === FIRST_STATE_VERSION ? undefined : stateVersion,
      formatVersion: isOld ? undefined : setup.formatVersion,
      left: isOld || left.length === 0 ? undefined : left,
      banks: match.banks ?? undefined,
    });
  }

  private packed({ setup, progress, stranded }: Match): object {
    if (!('board' in progress)) return progress;
    const board = stranded ? progress.board : this.packerOf(setup).pack(progress.board);
    if (progress.status !== 'finished') return { ...progress, board };
    return { ...progress, board, result: asLogged(setup, progress.result) };
  }

  /** Null if the row has another shape, so that the log has to be folded. */
  read(snapshot: Snapshot): Match | null {
    const { id, version, projectionVersion } = snapshot;
    if (projectionVersion !== PROJECTION_VERSION) return null;
    const stored = JSON.parse(snapshot.state) as Stored;
    const { createdAt, seats, step, at, hash, banks = null } = stored;
    const { stateVersion = FIRST_STATE_VERSION } = stored;
    const ended = stored.progress.status === 'finished' ? stored.progress : undefined;
    const progress = ended ? { ...ended, result: withRanks(ended.result) } : stored.progress;
    const setup = this.setupIn(snapshot, stored);
    const left = stored.left ?? (ended && isWinnerOnly(setup) ? leftBy(ended.result) : []);
    const match = { id, setup, createdAt, seats, left, progress, banks, version, step, at, hash };
    const rules = this.rulebook.find(setup);
    if (!rules || ('board' in progress && rules.stateVersion !== stateVersion))
      return { ...match, stranded: { stateVersion } };
    if (!('board' in progress) || !rules.packerFor) return match;
    return {
      ...match,
      progress: withBoard(progress, () => this.packerOf(setup).unpack(progress.board)),
    };
  }

  private setupIn(snapshot: Snapshot, { progress, formatVersion = 0 }: Stored): Setup {
    // A list reads its events after its rows, and so can find a join that a row does not have yet.
    const seating = snapshot.seating.filter(({ version }) => version <= snapshot.version);
    let setup = raisedTo(seatingAfter(snapshot.setup as Setup, seating).setup, formatVersion);
    const rules = this.rulebook.find(setup);
    if (rules && 'board' in progress) setup = settled(rules, setup);
    if (!('calledOff' in progress)) return setup;
    return afterCallOff(setup, 'gameFault' in progress ? 'game-fault' : 'called-off');
  }

  private packerOf(setup: Setup): Packer {
    const rules = this.rulebook.of(setup);
    return rules.packerFor ? openingOf(rules, setup).packer : AS_IT_IS;
  }
}

/** Unpacking needs the rules and draws from the seed, and a list or an export has no use for a board. */
function withBoard<Stage extends { board: object }>(packed: Stage, unpack: () => object): Stage {
  let board: object | undefined;
  return {
    ...packed,
    get board() {
      return (board ??= unpack());
    },
  };
}
