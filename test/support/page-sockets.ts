// Stands between a page and its socket, as `page.route` does for requests.
import { until } from './processes.mjs';

/** Reloads the page. Its `onMove` may answer a move itself, or change it before it goes on. */
export async function interceptSocket(page) {
  const tap = { onMove: (message, { forward }) => forward(message), watching: false, deaf: false };
  await page.routeWebSocket('**/v1/socket', (near) => {
    const far = near.connectToServer();
    const forward = (message) => far.send(JSON.stringify(message));
    // The page's other socket watches all of the player's matches, and carries no move.
    let isTable = false;
    far.onMessage((text) => {
      const { type } = JSON.parse(text);
      tap.watching ||= isTable && type === 'done';
      if (!tap.deaf) near.send(text);
    });
    near.onMessage((text) => {
      const message = JSON.parse(text);
      isTable ||= 'matchId' in message;
      const refuse = (problem) =>
        near.send(JSON.stringify({ type: 'problem', ref: message.ref, problem }));
      if (message.type !== 'move') return forward(message);
      return tap.onMove(message, { forward, refuse, hangUp: () => near.close() });
    });
  });
  await page.reload();
  await until(() => tap.watching);
  return tap;
}
