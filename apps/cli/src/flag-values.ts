// Each reads the text that was given for a flag.
import { InvalidArgumentError } from 'commander';
import { MOST_SEATS } from '#ranking';

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

export function wholeNumberOrZero(text: string): number {
  if (/^(0|[1-9]\d{0,8})$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

export function seat(text: string): number {
  if (/^\d$/.test(text) && Number(text) < MOST_SEATS) return Number(text);
  throw new InvalidArgumentError(`It must be from 0 to ${MOST_SEATS - 1}.`);
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
