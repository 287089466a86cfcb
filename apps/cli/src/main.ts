#!/usr/bin/env node
import { report } from './failure.js';
import { program } from './program.js';

// A reader such as `head` may stop listening, which is no failure of ours.
process.stdout.on('error', () => process.exit());

await program.parseAsync().catch(report);
