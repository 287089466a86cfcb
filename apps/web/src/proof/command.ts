// The command that repeats a check, as Details writes it and as the Verify page reads it back.
import { base64url } from 'jose';
import type { Evidence } from 'gemfall/client';

/** What a player kept of one match. */
export type Held = Omit<Evidence['options'], 'keys' | 'evenWithoutRules'>;

/** How the command comes by a game's rules: with Gemfall, from a saved file, or not at all. */
export type RulesSource = 'built-in' | 'file' | 'none';

/** What the files of a match are saved as. */
export function fileNamesOf(
  matchId: string,
): Record<'export' | 'keys' | 'receipt' | 'rules', string> {
  const stem = `gemfall-${matchId.replace(/[^\w-]/g, '')}`;
  return {
    export: `${stem}.json`,
    keys: `${stem}-keys.json`,
    receipt: `${stem}-receipt.txt`,
    rules: `${stem}-rules.mjs`,
  };
}

/** Most of a command's values are the server's, and must not be able to add to it. */
const isOneWord = (value: string | undefined): boolean => /^\w[\w.-]*$/.test(value ?? '');

/**
 * npx finds the Gemfall of a project or a clone around the folder, or a global one. Failing those,
 * `--no` keeps it from installing whatever a registry has under that name.
 */
export function commandFor(matchId: string, { options }: Evidence, rules: RulesSource): string {
  const { keys, receipt, seedCommitment, firstHash, terms } = options;
  const names = fileNamesOf(matchId);
  const entropy = isOneWord(options.entropy?.text) ? options.entropy : undefined;
  const flags = Object.entries({
    game: rules === 'file' ? names.rules : undefined,
    keys: keys === undefined ? undefined : names.keys,
    receipt,
    commitment: seedCommitment,
    entropy: entropy?.text,
    seat: entropy && String(entropy.seat),
    'first-hash': firstHash,
    // JSON in base64url is one word to every shell.
    terms: terms && base64url.encode(JSON.stringify(terms)),
  }).flatMap(([flag, value]) => (isOneWord(value) ? [`--${flag} ${value}`] : []));
  const words = [names.export, ...(rules === 'none' ? ['--even-without-rules'] : []), ...flags];
  return `npx --no gemfall verify ${words.join(' ')}`;
}

/** What a saved command says that its player kept. Null if the text is no such command. */
export function heldInCommand(text: string): Held | null {
  if (!/^(npx --no )?gemfall verify /.test(text)) return null;
  const flags = new Map(
    [...text.matchAll(/ --([\w-]+) (\w[\w.-]*)/g)].map(([, flag, word]) => [flag, word]),
  );
  const [entropy, seat] = [flags.get('entropy'), flags.get('seat')];
  return {
    receipt: flags.get('receipt'),
    seedCommitment: flags.get('commitment'),
    firstHash: flags.get('first-hash'),
    terms: termsIn(flags.get('terms') ?? ''),
    entropy: entropy && seat ? { text: entropy, seat: Number(seat) } : undefined,
  };
}

/** The verifier checks their shape. Undefined if the word is damaged, and less is then proved. */
function termsIn(word: string): Held['terms'] {
  try {
    return JSON.parse(new TextDecoder().decode(base64url.decode(word))) as Held['terms'];
  } catch {
    return undefined;
  }
}
