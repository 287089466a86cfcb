/** A name without its case, its spacing or the shape of its apostrophes. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\s\p{Cf}]|(?<=\p{L})[_\p{Pd}](?=\p{L})/gu, '');
}

/** Gives a function that spells any name as the first of `names` that has the same key. */
export function spellingOf(names: readonly string[]): (name: string) => string {
  const first = new Map(names.map((name) => [nameKey(name), name] as const).reverse());
  return (name) => first.get(nameKey(name)) ?? name;
}
