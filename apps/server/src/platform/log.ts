import type { LoggerService } from '@nestjs/common';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { GameFault } from '#match';
import type { Settings } from './settings.js';

export type Log = Logger;
export const LOG = Symbol('Log');

/** JSON lines on stderr. */
export function createLog(level: Settings['GEMFALL_LOG_LEVEL']): Log {
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination(2),
  );
}

/** Only these fields: a database error's others can quote a row, and rows hold secrets. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  // What the game itself threw has the author's file and line in its stack.
  const cause = error instanceof GameFault ? describeError(error.cause) : undefined;
  const code = 'code' in error ? error.code : undefined;
  return { type: error.name, code, message: error.message, stack: error.stack, cause };
}

/** Sends Nest's own messages to the log. */
export function nestLogger(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug(String(message)),
    warn: (message: unknown) => log.warn(String(message)),
    error: (message: unknown, err: unknown) => log.error({ err }, String(message)),
  };
}
