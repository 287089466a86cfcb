import { type AnyMatch, type GemfallClient, GemfallError } from '#client';
import { type Command, commandIn, folded } from './commands.js';
import { MoveForm } from './form/move-form.js';
import type { Keyboard } from './keyboard.js';
import type { Screen } from './screen.js';

/** The match as an answer has left it, null if the player goes, or undefined to ask again. */
type Outcome = AnyMatch | null | undefined;

/** Asks the player, and turns what they type into a move, a command or the next field of a form. */
export class Dialogue {
  /** True for a guest who took an open seat, and has not asked to keep it while away. */
  givesSeatBack = false;
  /** It outlasts a change in the match, and a refusal, for as long as the turn is the player's. */
  private form: MoveForm | undefined;

  constructor(
    private readonly client: GemfallClient<AnyMatch>,
    private readonly keyboard: Keyboard,
    private readonly screen: Screen,
    private readonly signal: AbortSignal,
  ) {}

  /** Drops a move that was half filled in. */
  endTurn(): void {
    this.form = undefined;
  }

  /** Asks until an answer changes the match, or something else has. Null if the player leaves. */
  async converse(match: AnyMatch, changed: Promise<unknown>): Promise<AnyMatch | null> {
    const { client, screen, signal } = this;
    screen.showBoard(match);
    if (this.form) screen.showQuestion(this.form);
    for (;;) {
      const line = await this.keyboard.ask(screen.prompt(match, this.form), changed);
      if (line === undefined) return client.read(match.id, { signal });
      if (line === null) return null;
      const outcome = await (this.form
        ? this.fillIn(this.form, line.trim(), match)
        : this.answer(line.trim(), match));
      if (outcome !== undefined) return outcome;
    }
  }

  private async answer(typed: string, match: AnyMatch): Promise<Outcome> {
    const { client, screen, signal } = this;
    const move = screen.moveFor(typed, match);
    if (move instanceof MoveForm) screen.showQuestion((this.form = move));
    else if (move) return this.send(match, client.move(match.id, move, { signal }));
    else return this.obey(commandIn(typed, match), typed, match);
    return undefined;
  }

  /** A field may hold any text, so only a slash makes a command here. */
  private async fillIn(form: MoveForm, typed: string, match: AnyMatch): Promise<Outcome> {
    const { client, screen, signal } = this;
    const word = folded(typed);
    const command = typed.startsWith('/') ? commandIn(typed, match) : undefined;
    if (command === 'cancel' || (word === '/back' && form.isAtStart)) {
      this.form = undefined;
      return match;
    }
    let complaint: string | null = null;
    if (command === 'help') screen.showFormHelp();
    else if (command) return this.obey(command, typed, match);
    else if (word === '/back') form.back();
    else if (word === '/skip') complaint = form.skip();
    else complaint = form.answer(typed.replace(/^\/\//, '/'));
    if (!form.isWhole) {
      screen.showQuestion(form, complaint ?? undefined);
      return undefined;
    }

    const { move } = form;
    form.startAgain();
    const made = client.move(match.id, move, { signal }).then((after) => {
      this.form = undefined;
      return after;
    });
    return this.send(match, made);
  }

  private async obey(
    command: Command | undefined,
    typed: string,
    match: AnyMatch,
  ): Promise<Outcome> {
    const { client, screen, signal } = this;
    switch (command) {
      case 'later':
        this.givesSeatBack = false;
        return null;
      case 'quit':
        return null;
      case 'cancel':
        if (this.givesSeatBack && match.status === 'waiting') return null;
        return this.send(match, client.cancel(match.id, { signal }));
      case 'resign':
        return this.send(match, client.resign(match.id, { signal }));
      case 'offer-draw':
        return this.send(match, client.draw(match.id, { signal }));
      case 'computer': {
        const computer = screen.computerFor(typed, match);
        if (computer)
          return this.send(match, client.seatComputer(match.id, { ...computer, signal }));
        screen.showHowToSeatComputer(match);
        break;
      }
      case 'ask-about-draw':
        screen.showAboutDraws(match);
        break;
      case 'help':
        screen.showHelp(match);
        break;
      case 'rules':
        screen.showRules(match);
        break;
      case 'board':
        screen.showWholeBoard(match);
        break;
      case undefined:
        screen.showNotUnderstood(typed, match);
    }
    // A pipe's next line may be a move, which has to wait for the start.
    return match.status === 'waiting' && !this.keyboard.interactive ? match : undefined;
  }

  /** A refusal by the rules is no reason to stop playing, and nor is a fault in one move of theirs. */
  private async send(match: AnyMatch, command: Promise<AnyMatch>): Promise<AnyMatch> {
    try {
      return await command;
    } catch (error) {
      if (!(error instanceof GemfallError)) throw error;
      const isRefusal = [400, 403, 409, 413, 422].includes(error.status);
      if (!isRefusal && error.code !== 'game-fault') throw error;
      this.screen.showRefusal(error);
      return this.client.read(match.id, { signal: this.signal });
    }
  }
}
