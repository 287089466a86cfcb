import type { Plan } from '../events.js';
import type { FormatName } from '../limits.js';
import type { Format } from './format.js';
import { knockout } from './knockout.js';
import { roundRobin } from './round-robin.js';
import { swiss } from './swiss.js';

const BY_NAME: Readonly<Record<FormatName, Format>> = {
  'round-robin': roundRobin,
  swiss,
  knockout,
};

export function formatOf({ format }: Plan): Format {
  return BY_NAME[format];
}
