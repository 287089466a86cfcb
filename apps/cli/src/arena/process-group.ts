// A bot leads a process group of its own, so that whatever it starts can be ended with it.
import { spawn } from 'node:child_process';
import { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';

export const HAS_GROUPS = process.platform !== 'win32';

/**
 * No handler runs in a thread that is ended, or in a process that is killed, but their pipes do
 * close. So a shell is told of the living groups, and kills them when its input ends.
 */
const REAPER = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';
let reaper: Writable | undefined;
const living = new Set<ProcessGroup>();

export class ProcessGroup {
  /** As `kill` takes it. */
  private readonly target: number;

  constructor(private readonly leader: number) {
    this.target = HAS_GROUPS ? -leader : leader;
    living.add(this);
    ProcessGroup.tellReaper();
  }

  kill(): void {
    if (!living.delete(this)) return;
    this.signal('SIGKILL');
    ProcessGroup.tellReaper();
  }

  /** The programs that still run in the group after this long. */
  async survivors(ms: number): Promise<string[]> {
    const end = Date.now() + ms;
    while (this.signal(0)) {
      if (Date.now() > end) return this.members();
      await sleep(10);
    }
    return [];
  }

  /** A signal also reaches the dead that nobody has reaped, as in a container with no init. */
  private async members(): Promise<string[]> {
    const ps = await execa('ps', ['-A', '-o', 'pgid=,stat=,comm='], { reject: false });
    if (ps.failed) return ['a process'];
    return ps.stdout.split('\n').flatMap((line) => {
      const [group, state, ...name] = line.trim().split(/\s+/);
      return Number(group) === this.leader && !state?.startsWith('Z') ? [name.join(' ')] : [];
    });
  }

  private signal(signal: 'SIGKILL' | 0): boolean {
    try {
      return process.kill(this.target, signal);
    } catch {
      return false;
    }
  }

  private static tellReaper(): void {
    if (!HAS_GROUPS) return;
    reaper ??= startReaper();
    reaper.write(`${[...living].map(({ target }) => target).join(' ')}\n`);
  }
}

/** It is detached so that Ctrl-C spares it, and it holds nothing open. */
function startReaper(): Writable {
  const shell = spawn('/bin/sh', ['-c', REAPER], {
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  if (shell.stdin instanceof Socket) shell.stdin.unref();
  return shell.stdin.on('error', () => undefined);
}
