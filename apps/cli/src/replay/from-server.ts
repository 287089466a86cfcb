import type { GemfallClient, Match } from '#client';
import type { Recording } from './recording.js';

/** A match that is still running has no export, so the server shows each step as the caller may see it. */
export async function recordingOfRunning(
  client: GemfallClient,
  { id, you }: Match,
): Promise<Recording> {
  const log = await client.events(id);
  return {
    steps: log.at(-1)?.step ?? 0,
    warning: null,
    viewpoints: [you],
    async frame(step, seat) {
      const events = log.filter((event) => event.step === step);
      return {
        events,
        match: await client.read(id, { version: events.at(-1)?.version, seat: seat ?? undefined }),
      };
    },
  };
}
