import { z } from 'zod';
import type { Seat } from '#client';
import { castOf } from '#narration';
import { connected, type ServerFlags } from './connection/connect.js';
import { isMatchId, readExportFile } from './export-file.js';
import { UserError } from './failure.js';
import { explainMissing } from './connection/refusals.js';
import { rulebookFor } from './own-games.js';
import { isInteractive } from './play/keyboard.js';
import { seatOfFlag } from './play/seat-names.js';
import {
  type Recording,
  recordingOfExport,
  recordingOnServer,
  type Table,
} from './replay/recording.js';
import { printWhole, stepThrough } from './replay/stepper.js';

interface Start {
  readonly seat?: string;
  readonly step?: number;
}

const signedSchema = z.object({ receipt: z.string() });

const doubtAbout = (json: unknown): string =>
  signedSchema.safeParse(json).success
    ? 'This log only agrees with itself, until gemfall verify checks its signature.'
    : 'This log only agrees with itself: it has no signature.';

export async function replay(source: string, flags: ServerFlags & Start): Promise<void> {
  const rulebook = await rulebookFor(flags);
  // A file does not say who its reader is, but --seat does.
  if (!isMatchId(source)) {
    const json = await readExportFile(source);
    const recording = recordingOfExport(rulebook, json, source, (table) => ({
      you: seatIn(table, flags),
    }));
    return show({ ...recording, doubt: recording.warning ? undefined : doubtAbout(json) }, flags);
  }

  return connected(flags, { register: false }, async ({ client, gameOf }) => {
    const match = await client.read(source).catch(explainMissing(client, source, flags));
    const recording =
      match.seed === null || !rulebook.named(match.game)
        ? await recordingOnServer(client, castOf(match, await gameOf(match.game)))
        : recordingOfExport(rulebook, await client.export(source), source, () => match);
    return show(recording, flags);
  });
}

function seatIn({ seats, seatNames }: Table, { seat }: Start): Seat | undefined {
  return seat === undefined ? undefined : seatOfFlag(seat, seats, seatNames);
}

async function show(recording: Recording, start: Start): Promise<void> {
  const { step = 1 } = start;
  const seat = seatIn(recording, start);
  const { steps, viewpoints } = recording;
  if (step > steps) throw new UserError(`There is no step ${step}: the last is ${steps}.`);
  if (seat !== undefined && !viewpoints.includes(seat))
    throw new UserError('What another seat sees is secret until the match is over.');
  const viewpoint = seat ?? viewpoints[0] ?? null;
  await (isInteractive() ? stepThrough : printWhole)(recording, step, viewpoint);
  if (recording.warning) throw new UserError(recording.warning, 1);
}
