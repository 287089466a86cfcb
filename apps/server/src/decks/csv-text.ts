import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { refusal, type Refusal } from '#match';

/** Decodes a body as its byte-order mark says, or else its declared charset, or else as UTF-8. */
export function textOf(bytes: Buffer, declared: string | null): string | Refusal {
  const charset = getBOMEncoding(bytes) ?? declared ?? 'utf-8';
  const unreadable = refusal(
    'malformed-request',
    `The file is not text in the charset ${charset.slice(0, 40).toUpperCase()}. Save it as "CSV UTF-8". ` +
      'A program can instead name its charset, as in Content-Type: text/csv; charset=windows-1252.',
  );
  try {
    const text = new TextDecoder(charset, { fatal: true }).decode(bytes);
    // A workbook, or UTF-16 without its mark, comes out full of NULs.
    return text.includes('\0') ? unreadable : text;
  } catch {
    return unreadable;
  }
}
