import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AnyMatch, Evidence, Examination } from 'gemfall/client';
import { isSameResult, subjectOf } from '#narration';
import { reader } from '../session/identity.js';
import { sharedRules } from '../session/server.js';
import { reasonOf } from '../ui/refusal.js';
import { EvidenceLinks, type RulesUsed } from './evidence-links.js';
import { forgeryFound, unlessForged } from './forgeries.js';
import {
  Explanation,
  Headline,
  NO_VERIFIER,
  type ProofReport,
  toneOf,
  unchecked,
  withDetails,
} from './report.js';

interface Checked {
  readonly report: ProofReport;
  readonly repeat?: { readonly evidence: Evidence; readonly rules: RulesUsed };
  readonly mayRetry?: boolean;
}

/** The page's client would try for ever. */
const PATIENCE_MS = 20_000;

const NO_EXPORT = 'The server did not send the match.';
const NO_FORGERY = 'That is no sign of a forgery, but until it does, nothing is proved.';
const WATCHED =
  'You did not play, so you had no part in the deal and hold no receipt. This is a lesser proof than a player gets.';
const NOTHING_KEPT =
  'This browser kept nothing while the match was played, so this is the lesser proof that a spectator gets.';

/** Verifies a finished match against whatever this browser kept of it. It never throws. */
async function checkMatch(match: AnyMatch): Promise<Checked> {
  const { id, you } = match;
  const verifier = await import('../verifier/reports.js').catch(() => null);
  if (!verifier) return { report: unchecked('The verifier did not load.', NO_VERIFIER) };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const { proofs } = await reader();
    const { verdict, evidence } = await unlessForged(id, async () =>
      heldToScreen(await proofs.examine(id, { signal }), match),
    );
    const names = match.seats.map((_, seat) => subjectOf(match, seat));
    const report = verifier.reportOnMatch(verdict, names);
    const rest = verdict.status === 'unreadable' ? verdict.rest : undefined;
    const setup = verifier.claimedSetup(evidence?.file);
    const isBuiltIn = verifier.isBuiltIn(setup?.game ?? match.game);
    const rules: RulesUsed = isBuiltIn ? 'built-in' : rest ? 'none' : await rulesOf(setup);
    const repeat = evidence && { evidence, rules };
    const checked = { report, repeat, mayRetry: rest?.rulesFailed !== undefined };
    if (!['holds', 'intact'].includes(report.status) || proofs.kept(id)) return checked;
    const summary = rest ? report.summary : 'This match holds, as far as its log shows.';
    const note = you === null ? WATCHED : NOTHING_KEPT;
    return { ...checked, report: withDetails({ ...report, summary }, note) };
  } catch (error) {
    const why = signal.aborted ? 'It did not answer in time.' : reasonOf(error);
    return { report: unchecked(NO_EXPORT, NO_FORGERY, why), mayRetry: true };
  }
}

/** Of a game of one's own. The verdict is in by now, so a server that does not answer must not undo it. */
async function rulesOf(setup?: { game: string; rulesVersion: number }): Promise<RulesUsed> {
  if (!setup) return 'none';
  const address = await sharedRules()
    .addressOf(setup.game, setup.rulesVersion)
    .catch(() => undefined);
  return address === undefined ? 'none' : { address };
}

/** A log that fits vouches for nothing if the page was told of another. */
function heldToScreen(
  { verdict, evidence }: Examination,
  { game, hash, result }: AnyMatch,
): Examination {
  const found = verdict.status === 'unreadable' ? verdict.rest : verdict;
  if (!found || !('result' in found)) return { verdict, evidence };
  const isShown =
    found.game === game &&
    evidence.file.events.at(-1)?.hash === hash &&
    isSameResult(found.result, result);
  if (isShown) return { verdict, evidence };
  const reason = 'The export agrees with itself, but it does not end as this page was told.';
  return { verdict: { status: 'broken', kind: 'rewritten', version: null, reason }, evidence };
}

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
      {open && checked?.repeat && (
        <EvidenceLinks
          matchId={match.id}
          {...checked.repeat}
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
