const WHOLE_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** Alone, or after the `#` with which a page shows it behind a name. */
const START_OF_ID = /(?:^|#)([\da-f]{6}[\da-f-]{0,30})$/;

/** Prisma's filter for a run of ids. The primary key's index serves it. */
export interface IdRange {
  readonly gte: string;
  readonly lte: string;
}

/**
 * The ids that a person may mean by what they typed or pasted: an id, a link that holds one, or an
 * id's first six digits or more. Null for any other text.
 */
export function idsMeantBy(text: string): IdRange | null {
  const typed = text.trim().toLowerCase();
  const start = typed.match(WHOLE_ID)?.at(-1) ?? START_OF_ID.exec(typed)?.[1];
  if (start === undefined) return null;
  const digits = start.replaceAll('-', '');
  const filledWith = (digit: string): string =>
    digits.padEnd(32, digit).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  return { gte: filledWith('0'), lte: filledWith('f') };
}

interface NameFilter {
  readonly name: { readonly contains: string; readonly mode: 'insensitive' };
}

/** Prisma's filter for the rows that someone may mean: by their id, or by any part of their name. */
export function byNameOrId(text = ''): { OR: ({ id: IdRange } | NameFilter)[] } {
  // Prisma hands the text to ILIKE as it is, wildcards and all.
  const name = { contains: text.replace(/[\\%_]/g, '\\$&'), mode: 'insensitive' } as const;
  const id = idsMeantBy(text);
  if (!id) return { OR: [{ name }] };
  // A whole id finds its owner alone, and not also somebody who has taken it for a name.
  return { OR: id.gte === id.lte ? [{ id }] : [{ id }, { name }] };
}
