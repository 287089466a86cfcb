import type { GameInfo, Match, MatchEvent, Move } from '#client';
import { matchResult, narrate, printable } from '#narration';
import type { PlayFlags } from '../play/flags.js';
import type { Screen } from '../play/screen.js';
import { colours } from './colours.js';
import { viewOf } from './games.js';
import { wrapped } from './text.js';

const commands = ({ status }: Match): string =>
  `Type ${status === 'waiting' ? 'cancel to withdraw' : 'resign to give up'}, or quit to leave the match for later.`;
const OUTAGE_NOTICE_MS = 15_000;

/** The console game's output, in 80 columns. */
export class PlayScreen implements Screen {
  private game: GameInfo | undefined;
  private outageShownAt = 0;

  constructor(
    private readonly out: { print(text: string): void },
    private readonly flags: PlayFlags,
  ) {}

  showEntry(match: Match, games: readonly GameInfo[]): void {
    const game = games.find(({ id }) => id === match.game);
    this.game = game;
    this.say(`${game?.name ?? match.game}, match ${match.id}`);
    if (match.you === null && match.status === 'playing') this.showBoard(match);
    if (match.status !== 'waiting') return;
    this.say('Waiting for an opponent, who can join with:');
    this.command(`--join ${match.id}`, '--name Guest');
  }

  showEvent(event: MatchEvent, match: Match): void {
    // The result comes under the last board.
    const sentence = event.type === 'MatchEnded' ? null : narrate(event, match);
    if (sentence === null) return;
    const text = printable(sentence);
    this.write(wrapped(event.type === 'RoundEnded' ? colours.bold(text) : text, '» '));
  }

  showBoard(match: Match): void {
    this.write(['', ...(viewOf(match)?.board(this.game) ?? [])]);
    const left = Math.round((Date.parse(match.deadline ?? '') - Date.now()) / 1000);
    if (match.you !== null && left <= 3600) this.say(`You have ${Math.max(0, left)} s to move.`);
  }

  showHelp(match: Match): void {
    this.say(viewOf(match)?.rules ?? 'The match starts when an opponent joins.');
    this.say(commands(match));
  }

  showRefusal(reason: string): void {
    this.write(wrapped(colours.red(printable(reason))));
  }

  showNotUnderstood(answer: string, match: Match): void {
    if (answer === '') return;
    const choices = match.legalMoves.length > 0 ? viewOf(match)?.choices : undefined;
    this.say(
      choices
        ? `"${answer.slice(0, 20)}" is not a move. Type ${choices}.`
        : `It is not your turn. ${commands(match)}`,
    );
  }

  showOutage(): void {
    if (Date.now() - this.outageShownAt < OUTAGE_NOTICE_MS) return;
    this.outageShownAt = Date.now();
    this.say('The server is not answering. Trying again…');
  }

  showEnd(match: Match): void {
    const view = viewOf(match);
    if (!view || !match.result) return;
    const result = wrapped(colours.bold(printable(matchResult(match.result, match))));
    this.write(['', ...view.board(this.game), '', ...view.summary(), ...result]);
  }

  showHowToResume({ id }: Match): void {
    this.write(['', 'The match is saved, and its clock keeps running. To go back to it:']);
    this.command(
      `--resume ${id}`,
      this.flags.name === 'Player' ? '' : `--name ${quoted(this.flags.name)}`,
    );
  }

  prompt(match: Match): string {
    if (match.status === 'waiting') return 'Waiting for a player (cancel, quit)> ';
    if (match.you === null) return 'Watching (quit)> ';
    if (match.legalMoves.length === 0) return 'Waiting (resign, help, quit)> ';
    return `Type ${viewOf(match)?.choices ?? ''} (or help)> `;
  }

  moveFor(answer: string, match: Match): Move | undefined {
    return viewOf(match)?.moveFor(answer);
  }

  /** Never wrapped, so that it can be copied. */
  private command(action: string, name: string): void {
    const server = this.flags.server ? `--server ${quoted(this.flags.server)}` : '';
    const runner = process.env.npm_lifecycle_event === 'gemfall' ? 'npm run gemfall --' : 'gemfall';
    this.write([
      printable(`  ${[runner, 'play', action, name, server].filter(Boolean).join(' ')}`),
    ]);
  }

  private say(text: string): void {
    this.write(wrapped(printable(text)));
  }

  private write(lines: readonly string[]): void {
    this.out.print(lines.join('\n'));
  }
}

/** One word to a POSIX shell. */
function quoted(text: string): string {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
