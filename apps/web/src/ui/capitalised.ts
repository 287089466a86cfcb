/** A phrase as it starts a line. */
export const capitalised = (text: string): string =>
  text.replace(/^./u, (first) => first.toUpperCase());
