const NETWORK_CODES =
  /^(E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_AGAIN))$/;
/** Lost connections, lack of resources, shutdowns, a lock held too long, a server turned read-only. */
const SQL_STATES = /^(08...|53...|57...|55P03|25006)$/;
/** Prisma's: unreachable, timed out, closed, no connection free, a transaction out of time. */
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
/** What `pg` throws with no code at all. */
const MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|timeout expired|not queryable/;

/** True if an error means that the database is away, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const codes = ['code', 'originalCode'].map((name) => String(Reflect.get(error, name)));
  return (
    codes.some((code) => [NETWORK_CODES, SQL_STATES, PRISMA_CODES].some((set) => set.test(code))) ||
    (Reflect.get(error, 'syscall') === 'connect' && codes.includes('ENOENT')) ||
    wentUnanswered(error) ||
    MESSAGES.test(String(Reflect.get(error, 'message'))) ||
    // Prisma wraps the driver's error in these.
    ['cause', 'meta', 'driverAdapterError'].some((name) => isOutage(Reflect.get(error, name)))
  );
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
