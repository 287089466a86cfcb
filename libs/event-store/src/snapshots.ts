import {
  afterCallOff,
  afterJoining,
  AS_IT_IS,
  type Game,
  type Joining,
  type Match,
  openingOf,
  type Packer,
  type Rulebook,
  settled,
  type Setup,
} from '#match';

/** Of what all games' rows share. Raise it when that changes: older rows are refolded when read. */
export const PROJECTION_VERSION = 3;

/** A row that names no state version has this one. */
const FIRST_STATE_VERSION = 1;

/** What a match is read from: its row, and the data of its first event and of any `PlayerJoined`. */
export interface Snapshot {
  readonly id: string;
  readonly version: number;
  readonly projectionVersion: number;
  readonly state: string;
  readonly setup: unknown;
  readonly joining: unknown;
  readonly hidden?: boolean;
}

/** Turns a match into the text of its row, and back. What never changes is left out of that text. */
export class Snapshots {
  constructor(private readonly rulebook: Rulebook) {}

  write({ setup, createdAt, seats, progress, step, at, hash, stranded }: Match): string {
    const packed =
      'board' in progress && !stranded
        ? { ...progress, board: this.packerOf(setup).pack(progress.board) }
        : progress;
    const { stateVersion: version } = stranded ?? this.rulebook.of(setup);
    const stateVersion = version === FIRST_STATE_VERSION ? undefined : version;
    return JSON.stringify({ createdAt, seats, progress: packed, step, at, hash, stateVersion });
  }

  /** Null if the row has another shape, so that the log has to be folded. */
  read(snapshot: Snapshot): Match | null {
    const { id, version, projectionVersion } = snapshot;
    if (projectionVersion !== PROJECTION_VERSION) return null;
    const {
      createdAt,
      seats,
      progress: packed,
      step,
      at,
      hash,
      stateVersion = FIRST_STATE_VERSION,
    } = JSON.parse(snapshot.state) as Match & Partial<Pick<Game, 'stateVersion'>>;
    const agreed = this.setupIn(snapshot, 'board' in packed);
    const reason = 'gameFault' in packed ? 'game-fault' : 'called-off';
    const setup = 'calledOff' in packed ? afterCallOff(agreed, reason) : agreed;
    const match = { id, setup, createdAt, seats, progress: packed, version, step, at, hash };
    const rules = this.rulebook.find(setup);
    if (!rules || ('board' in packed && rules.stateVersion !== stateVersion))
      return { ...match, stranded: { stateVersion } };
    if (!('board' in packed) || !rules.packerFor) return match;
    return {
      ...match,
      progress: withBoard(packed, () => this.packerOf(setup).unpack(packed.board)),
    };
  }

  private setupIn(snapshot: Snapshot, started: boolean): Setup {
    const created = snapshot.setup as Setup;
    // A list reads its events after its rows, and so can find a join that a row does not have yet.
    if (!started) return created;
    const setup = snapshot.joining ? afterJoining(created, snapshot.joining as Joining) : created;
    const rules = this.rulebook.find(setup);
    return rules ? settled(rules, setup) : setup;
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
