import { Channel } from '../session/channel.js';
import { browserStorage } from '../ui/storage.js';

/** The ways of alerting that are off until the player turns them on. */
export type Signal = 'sound' | 'notification';

/** Told of a change in this tab or another. */
export const preferenceChanges = new Channel();
addEventListener('storage', () => preferenceChanges.tell());

const keyOf = (signal: Signal): string => `gemfall.alerts.${signal}`;

export const isOn = (signal: Signal): boolean => browserStorage.get(keyOf(signal)) === 'on';

export function turn(signal: Signal, on: boolean): void {
  browserStorage.set(keyOf(signal), on ? 'on' : 'off');
  preferenceChanges.tell();
}
