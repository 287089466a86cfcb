import type { FormatName, Terms } from '../events.js';
import type { Format } from './format.js';
import { knockout } from './knockout.js';
import { roundRobin } from './round-robin.js';
import { swiss } from './swiss.js';
import { VERSION_1 } from './version-1.js';

const BY_NAME: Readonly<Record<FormatName, Format>> = {
  'round-robin': roundRobin,
  swiss,
  knockout,
};

export function formatOf({ format, formatVersion }: Terms): Format {
  return (formatVersion === 1 ? VERSION_1 : BY_NAME)[format];
}
