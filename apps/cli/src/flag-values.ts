// Each reads the text that was given for a flag.
import { InvalidArgumentError } from 'commander';

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

export function seat(text: string): number {
  if (text === '0' || text === '1') return Number(text);
  throw new InvalidArgumentError('It must be 0 or 1.');
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
