// Makes the files of an empty database, in the folder that it is given.
import { workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

await (await PGlite.create(String(workerData))).close();
