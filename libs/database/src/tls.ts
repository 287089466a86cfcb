import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Address } from './address.js';

type Parameters = Address['parameters'];

/** For each `sslmode`, the modes to try in turn. `no-verify` is pg's own name for `prefer`'s TLS. */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'prefer']],
  ['prefer', ['prefer', 'disable']],
  ['no-verify', ['prefer']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
]);

/**
 * The addresses to try in turn, so that `sslmode` means what it does to psql. `pg` can check a
 * certificate as libpq does, but it never makes a second attempt, and looks for no root file.
 */
export function tlsAttempts({ database, parameters }: Address, env: NodeJS.ProcessEnv): Address[] {
  const { sslrootcert = env.PGSSLROOTCERT, ...others } = parameters;
  const mode = modeOf(parameters, env);
  const attempts = ATTEMPTS.get(mode);
  if (!attempts)
    throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full.');
  const root = sslrootcert === 'system' ? undefined : rootFile(sslrootcert);
  return attempts.map((attempt) => {
    const checks = attempt !== 'disable' && attempt !== 'prefer';
    // Public authorities sign for anyone, so their word is worth nothing without the host's name.
    const byName = checks && !root && (attempt === 'verify-ca' || sslrootcert === 'system');
    const tls = { sslmode: byName ? 'verify-full' : attempt, uselibpqcompat: 'true' };
    return {
      database,
      parameters: { ...others, ...tls, ...(checks && root && { sslrootcert: root }) },
    };
  });
}

function modeOf(parameters: Parameters, env: NodeJS.ProcessEnv): string {
  const { host = env.PGHOST, sslmode, ssl, sslaccept, sslnegotiation } = parameters;
  if (host?.startsWith('/')) return 'disable';
  // Prisma's way to ask for a check.
  if (sslaccept === 'strict' && sslmode !== 'disable') return 'verify-full';
  if (sslmode) return sslmode;
  // The rest are pg's ways to ask for TLS.
  if (ssl === 'no-verify') return ssl;
  const namesFiles = ['sslrootcert', 'sslcert', 'sslkey'].some((name) => name in parameters);
  if (namesFiles || ssl === 'true' || ssl === '1' || sslnegotiation === 'direct')
    return 'verify-full';
  if (ssl === '0' || ssl === 'false') return 'disable';
  // Other drivers take a mode here. Ignoring it would send in the clear what was to be encrypted.
  if (ssl) return ssl;
  if (env.PGSSLMODE) return env.PGSSLMODE;
  return env.PGSSLROOTCERT === 'system' ? 'verify-full' : 'prefer';
}

function rootFile(named: string | undefined): string | undefined {
  if (named) return named;
  const usual = join(homedir(), '.postgresql', 'root.crt');
  return existsSync(usual) ? usual : undefined;
}
