import picocolors from 'picocolors';

/** Colour only ever repeats what a mark or a word already says. Node honours NO_COLOR for us. */
export const colours = picocolors.createColors(process.stdout.isTTY && process.stdout.hasColors());
