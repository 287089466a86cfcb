import type { Seat } from '#client';
import { connected, type ServerFlags } from './connection/connect.js';
import { isMatchId, readExportFile } from './export-file.js';
import { UserError } from './failure.js';
import { explainMissing } from './missing-match.js';
import { isInteractive } from './play/keyboard.js';
import { recordingOfExport } from './replay/from-export.js';
import { recordingOfRunning } from './replay/from-server.js';
import type { Recording } from './replay/recording.js';
import { printWhole, stepThrough } from './replay/stepper.js';

export async function replay(source: string, flags: ServerFlags & { seat?: Seat }): Promise<void> {
  if (!isMatchId(source))
    return show(recordingOfExport(await readExportFile(source), source), flags);

  return connected(flags, { register: false }, async ({ client }) => {
    const match = await client.read(source).catch(explainMissing(source, flags));
    const recording =
      match.seed === null
        ? await recordingOfRunning(client, match)
        : recordingOfExport(await client.export(source), source, match.seats);
    return show(recording, flags);
  });
}

async function show(recording: Recording, { seat }: { seat?: Seat }): Promise<void> {
  await (isInteractive() ? stepThrough : printWhole)(
    recording,
    seat ?? recording.viewpoints[0] ?? null,
  );
  if (recording.warning) throw new UserError(recording.warning, 1);
}
