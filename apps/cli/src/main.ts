#!/usr/bin/env node
import { report } from './failure.js';
import { program } from './program.js';

// A reader such as `head` may stop listening, which is no failure of ours.
process.stdout.on('error', () => process.exit());

// npm runs scripts in the project's root, but paths are typed from where the user stands.
const { npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (script === 'gemfall' && typedIn) process.chdir(typedIn);

await program.parseAsync().catch(report);
