import { printable } from '#narration';

/** A command for the reader to run. It is never wrapped, so that it can be copied. */
export function gemfallCommand(
  action: string,
  { name, server, game = [] }: { name: string; server?: string; game?: readonly string[] },
): string {
  const words = [
    process.env.npm_lifecycle_event === 'gemfall' ? 'npm run gemfall --' : 'gemfall',
    action,
    ...(name === 'Player' ? [] : [`--name ${quoted(name)}`]),
    ...(server ? [`--server ${quoted(server)}`] : game.map((file) => `--game ${quoted(file)}`)),
  ];
  return printable(`  ${words.join(' ')}`);
}

/** One word to a POSIX shell. */
export function quoted(text: string): string {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
