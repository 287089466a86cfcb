// A webhook receiver: it checks each signature, drops repeats, and announces results.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

if (!process.env.WEBHOOK_SECRET) {
  console.error("Set WEBHOOK_SECRET to your webhook's secret.");
  process.exit(2);
}
const webhook = new Webhook(process.env.WEBHOOK_SECRET);
// Delivery is at least once. A real service keeps these ids in its database, with what it did.
const seen = new Set();

function announce({ type, data: event, match }) {
  if (type === 'Ping') console.log('Ping');
  if (type !== 'MatchEnded') return;
  const { winner, reason } = event.data;
  // A match that began before release 0.3.0 has two seats, and may have no ranks.
  const { ranks = [0, 1].map((seat) => (winner === 1 - seat ? 2 : 1)) } = event.data;
  // Names are other people's text, so they are kept from steering the terminal.
  const names = match.seats.map(({ name, level }) =>
    (name ?? `the ${level} computer`).replace(/[\p{Cc}\p{Bidi_Control}]/gu, '?'),
  );
  const first = names.filter((_, seat) => ranks[seat] === 1).join(' and ');
  const rest = names.filter((_, seat) => ranks[seat] > 1).join(' and ');
  const outcome =
    first && rest ? `${first} beat ${rest}` : first ? `${first} came first` : `${rest} lost`;
  console.log(`${outcome} at ${match.game} (${reason})`);
}

const server = createServer(async (request, response) => {
  let message;
  try {
    if (!(request.headers['content-length'] < 1e6)) throw new Error('Too long to be a webhook.');
    // The signature covers the bytes as sent, so they are checked before they are parsed.
    message = webhook.verify(await text(request), request.headers);
  } catch {
    return response.writeHead(401).end();
  }
  const id = request.headers['webhook-id'];
  if (!seen.has(id)) announce(message);
  seen.add(id);
  response.writeHead(204).end();
});

server.listen(process.env.RECEIVER_PORT ?? 4000, '127.0.0.1', () =>
  console.log(`Listening at http://127.0.0.1:${server.address().port}`),
);
