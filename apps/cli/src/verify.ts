import { verify as check } from '#games';
import { connected, type ServerFlags } from './connection/connect.js';
import { isMatchId, readExportFile } from './export-file.js';
import { UserError } from './failure.js';
import { explainMissing } from './missing-match.js';
import { verdictLines } from './views/verdict.js';

export async function verify(
  source: string,
  flags: ServerFlags & { receipt?: string },
): Promise<void> {
  const byId = isMatchId(source);
  const json = byId
    ? await connected(flags, { register: false }, ({ client }) =>
        client.export(source).catch(explainMissing(source, flags)),
      )
    : await readExportFile(source);

  const verdict = check(json, flags);
  if (verdict.status === 'unreadable') throw new UserError(`${source}: ${verdict.reason}`);
  if (byId && verdict.status === 'holds' && verdict.matchId !== source.toLowerCase()) {
    throw new UserError(`The server sent match ${verdict.matchId} in place of ${source}.`, 1);
  }
  console.log(verdictLines(verdict).join('\n'));
  if (verdict.status === 'broken') process.exitCode = 1;
}
