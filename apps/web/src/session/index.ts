// What a page needs to talk to the server, as this browser's player.
export { client, connection, type Holdup, serverTime } from './server.js';
export { player, reader, readLinked } from './identity.js';
