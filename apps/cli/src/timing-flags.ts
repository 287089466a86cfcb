// How a match, a seek or a tournament is timed, on the command line.
import { Option } from 'commander';
import type { NewSeek } from '#client';
import { UserError } from './failure.js';
import { wholeNumber, wholeNumberOrZero } from './flag-values.js';

export interface TimingFlags {
  readonly turnSeconds?: number;
  readonly bankSeconds?: number;
  readonly incrementSeconds?: number;
}

export const TIMING_FLAGS = ['turnSeconds', 'bankSeconds', 'incrementSeconds'] as const;

export const bankOption = (): Option =>
  new Option(
    '--bank-seconds <seconds>',
    'a time bank for each seat, in place of a time for each turn',
  )
    .argParser(wholeNumber)
    .conflicts('turnSeconds');

export const incrementOption = (): Option =>
  new Option('--increment-seconds <seconds>', 'what each move adds to its bank (default: 0)')
    .argParser(wholeNumberOrZero)
    .conflicts('turnSeconds');

/** The fields of a request that the flags stand for. */
export function timingIn(flags: TimingFlags): Pick<NewSeek, 'turnSeconds' | 'clock'> {
  const { turnSeconds, bankSeconds, incrementSeconds } = flags;
  if (bankSeconds !== undefined) return { clock: { bankSeconds, incrementSeconds } };
  if (incrementSeconds === undefined) return { turnSeconds };
  throw new UserError('--increment-seconds adds to a time bank, so give --bank-seconds too.');
}

/** The flag behind a path into such a request, if it is one of these. */
export function timingFlagAt([field, part]: readonly string[]): string | undefined {
  if (field === 'turnSeconds') return '--turn-seconds';
  if (field !== 'clock') return undefined;
  return part === 'incrementSeconds' ? '--increment-seconds' : '--bank-seconds';
}
