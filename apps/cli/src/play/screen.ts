import type { AnyEvent, AnyMatch, AnyMove, GemfallError, Schemas } from '#client';
import type { Audit } from '../proof/auditor.js';
import type { MoveForm } from './form/move-form.js';

/** All that a match in the console can have shown. How any of it looks is the views' business. */
export interface Screen {
  /** True if others' moves have scrolled the board away. */
  readonly hasLostBoard: boolean;
  /** The terms of a seat that the player may take. */
  showOffer(match: AnyMatch): void;
  showNotJoined(): void;
  showEvent(event: AnyEvent, match: AnyMatch): void;
  /** Before play starts, that is the seats. */
  showBoard(match: AnyMatch): void;
  /** The board with nothing cut short, however tall that is. */
  showWholeBoard(match: AnyMatch): void;
  showHelp(match: AnyMatch): void;
  showRules(match: AnyMatch): void;
  showAboutDraws(match: AnyMatch): void;
  showHowToSeatComputer(match: AnyMatch): void;
  showRefusal(error: GemfallError): void;
  showNotUnderstood(typed: string, match: AnyMatch): void;
  /** What goes before a form's next prompt, or what was wrong with the last answer. */
  showQuestion(form: MoveForm, complaint?: string): void;
  showFormHelp(): void;
  /** With what the match did to ratings, if it is rated, and a player's check of it. */
  showEnd(match: AnyMatch, ratings?: Schemas['MatchRatings'], audit?: Audit): void;
  showHowToResume(match: AnyMatch): void;
  showSeatGivenBack(match: AnyMatch): void;
  /** It is asked for again and again, since it may hold a running clock. */
  prompt(match: AnyMatch, form?: MoveForm): () => string;
  offerPrompt(match: AnyMatch): string;
  /** The move that an answer stands for on the board as it was shown, or a form to fill one in. */
  moveFor(typed: string, match: AnyMatch): AnyMove | MoveForm | undefined;
  /** The computer that a host asks for, if it can be seated. */
  computerFor(typed: string, match: AnyMatch): Schemas['ComputerRequest'] | undefined;
}
