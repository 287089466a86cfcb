import { join } from 'node:path';
import { serve } from '../support/index.js';

export const RELEASED = join(process.env.RELEASED_BUILD, 'dist/apps/cli/src/main.js');

export const serveReleased = (settings) => serve(settings, [], RELEASED);
