// `gemfall/verify`: proves an exported match, with no server and no database.
import { readExport, type Result, retrace } from '#match';
import { rulesOf, UnknownRulesError } from './games.js';

/** Whether an export holds. */
export type Verdict =
  | {
      readonly status: 'holds';
      readonly matchId: string;
      readonly game: string;
      /** Of the last event. */
      readonly version: number;
      /** Null for a match that was cancelled. */
      readonly result: Result | null;
      /** The version up to which the receipt vouches for the log. Null without a receipt. */
      readonly receiptVersion: number | null;
    }
  | {
      readonly status: 'broken';
      /** The first that is wrong. Null if the log is a legal match, but not the receipt's. */
      readonly version: number | null;
      readonly reason: string;
    }
  | { readonly status: 'unreadable'; readonly reason: string };

/** Takes parsed JSON of any kind. `receipt` is any `hash` that was received during the match. */
export function verify(json: unknown, { receipt }: { readonly receipt?: string } = {}): Verdict {
  const file = readExport(json);
  if (typeof file === 'string') return { status: 'unreadable', reason: file };
  try {
    return verdictOn(retrace(rulesOf, file), receipt?.trim().toLowerCase());
  } catch (error) {
    if (error instanceof UnknownRulesError) return { status: 'unreadable', reason: error.message };
    throw error;
  }
}

function verdictOn(
  { steps, fault }: ReturnType<typeof retrace>,
  receipt: string | undefined,
): Verdict {
  const last = steps.at(-1);
  if (fault || !last)
    return { status: 'broken', version: 1, reason: 'The log is empty.', ...fault };

  const receipted = steps.flatMap(({ events }) => events).find(({ hash }) => hash === receipt);
  if (receipt !== undefined && !receipted) {
    const reason =
      'No event has that hash. This is a legal match, but not the one that the receipt came from.';
    return { status: 'broken', version: null, reason };
  }
  const { id, setup, version, progress } = last.match;
  const result = progress.status === 'finished' ? progress.result : null;
  return {
    status: 'holds',
    matchId: id,
    game: setup.game,
    version,
    result,
    receiptVersion: receipted?.version ?? null,
  };
}
