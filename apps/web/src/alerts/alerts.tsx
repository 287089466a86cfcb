import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Company } from '../home/company.js';
import { Overlay } from '../ui/modal.js';
import { matchLink } from '../ui/route.js';
import { TimeLeft } from '../ui/time.js';
import { useUrgentTitle } from '../ui/use-title.js';
import { type Alert, HEADINGS } from './alert.js';
import { ring } from './ring.js';
import { useAlerts } from './use-alerts.js';
import './alerts.css';

interface BannerProps {
  readonly alert: Alert;
  /** How many other matches have an alert. */
  readonly others: number;
  readonly onDismiss: () => void;
}

function Banner({ alert: { kind, match, deadline }, others, onDismiss }: BannerProps): JSX.Element {
  return (
    <section class={`alert-banner ${kind}`} aria-label="Match alert">
      <a
        href={matchLink(match.id)}
        onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
      >
        <span>
          <strong>{HEADINGS[kind]}</strong>{' '}
          <small>
            {deadline !== Infinity && (
              <span aria-live="off">
                <TimeLeft deadline={new Date(deadline).toISOString()} /> ·{' '}
              </span>
            )}
            {others > 0 && `1 of ${others + 1} · `}
            <Company match={match} />
          </small>
        </span>{' '}
        <span class="tag">Open</span>
      </a>
      <button aria-label="Dismiss the alert" onClick={onDismiss}>
        ×
      </button>
    </section>
  );
}

/** Calls a player to their matches from any page. `here` is the match on this page, if there is one. */
export function Alerts({ here }: { here: string }): JSX.Element {
  const [alerts, dismiss] = useAlerts(here);
  const elsewhere = alerts.filter(({ match }) => match.id !== here);
  const [titled] = document.hidden ? alerts : elsewhere;
  useUrgentTitle(titled && HEADINGS[titled.kind]);

  const heard = useRef(new Set<string>());
  useLayoutEffect(() => {
    // Several that come together ring once, for the most urgent.
    const fresh = alerts.find(({ key }) => !heard.current.has(key));
    for (const { key } of alerts) heard.current.add(key);
    if (fresh) void ring(fresh, fresh.match.id === here && !document.hidden);
  });

  const [first, ...others] = elsewhere;
  return (
    <Overlay>
      <div class="alerts" aria-live="assertive">
        {first && (
          <Banner
            key={first.key}
            alert={first}
            others={others.length}
            onDismiss={() => dismiss(elsewhere.filter(({ kind }) => kind === first.kind))}
          />
        )}
      </div>
    </Overlay>
  );
}
