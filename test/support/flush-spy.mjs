// Given to Node with --import. Notes each flush and rename in the file FLUSH_LOG, a line apiece, and
// fails the flushes while a file of that name with ".broken" added exists.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const LOG = process.env.FLUSH_LOG;
const { openSync, fsyncSync } = fs;
const { open, rename } = fs.promises;
const paths = new Map();
const note = (line) => fs.appendFileSync(LOG, `${line}\n`);

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, path);
  return descriptor;
};
fs.fsyncSync = (descriptor) => {
  if (fs.existsSync(`${LOG}.broken`)) throw Object.assign(new Error('EIO'), { code: 'EIO' });
  fsyncSync(descriptor);
  note(paths.get(descriptor));
};
fs.promises.open = async (path, ...rest) => {
  const handle = await open(path, ...rest);
  const sync = handle.sync.bind(handle);
  return Object.assign(handle, { sync: () => sync().then(() => note(path)) });
};
fs.promises.rename = (from, to) => rename(from, to).then(() => note(`renamed ${from}`));
syncBuiltinESMExports();
