import { pause } from 'gemfall/client';

const NOTES_HZ = [660, 880, 1320];
const NOTE_GAP_SECONDS = 0.14;
const NOTE_SECONDS = 0.5;
/** A browser that allows no sound yet does not refuse, but never answers. */
const PATIENCE_MS = 500;

let audio: AudioContext | undefined;

export const hasAudio = (): boolean => 'AudioContext' in window;

/** Gives a function that plays the chime, or null if this tab may not sound, as before its first press. */
export async function readyChime(): Promise<(() => void) | null> {
  if (!hasAudio()) return null;
  const context = (audio ??= new AudioContext());
  await Promise.race([context.resume().catch(() => null), pause(PATIENCE_MS)]);
  return context.state === 'running' ? () => play(context) : null;
}

function play(context: AudioContext): void {
  NOTES_HZ.forEach((hertz, index) => {
    const start = context.currentTime + index * NOTE_GAP_SECONDS;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  });
}
