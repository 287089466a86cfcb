import { type Match, type Packer, type Rulebook, type Setup, startingBoard } from '#match';

/** Raise this whenever the shape of a stored state changes. Older rows are refolded when read. */
export const PROJECTION_VERSION = 2;

/** A row was written by a later release, as happens during a rolling upgrade. */
export class NewerProjectionError extends Error {}

/** What a match is read from: its row, and the data of its first event. */
export interface Snapshot {
  readonly id: string;
  readonly version: number;
  readonly projectionVersion: number;
  readonly state: string;
  readonly setup: unknown;
}

const AS_IT_IS: Packer = { pack: (state) => state, unpack: (json) => json };

/** Turns a match into the text of its row, and back. What never changes is left out of that text. */
export class Snapshots {
  /** Every state of a match shares one `setup`, so a packer lasts as long as the match is in use. */
  private readonly packers = new WeakMap<Setup, Packer>();

  constructor(private readonly rulebook: Rulebook) {}

  write({ setup, createdAt, seats, progress, step, at, hash }: Match): string {
    const packed =
      'board' in progress
        ? { ...progress, board: this.packerOf(setup).pack(progress.board) }
        : progress;
    return JSON.stringify({ createdAt, seats, progress: packed, step, at, hash });
  }

  /** Null if the row is too old to be read, so that the log has to be folded. */
  read(snapshot: Snapshot): Match | null {
    const { id, version, projectionVersion } = snapshot;
    if (projectionVersion > PROJECTION_VERSION)
      throw new NewerProjectionError(`Match ${id} was last written by a later release.`);
    if (projectionVersion < PROJECTION_VERSION) return null;

    const setup = snapshot.setup as Setup;
    const {
      createdAt,
      seats,
      progress: packed,
      step,
      at,
      hash,
    } = JSON.parse(snapshot.state) as Match;
    const progress = 'board' in packed ? this.unpackedOnUse(packed, setup) : packed;
    return { id, setup, createdAt, seats, progress, version, step, at, hash };
  }

  /** Unpacking draws the cards from the seed, and a list or the sweeper seldom looks at a board. */
  private unpackedOnUse<Stage extends { board: object }>(packed: Stage, setup: Setup): Stage {
    let board: object | undefined;
    const unpack = (): object => (board ??= this.packerOf(setup).unpack(packed.board));
    return {
      ...packed,
      get board() {
        return unpack();
      },
    };
  }

  private packerOf(setup: Setup): Packer {
    let packer = this.packers.get(setup);
    if (!packer) {
      const game = this.rulebook(setup);
      packer = game.packerFor?.(startingBoard(game, setup)) ?? AS_IT_IS;
      this.packers.set(setup, packer);
    }
    return packer;
  }
}
