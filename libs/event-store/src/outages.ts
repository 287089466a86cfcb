// When nobody could move, so that time banks get that time back. Servers leave a heartbeat while any
// bank runs, and an outage reaches from the last heartbeat to the moment when one is back in service.
import type { Session, Statement } from '#database';
import { type Match, peopleToMove } from '#match';
import { timestamp } from './projection.js';

/** One step into the index. EXISTS reads the whole table when PostgreSQL expects a row and finds none. */
const BANKS_RUN = '(SELECT banks_run FROM matches ORDER BY banks_run DESC LIMIT 1)';

const BEAT = `
  INSERT INTO heartbeat (at) SELECT $1::timestamptz WHERE ${BANKS_RUN}
  ON CONFLICT (id) DO UPDATE SET at = greatest(heartbeat.at, excluded.at)`;

const HEARTBEAT: Statement = { name: 'heartbeat', text: BEAT };

// Every part sees the heartbeat as it was before the statement. A stranded match's outage is cut off,
// since a server that starts may have brought its rules back.
const END_OUTAGE: Statement = {
  name: 'end-outage',
  text: `
    WITH beaten AS (${BEAT}),
    forgotten AS (DELETE FROM outages WHERE ended_at < $1::timestamptz - interval '30 days'),
    cut AS (UPDATE outages SET ended_at = $1 WHERE ended_at > $1),
    noted AS (
      INSERT INTO outages
      SELECT gen_random_uuid(), NULL, coalesce((SELECT at FROM heartbeat), 'epoch'), $1 WHERE ${BANKS_RUN}
    )
    UPDATE matches SET due_at = $1 WHERE id = ANY (ARRAY(
      SELECT id FROM matches WHERE banks_run AND due_at > $1 FOR UPDATE SKIP LOCKED
    ))`,
};

const STRAND: Statement = {
  name: 'strand-banks',
  text: `
    INSERT INTO outages VALUES ($1, $1, $2, $3) ON CONFLICT (id) DO UPDATE SET ended_at = $3,
      began_at = CASE WHEN outages.ended_at > $4 THEN outages.began_at ELSE $2 END`,
};

const SINCE: Statement = {
  name: 'outages-since',
  text: `
    SELECT began_at AS "beganAt", ended_at AS "endedAt" FROM outages
    WHERE ended_at > $2 AND (match_id IS NULL OR match_id = $1) ORDER BY began_at`,
};

/** Less is not worth an event. */
const LEAST_GIVEN_BACK_MS = 50;

export class Outages {
  constructor(private readonly session: Session) {}

  /** Says that this server is in service. It writes nothing unless some bank runs. */
  async beat(now: number): Promise<void> {
    await this.session.run(HEARTBEAT, [timestamp(now)]);
  }

  /** Notes the time since any server's last heartbeat, and makes every match with banks due. */
  async end(now: number): Promise<void> {
    await this.session.run(END_OUTAGE, [timestamp(now)]);
  }

  /** Nobody can move in a stranded match, which is an outage of its own until it is next looked at. */
  async strand({ id, at }: Match, now: number, until: number): Promise<void> {
    await this.session.run(STRAND, [id, timestamp(now), timestamp(until), at]);
  }

  /** The milliseconds that outages have taken from a match's running banks since its last event. */
  async takenFrom(match: Match, now: number): Promise<number> {
    if (!match.banks || peopleToMove(match).length === 0) return 0;
    const outages = await this.session.run<Record<'beganAt' | 'endedAt', Date>>(SINCE, [
      match.id,
      match.at,
    ]);
    let countedUntil = Date.parse(match.at);
    let taken = 0;
    // Several servers may have noted the same one.
    for (const { beganAt, endedAt } of outages) {
      const end = Math.max(countedUntil, Math.min(endedAt.getTime(), now));
      taken += Math.max(0, end - Math.max(beganAt.getTime(), countedUntil));
      countedUntil = end;
    }
    return taken < LEAST_GIVEN_BACK_MS ? 0 : taken;
  }
}
