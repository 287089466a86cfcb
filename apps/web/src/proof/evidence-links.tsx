import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Evidence } from 'gemfall/client';
import { Download } from '../ui/download.js';
import { ShareLink } from '../ui/share-link.js';
import { commandFor, fileNamesOf } from './command.js';

/** The rules that a match was checked by. Those that a server shares have an address. */
export type RulesUsed = 'built-in' | 'none' | { readonly address: string };

interface EvidenceLinksProps {
  readonly matchId: string;
  readonly evidence: Evidence;
  readonly rules: RulesUsed;
  readonly urgent: boolean;
}

/** Just what was checked. The export is not fetched again, since the server might now say otherwise. */
export function EvidenceLinks({
  matchId,
  evidence,
  rules,
  urgent,
}: EvidenceLinksProps): JSX.Element {
  const names = fileNamesOf(matchId);
  const { keys, receipt } = evidence.options;
  const file = useMemo(() => JSON.stringify(evidence.file), [evidence]);
  // Whoever doubts a server must be able to check it without running a program of that server's.
  const command = commandFor(matchId, evidence, rules === 'built-in' ? rules : 'none');
  return (
    <>
      <p>
        {urgent ? (
          <b>Save this evidence before you close or reload the page. </b>
        ) : (
          'You can repeat the check without this page. '
        )}
        Save the files in a folder that has Gemfall, such as a clone of it or a game's project, and
        run the command there.
        {receipt !== undefined && " Your receipt's file holds the same command."}
        {rules === 'none' &&
          " If you have the game's file, add --game FILE to check the moves too."}
      </p>
      <div class="actions">
        <Download name={names.export} text={file}>
          Save the export
        </Download>
        {receipt !== undefined && (
          <Download name={names.receipt} text={`${command}\n`}>
            Save your receipt
          </Download>
        )}
        {keys !== undefined && (
          <Download name={names.keys} text={JSON.stringify(keys)}>
            Save the keys
          </Download>
        )}
      </div>
      <ShareLink label="Command" link={command} />
      {typeof rules === 'object' && (
        <>
          <p>
            That checks all but the moves. To play those again too, you need the rules. They are a
            program, and run with all your rights, so take them from this server only if you trust
            it. Otherwise give the author's own file after --game.
          </p>
          <div class="actions">
            <a class="button" href={rules.address} download={names.rules}>
              Save the rules
            </a>
          </div>
          <ShareLink label="With the rules" link={commandFor(matchId, evidence, 'file')} />
        </>
      )}
    </>
  );
}
