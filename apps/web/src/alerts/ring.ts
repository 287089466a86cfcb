// Sounds and notifies, in one tab of all that hear of the same alert.
import { pause } from 'gemfall/client';
import { openMatch } from '../ui/route.js';
import { type Alert, HEADINGS, opponentIn } from './alert.js';
import { readyChime } from './chime.js';
import { mayNotify, notify } from './notifications.js';
import { isOn, type Signal } from './preferences.js';
import { SharedMap } from './shared-map.js';

/** Long enough for one tab's write to reach the others. */
const CLAIM_MS = 250;
const THIS_TAB = String(Math.random());
const claims = new SharedMap('gemfall.alerts.claims', 100);

// Some browsers let a page sound only if it has prepared to during a press.
addEventListener('click', () => isOn('sound') && void readyChime());

/**
 * True in one tab: of those that find no claim and write their own, the last. Web Locks would do
 * this, but a page on plain HTTP has none. A hidden tab lets a visible one go first.
 */
async function claim(signal: Signal, { key }: Alert): Promise<boolean> {
  const name = `${signal}/${key}`;
  if (document.hidden) await pause(CLAIM_MS);
  if (claims.read().has(name)) return false;
  claims.set([name], THIS_TAB);
  await pause(CLAIM_MS);
  return (claims.read().get(name) ?? THIS_TAB) === THIS_TAB;
}

async function sound(alert: Alert): Promise<void> {
  const chime = isOn('sound') ? await readyChime() : null;
  if (chime && (await claim('sound', alert))) chime();
}

async function show(alert: Alert, isInView: boolean): Promise<void> {
  if (!isOn('notification') || !mayNotify()) return;
  if (!(await claim('notification', alert)) || isInView) return;
  const { key, kind, match } = alert;
  const shown = notify(HEADINGS[kind], { body: `Against ${opponentIn(match)}`, tag: key });
  shown?.addEventListener('click', () => {
    openMatch(match);
    focus();
    shown.close();
  });
}

/** Whoever is looking at the match needs no notification, from this tab or another. */
export async function ring(alert: Alert, isInView: boolean): Promise<void> {
  await Promise.all([sound(alert), show(alert, isInView)]);
}
