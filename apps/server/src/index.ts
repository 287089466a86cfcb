export { openDatabase } from './platform/open-database.js';
export { type RunningServer, startServer } from './server.js';
