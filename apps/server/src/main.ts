// What `nest start` runs. `gemfall serve` is the same server, with flags and friendlier errors.
import { vetGames } from '#game-files';
import { createLog } from './platform/log.js';
import { readSettings } from './platform/settings.js';
import { serveUntilStopped } from './server.js';

const settings = readSettings(process.env);
for (const warning of await vetGames(settings.GEMFALL_GAMES))
  createLog(settings.GEMFALL_LOG_LEVEL).warn(warning);
await serveUntilStopped(settings);
