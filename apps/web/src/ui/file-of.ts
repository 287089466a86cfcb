/** The address of a file that holds this text, for a link that downloads it. */
export const fileOf = (type: string, text: string): string =>
  `data:${type};charset=utf-8,${encodeURIComponent(text.toWellFormed())}`;
