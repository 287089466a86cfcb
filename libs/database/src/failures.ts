import pg from 'pg';

const NETWORK_CODES =
  /^(E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN))$/;
/** Lost connections, lack of resources, shutdowns, a lock held too long, a server turned read-only. */
const SQL_STATES = /^(08...|53...|57...|55P03|25006)$/;
/** Prisma's: unreachable, timed out, closed, no connection free, a transaction out of time. */
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
/** What `pg` throws with no code at all. */
const MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|timeout expired|not queryable/;

/** A value too long, out of range or unreadable; a key that is taken; a deadlock. */
const CALLERS_DOING = /^(2200[13789]|2202[15]|22P0[25]|23505|40P01)$/;
/** Prisma wraps the driver's error in these. */
const WRAPPERS = ['cause', 'meta', 'driverAdapterError'];

/** Whatever has kept a connection from being made, such as an expired certificate or a full disk. */
export const failedConnects = new WeakSet<object>();

/** True if an error means that the database is away, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const codes = ['code', 'originalCode'].map((name) => String(Reflect.get(error, name)));
  return (
    codes.some((code) => [NETWORK_CODES, SQL_STATES, PRISMA_CODES].some((set) => set.test(code))) ||
    (Reflect.get(error, 'syscall') === 'connect' && codes.includes('ENOENT')) ||
    failedConnects.has(error) ||
    wentUnanswered(error) ||
    MESSAGES.test(String(Reflect.get(error, 'message'))) ||
    WRAPPERS.some((name) => isOutage(Reflect.get(error, name)))
  );
}

/**
 * True if the database has failed a statement, for any reason but those that a caller can bring
 * about at will: a value that it refuses, a race with oneself, or a crowd of one's own requests.
 */
export function isDatabaseFailure(error: unknown): boolean {
  const chain = chainOf(error);
  const states = chain.flatMap((one) => sqlStateOf(one) ?? []);
  if (foundNoConnection(error) || chain.some((one) => one instanceof MissedTurn)) return false;
  if (states.some((state) => CALLERS_DOING.test(state))) return false;
  return states.length > 0 || isOutage(error);
}

/** True if a request gave up in the pool's queue. That may be a crowd's doing, or a slow database's. */
export function foundNoConnection(error: unknown): boolean {
  return chainOf(error).some(
    (one) =>
      /^P(2024|2028)$/.test(String(Reflect.get(one, 'code'))) ||
      String(Reflect.get(one, 'message')).includes('timeout exceeded when trying to connect'),
  );
}

/** The wait for a lock that requests take in turn, such as one player's, was too long. */
class MissedTurn extends Error {}

/** Catch with this when taking such a lock. The request is still answered as in an outage. */
export function missedTurn(cause: unknown): never {
  throw waitedForLock(cause) ? new MissedTurn('Others held the lock.', { cause }) : cause;
}

function chainOf(error: unknown): object[] {
  if (typeof error !== 'object' || error === null) return [];
  return [error, ...WRAPPERS.flatMap((name) => chainOf(Reflect.get(error, name)))];
}

function sqlStateOf(error: object): string | undefined {
  if (error instanceof pg.DatabaseError) return error.code;
  return 'originalCode' in error ? String(error.originalCode) : undefined;
}

export function violates(error: unknown, constraint: string): boolean {
  return error instanceof Error && 'constraint' in error && error.constraint === constraint;
}

export function waitedForLock(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === '55P03';
}

export function wentUnanswered(error: unknown): boolean {
  return String(Reflect.get(Object(error), 'message')).includes('Query read timeout');
}
