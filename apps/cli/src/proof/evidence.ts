import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Evidence } from '#client';
import { gemfallCommand, quoted } from '../views/command-line.js';

/** Saves all that somebody else needs to reach the same verdict, in a new folder, which it gives. */
export async function saveEvidence(
  parent: string,
  { file, options }: Evidence,
  games: readonly string[],
): Promise<string> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  // Never the same folder twice: a later check must not replace what an earlier one caught.
  const folder = await mkdtemp(resolve(parent, `${new Date().toISOString().slice(0, 10)}-`));
  const { keys, receipt, seedCommitment, entropy, firstHash, terms } = options;
  const flags = Object.entries({
    keys: keys && join(folder, 'keys.json'),
    receipt,
    commitment: seedCommitment,
    entropy: entropy?.text,
    seat: entropy?.seat,
    'first-hash': firstHash,
    terms: terms && Buffer.from(JSON.stringify(terms)).toString('base64url'),
  }).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${quoted(String(value))}`));
  const action = ['verify', quoted(join(folder, 'export.json')), ...flags].join(' ');
  await writeFile(join(folder, 'export.json'), JSON.stringify(file));
  if (keys) await writeFile(join(folder, 'keys.json'), JSON.stringify(keys));
  const command = gemfallCommand(action, { name: 'Player', game: games });
  await writeFile(join(folder, 'command.txt'), `${command.trim()}\n`);
  return folder;
}
