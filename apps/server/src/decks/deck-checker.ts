import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { Injectable } from '@nestjs/common';
import { deckFromCsv, UnreadableCsv, withBanner } from '#client';
import { type Decks, invalid, invalidField, pathOf, refusal, type Refusal, Rulebook } from '#match';
import { screen } from '../http/screen.js';
import { OfferedGames } from '../platform/offered-games.js';
import type { CsvQuery, DeckCheck, DeckProblem, DeckStanding } from './deck.dto.js';

/** Judges decks outside any match, by the rules of the game to which players bring them. */
@Injectable()
export class DeckChecker {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly offered: OfferedGames,
  ) {}

  standingOf(deck: object): DeckStanding {
    const { loadout, problems } = this.decks.check(this.asMeant(deck));
    return { playable: loadout !== null, ranked: loadout?.ranked ?? false, problems };
  }

  asMeant(deck: object): object {
    return this.decks.asMeant(deck) ?? deck;
  }

  /** The deck that was meant, or the ready deck that was named. It is boxed, being any JSON. */
  deckIn(sent: object | string): { deck: object } | Refusal {
    if (typeof sent === 'object') return { deck: this.asMeant(sent) };
    const deck = readyDeck(this.decks, sent);
    if (deck) return { deck };
    const ready = Object.keys(this.decks.ready).join(', ');
    return invalidField('deck', `must be a deck, or one of: ${ready}`);
  }

  /** While the game is off, saved decks can still be read, checked and deleted, but not written. */
  refusalToSave(): Refusal | null {
    return this.offered.refusalIfOff(this.game.id);
  }

  get catalogue(): Decks['catalogue'] {
    return this.decks.catalogue;
  }

  private get decks(): Decks {
    return this.game.decks;
  }

  private get game(): { id: string; decks: Decks } {
    const game = this.rulebook.games.find(({ decks }) => decks);
    if (!game?.decks) throw new Error('No game takes decks.');
    return { id: game.id, decks: game.decks };
  }
}

export function readyDeck({ ready }: Decks, id: string): object | undefined {
  return Object.hasOwn(ready, id) ? ready[id] : undefined;
}

/** Checks a spreadsheet's list of cards, and gives it back as a deck. The query overrules the file. */
export function checkCsv(text: string, query: CsvQuery, checker: DeckChecker): DeckCheck | Refusal {
  try {
    const { deck: read, lines } = deckFromCsv(text, checker.catalogue);
    const fault = screen({ deck: read });
    if (fault) return invalid([fault]);
    const deck = checker.asMeant(withBanner(read, query, checker.catalogue));
    const { problems, ...standing } = checker.standingOf(deck);
    return { ...standing, problems: problems.map((problem) => onItsLine(problem, lines)), deck };
  } catch (error) {
    if (error instanceof UnreadableCsv) return refusal('invalid-request', error.message);
    throw error;
  }
}

function onItsLine(
  { pointer, detail, prevents }: DeckProblem,
  lines: readonly number[],
): DeckProblem {
  const [field, index] = pathOf(pointer);
  const line = field === 'cards' ? lines[Number(index)] : undefined;
  return { pointer, detail: line ? `${detail} (line ${line})` : detail, prevents, line };
}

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
