import { Readable } from 'node:stream';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { MatchLog, TournamentLog } from '#event-store';
import { exportOf, isRefusal, refusal, type Refusal } from '#match';
import { exportedMatchIds, type TournamentExport, tournamentExportOf } from '#tournament';
import type { Caller } from '../../http/caller.js';
import { ReceiptSigner } from '../../receipts/receipt-signer.js';
import { readable } from '../access.js';

const NOT_OVER = refusal('tournament-not-over', 'The tournament goes on. Ask when it is over.');
const PARTLY_HIDDEN = refusal(
  'forbidden',
  'The operator has hidden one of its matches, so only the operator can export it.',
);

/** The log and every match's export, as JSON text. It can be large, so it is made as it is read. */
export class ExportTournament extends Query<Readable | Refusal> {
  constructor(
    readonly tournamentId: string,
    readonly caller: Caller,
    readonly signed = false,
  ) {
    super();
  }
}

@QueryHandler(ExportTournament)
export class ExportTournamentHandler implements IQueryHandler<ExportTournament> {
  constructor(
    private readonly log: TournamentLog,
    private readonly matches: MatchLog,
    private readonly signer: ReceiptSigner,
  ) {}

  async execute({ tournamentId, caller, signed }: ExportTournament): Promise<Readable | Refusal> {
    const found = readable(await this.log.find(tournamentId), caller);
    if (isRefusal(found)) return found;
    if (found.state.status === 'open' || found.state.status === 'playing') return NOT_OVER;
    const matchIds = exportedMatchIds(found.state);
    if (caller.type !== 'operator' && (await this.matches.hiddenAmong(matchIds)).size > 0)
      return PARTLY_HIDDEN;
    const outline = tournamentExportOf(await this.log.events(tournamentId), []);
    return Readable.from(this.textOf(outline, matchIds, signed), { objectMode: false });
  }

  private async *textOf(
    outline: TournamentExport,
    ids: string[],
    signed: boolean,
  ): AsyncGenerator<string> {
    yield `${JSON.stringify({ ...outline, matches: undefined }).slice(0, -1)},"matches":[`;
    for (const [index, id] of ids.entries()) {
      const match = await this.matches.findWithoutBoard(id);
      if (!match) throw new Error(`The match ${id} has no row. Run gemfall rebuild.`);
      const events = await this.matches.events(id);
      const exported = signed
        ? await this.signer.signedExport(match, events)
        : exportOf(match, events);
      yield `${index > 0 ? ',' : ''}${JSON.stringify(exported)}`;
    }
    yield ']}';
  }
}
