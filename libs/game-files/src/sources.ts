/** The files and packages that `GEMFALL_GAMES` and `--game` name. */
export function gameSources(
  flags: { readonly game?: readonly string[] },
  env: Readonly<Record<string, string | undefined>>,
): string[] {
  const listed = (env.GEMFALL_GAMES ?? '').split(',').map((source) => source.trim());
  return [...new Set([...listed.filter((source) => source !== ''), ...(flags.game ?? [])])];
}
