import type { JSX } from 'preact';
import { printable } from '#narration';
import { iconsOf } from '../ui/art.js';
import './proof.css';

/** A verdict as the page tells it. Only the verifier's own discovery of a forgery is `broken`. */
export interface ProofReport {
  /**
   * A log is `intact` if all but its moves was checked, and `self-consistent` if nothing was found
   * wrong with it, but nothing vouches for its end.
   */
  readonly status: 'holds' | 'intact' | 'self-consistent' | 'broken' | 'unchecked';
  /** Who won, by a log in which nothing was found wrong. */
  readonly outcome?: string | null;
  /** What went wrong, or how much the verdict is worth, in a few words. */
  readonly summary: string;
  /** Paragraphs, which can quote a forger. */
  readonly details: readonly string[];
  readonly proved: readonly string[];
  readonly notProved: readonly string[];
}

/** A log that only agrees with itself looks like one that was not checked, and never like a success. */
export const toneOf = ({ status }: ProofReport): 'holds' | 'intact' | 'broken' | 'unchecked' =>
  status === 'self-consistent' ? 'unchecked' : status;

export const NO_VERIFIER =
  'The verifier could not be loaded. Check your connection, and reload the page.';

export function unchecked(summary: string, ...details: string[]): ProofReport {
  return { status: 'unchecked', summary, details, proved: [], notProved: [] };
}

export function withDetails(report: ProofReport, ...details: string[]): ProofReport {
  return { ...report, details: [...report.details, ...details] };
}

const HEADLINES: Readonly<Record<ProofReport['status'], string>> = {
  holds: 'Verified on this device',
  intact: 'Log checked',
  'self-consistent': 'Consistent, but not proved',
  broken: 'Proof failed',
  unchecked: 'Not verified',
};

const SHIELD = 'M12 2l8 3v7c0 5-4 8.5-8 10-4-1.5-8-5-8-10V5z';
const Shield = iconsOf({
  checking: SHIELD,
  holds: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
  intact: `${SHIELD}M9 9h6M9 12h6M9 15h3`,
  broken: `${SHIELD}M9 8.5l6 6M15 8.5l-6 6`,
  unchecked: `${SHIELD}M9 11.5h6`,
});

/** Is there before the verdict is, so that a screen reader announces its arrival. */
export function Headline({ report }: { report: ProofReport | undefined }): JSX.Element {
  return (
    <div class="proof-headline">
      <Shield name={report ? toneOf(report) : 'checking'} />
      <p aria-live={report?.status === 'broken' ? 'assertive' : 'polite'} aria-atomic="true">
        <strong>{report ? HEADLINES[report.status] : 'Verifying…'}</strong>{' '}
        <span>{report && printable(report.summary)}</span>
      </p>
    </div>
  );
}

export function Explanation({ report }: { report: ProofReport }): JSX.Element {
  const { outcome, details, proved, notProved } = report;
  return (
    <>
      {outcome && (
        <p>
          <b>{printable(outcome)}</b>
        </p>
      )}
      {details.map((detail, index) => (
        <p key={index}>{printable(detail)}</p>
      ))}
      {proved.length > 0 && <p class="hint">{TERMS}</p>}
      {proved.length > 0 && (
        <div class="proof-lists">
          <Points title="Proved" points={proved} />
          <Points title="Not proved" points={[...notProved, OWN_CODE]} />
        </div>
      )}
    </>
  );
}

const TERMS =
  "The deal is all of a match's luck. It is made from the server's secret seed, and from entropy: random text that players add.";

const OWN_CODE =
  "This page's own code comes from the server, which could have changed it. To rely on no server, run gemfall verify on the export.";

function Points({ title, points }: { title: string; points: readonly string[] }): JSX.Element {
  return (
    <div>
      <b>{title}</b>
      <ul aria-label={title}>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}
