import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch } from 'gemfall/client';
import { type Checked, checkMatch } from './check-match.js';
import { EvidenceLinks } from './evidence-links.js';
import { Explanation, Headline } from './explanation.js';
import { toneOf } from './finding.js';
import { forgeryFound } from './forgeries.js';

/** The verdict on a finished match. Only the reader unfolds it, so its arrival moves nothing. */
export function MatchProof({ match }: { match: AnyMatch }): JSX.Element {
  const [checked, setChecked] = useState<Checked>();
  const [attempt, setAttempt] = useState(0);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    let wanted = true;
    void checkMatch(match).then((result) => wanted && setChecked(result));
    return () => (wanted = false);
  }, [match.id, attempt]);
  // The client checks a player's match by itself too, and may have been told something else.
  useEffect(
    () => forgeryFound.observe((id) => id === match.id && setAttempt((count) => count + 1)),
    [match.id],
  );
  const retry = (): void => {
    setChecked(undefined);
    setOpen(false);
    setAttempt(attempt + 1);
  };

  return (
    <section class={`proof ${checked ? toneOf(checked.report) : ''}`} aria-label="Proof">
      <div class="proof-bar">
        <Headline report={checked?.report} />
        <button
          class="button"
          aria-expanded={open}
          aria-disabled={!checked}
          onClick={() => checked && setOpen(!open)}
        >
          Details
        </button>
      </div>
      {open && checked && <Explanation report={checked.report} />}
      {open && checked?.evidence && (
        <EvidenceLinks
          matchId={match.id}
          evidence={checked.evidence}
          urgent={checked.report.status === 'broken'}
        />
      )}
      {open && checked?.mayRetry && (
        <div class="actions">
          <button class="button" onClick={retry}>
            Check again
          </button>
        </div>
      )}
    </section>
  );
}
