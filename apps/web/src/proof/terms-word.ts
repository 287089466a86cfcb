// A saved command has its terms as JSON in base64url, which every shell takes as one word.
import { base64url } from 'jose';
import type { Evidence } from 'gemfall/client';

type Terms = NonNullable<Evidence['options']['terms']>;

export const termsAsWord = (terms: Terms): string => base64url.encode(JSON.stringify(terms));

/** The verifier checks their shape. Undefined if the word is damaged, and less is then proved. */
export function termsInWord(word: string): Terms | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(base64url.decode(word))) as Terms;
  } catch {
    return undefined;
  }
}
