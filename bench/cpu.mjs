// CPU time, which is steadier than a rate on shared cores. It is read from /proc, so only on Linux.
import { readFileSync } from 'node:fs';

/** Linux reports times in hundredths of a second, whatever its own clock. */
const MICROSECONDS_A_TICK = 10_000;

/** The sum of some of: user and system time, and those of children that have ended. */
function timeOf(path, fields) {
  const stat = readFileSync(`/proc/${path}/stat`, 'utf8').split(') ')[1].split(' ');
  return sum(stat.slice(11, 11 + fields).map(Number)) * MICROSECONDS_A_TICK;
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

function withChildren(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  try {
    return sum(children.map((child) => timeOf(child, 2))) + timeOf(pid, 4);
  } catch (error) {
    // One has just ended, and its time is now its parent's.
    if (['ENOENT', 'ESRCH'].includes(error.code)) return withChildren(pid);
    throw error;
  }
}

/**
 * Starts counting for some servers, their PostgreSQL and this process. Call what it gives with the
 * number of moves since, for the microseconds that each took.
 */
export function countCpu({ servers = [], postgres } = {}) {
  if (process.platform !== 'linux') return () => ({});
  const read = () => ({
    servers: sum(servers.map(({ pid }) => timeOf(pid, 2))),
    mainThreads: sum(servers.map(({ pid }) => timeOf(`${pid}/task/${pid}`, 2))),
    postgres: postgres ? withChildren(postgres.pid()) : 0,
    driver: timeOf(process.pid, 2),
  });
  const before = read();
  return (moves) =>
    Object.fromEntries(
      Object.entries(read()).map(([name, now]) => [name, Math.round((now - before[name]) / moves)]),
    );
}

/** Those figures as a table's columns. */
export function cpuColumns({ servers, mainThreads, postgres, driver }) {
  return {
    'Servers, µs': servers || undefined,
    'Their main threads, µs': mainThreads || undefined,
    'PostgreSQL, µs': postgres || undefined,
    'Driver, µs': driver,
  };
}
