import { SingleBar } from 'cli-progress';

/** A bar on stderr, shown only in a terminal, and gone once it has been stopped. */
export function startProgress(total: number, noun: string): SingleBar {
  const bar = new SingleBar({
    format: `[{bar}] {value}/{total} ${noun}, {eta_formatted} left`,
    clearOnComplete: true,
    // Leaving the terminal's settings alone means that Ctrl-C has nothing to restore.
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}
