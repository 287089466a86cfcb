import type { JSX } from 'preact';
import { printable } from '#narration';
import { iconsOf } from '../art/icon.js';
import { type ProofReport, toneOf } from './finding.js';
import './proof.css';

const HEADLINES: Readonly<Record<ProofReport['status'], string>> = {
  holds: 'Verified on this device',
  'self-consistent': 'Consistent, but not proved',
  broken: 'Proof failed',
  unchecked: 'Not verified',
};

const SHIELD = 'M12 2l8 3v7c0 5-4 8.5-8 10-4-1.5-8-5-8-10V5z';
const Shield = iconsOf({
  checking: SHIELD,
  holds: `${SHIELD}M8.5 12l2.5 2.5 4.5-5`,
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
