// All the hashing that the rules do. `#sha256` is this file in Node, and portable.ts in a browser.
import { createHash, createHmac } from 'node:crypto';

/** Every text is hashed as UTF-8. */
export function sha256Hex(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function hmacHex(key: string, text: string): string {
  return createHmac('sha256', key).update(text).digest('hex');
}
