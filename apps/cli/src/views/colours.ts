import { isatty } from 'node:tty';
import picocolors from 'picocolors';

// Not `isTTY`: on a pipe that is undefined, whatever its type says, and picocolors would then guess.
const inTerminal = isatty(process.stdout.fd);

/** Colour only ever repeats what a mark or a word already says. Node honours NO_COLOR for us. */
export const colours = picocolors.createColors(inTerminal && process.stdout.hasColors());
