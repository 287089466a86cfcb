import { IncomingMessage } from 'node:http';

export const SOCKET_ROUTE = '/v1/socket';
const AT_SOCKET_ROUTE = new RegExp(`^${SOCKET_ROUTE}/?(\\?|$)`);

/**
 * A request that can be upgraded only to the socket. Once anything listens for upgrades, Node stops
 * reading the body of every request that offers one, as Java's client offers `h2c` with each POST.
 */
export class Arrival extends IncomingMessage {
  /** Only declared, because the base constructor already sets it. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    if (this.method === 'CONNECT') return true;
    const wantsSocket =
      this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
    return wantsSocket && AT_SOCKET_ROUTE.test(this.url ?? '');
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
