import { checkGame, type CheckResult, GameFileError, reportOf, sampleReportOf } from '#game-files';
import { seatsInWords } from '#match';
import { counted, printable } from '#narration';
import { type CheckPlan, type CheckTotals, MOST_MOVES } from '#own-game';
import { UserError } from './failure.js';
import { chooseOptions } from './play/game-options.js';

export interface CheckFlags {
  readonly seed?: string;
  readonly seats?: number;
  readonly matches?: number;
  readonly option?: string[];
}

/** Without `--matches`, the check ends at whichever of these comes first. */
export const USUAL_CHECK = { matches: 500, seconds: 2 };

/** Plays a game against itself. A mistake, or a file that does not load, is exit code 1. */
export async function check(
  file: string,
  { seed = '1', seats, matches, option }: CheckFlags,
): Promise<void> {
  const { options } = await chooseOptions({ option }, []);
  const extent = matches === undefined ? USUAL_CHECK : { matches, seconds: Infinity };
  const plan: CheckPlan = { seed, seats, options, ...extent };
  const verdict: CheckResult = await checkGame(file, plan).catch((error: unknown) => {
    throw error instanceof GameFileError ? new UserError(error.lines, 1) : error;
  });
  const lines = [
    ...('tally' in verdict ? passOf(verdict.name, verdict.tally, seed) : []),
    ...(verdict.sample ? sampleReportOf(verdict.sample) : []),
  ];
  for (const line of lines) console.log(printable(line));
  if ('finding' in verdict) throw new UserError(reportOf(verdict.finding), 1);
}

export function passOf(name: string, tally: CheckTotals, seed: string): string[] {
  const played = `${counted(tally.matches, 'match', 'matches')} and ${counted(tally.moves, 'move')}`;
  return [
    `${name} passes: no mistake showed in ${played} with ${seatsInWords(tally)}, from seed ${seed}.`,
    ...tally.overlong
      .slice(0, 1)
      .map(
        (long) =>
          `Some random matches, such as seed ${long.seed} with ${counted(long.seats, 'seat')}, reach ${MOST_MOVES} moves, where a match is drawn.`,
      ),
    ...tally.notes.map((note) => `Note: ${note}`),
  ];
}
