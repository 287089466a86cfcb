import { base64url } from 'jose';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Evidence } from 'gemfall/client';
import { Download } from '../ui/download.js';

// A saved command has its terms as JSON in base64url, which every shell takes as one word.

type Terms = NonNullable<Evidence['options']['terms']>;

const termsAsWord = (terms: Terms): string => base64url.encode(JSON.stringify(terms));

/** The verifier checks their shape. Undefined if the word is damaged, and less is then proved. */
export function termsInWord(word: string): Terms | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(base64url.decode(word))) as Terms;
  } catch {
    return undefined;
  }
}

interface EvidenceLinksProps {
  readonly matchId: string;
  readonly evidence: Evidence;
  readonly urgent: boolean;
}

/** Most of a command's values are the server's, and must not be able to add to it. */
const isOneWord = (value: string | undefined): boolean => /^\w[\w.-]*$/.test(value ?? '');

function commandFor(stem: string, { options }: Evidence): string {
  const { keys, receipt, seedCommitment, entropy, firstHash, terms } = options;
  const flags = Object.entries({
    keys: keys === undefined ? undefined : `${stem}-keys.json`,
    receipt,
    commitment: seedCommitment,
    entropy: entropy?.text,
    seat: entropy && String(entropy.seat),
    'first-hash': firstHash,
    terms: terms && termsAsWord(terms),
  }).flatMap(([flag, value]) => (isOneWord(value) ? [`--${flag} ${value}`] : []));
  return `gemfall verify ${[`${stem}.json`, ...flags].join(' ')}\n`;
}

/** Just what was checked. Nothing is fetched again, since the server might now say otherwise. */
export function EvidenceLinks({ matchId, evidence, urgent }: EvidenceLinksProps): JSX.Element {
  const stem = `gemfall-${matchId}`;
  const { keys, receipt } = evidence.options;
  const file = useMemo(() => JSON.stringify(evidence.file), [evidence]);
  return (
    <>
      <p>
        {urgent ? (
          <b>Save this evidence before you close or reload the page. </b>
        ) : (
          'You can repeat the check without this page. '
        )}
        {receipt === undefined
          ? 'Give the export to gemfall verify.'
          : "Save the files in one folder, and run the command that is in your receipt's file."}
      </p>
      <div class="actions">
        <Download name={`${stem}.json`} text={file}>
          Save the export
        </Download>
        {receipt !== undefined && (
          <Download name={`${stem}-receipt.txt`} text={commandFor(stem, evidence)}>
            Save your receipt
          </Download>
        )}
        {keys !== undefined && (
          <Download name={`${stem}-keys.json`} text={JSON.stringify(keys)}>
            Save the keys
          </Download>
        )}
      </div>
    </>
  );
}
