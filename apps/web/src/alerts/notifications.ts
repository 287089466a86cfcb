// System notifications, and why a browser may show none.

const BLOCKED = 'Notifications are blocked for this site. Allow them in your browser’s settings.';
const UNSUPPORTED = 'This browser cannot show this site’s notifications.';

export const mayNotify = (): boolean =>
  'Notification' in window && Notification.permission === 'granted';

/** Null if the browser refuses, as Chrome on Android does even with permission. */
export function notify(title: string, options: NotificationOptions): Notification | null {
  try {
    return new Notification(title, { icon: 'icon.svg', ...options });
  } catch {
    return null;
  }
}

/** Asks for permission, and shows a first notification. Gives the reason if that fails. */
export async function tryNotifications(): Promise<string | null> {
  if (!isSecureContext)
    return 'Browsers allow notifications only on HTTPS, and this site is on HTTP.';
  if (!('Notification' in window)) return UNSUPPORTED;
  const permission = await Notification.requestPermission();
  if (permission === 'denied') return BLOCKED;
  if (permission === 'default') return 'Notifications stay off, since you did not allow them.';
  return notify('Notifications are on', { body: 'Keep a Gemfall tab open.' }) ? null : UNSUPPORTED;
}
