import type { GemfallClient, AnyMatch } from '#client';
import type { Recording } from './recording.js';

/** The server shows each step of a match that has no export yet, or whose rules only it has. */
export async function recordingOnServer(
  client: GemfallClient<AnyMatch>,
  { id, you, seed }: AnyMatch,
): Promise<Recording> {
  const log = await client.events(id);
  return {
    steps: log.at(-1)?.step ?? 0,
    warning: null,
    viewpoints: seed === null ? [you] : [null, 0, 1],
    async frame(step, seat) {
      const events = log.filter((event) => event.step === step);
      return {
        events,
        match: await client.read(id, { version: events.at(-1)?.version, seat: seat ?? undefined }),
      };
    },
  };
}
