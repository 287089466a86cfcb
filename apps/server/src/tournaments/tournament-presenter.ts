import { Injectable } from '@nestjs/common';
import { type Folded, MatchLog } from '#event-store';
import { isOver, isRefusal, type Refusal } from '#match';
import {
  awaitedMatch,
  entrantIn,
  pairingsOf,
  type Tournament as State,
  type TournamentView,
  viewOf,
} from '#tournament';
import type { Caller } from '../http/caller.js';
import { PlayerNames } from '../players/player-names.js';
import type { Tournament, TournamentSummary } from './tournament.dto.js';

/** Turns tournaments into answers: their views, with the players' names. */
@Injectable()
export class TournamentPresenter {
  /** A change wakes every reader at once, and they share the work on the standings. */
  private readonly views = new WeakMap<State, TournamentView>();

  constructor(
    private readonly names: PlayerNames,
    private readonly matches: MatchLog,
  ) {}

  async present(folded: Folded | Refusal, caller: Caller): Promise<Tournament | Refusal> {
    if (isRefusal(folded)) return folded;
    const { state } = folded;
    const { standings, winners, pairings } = this.viewOf(state);
    const names = await this.names.of(state.entrants.map(({ playerId }) => playerId));
    const nameOf = (playerId: string): string => names.get(playerId) ?? '';
    return Object.assign(await this.summarize(folded, caller), {
      entrants: state.entrants.map(({ playerId, withdrawn, reason }) => {
        return { playerId, name: nameOf(playerId), withdrawn, reason };
      }),
      standings: standings.map((line) => ({ ...line, name: nameOf(line.playerId) })),
      winners,
      pairings: pairings.map((pairing) => ({ ...pairing, decided: pairing.reason !== null })),
      yourMatchId: await this.matchOf(state, caller),
    });
  }

  async summarize(folded: Folded, caller: Caller): Promise<TournamentSummary> {
    const { state, version, createdAt, hidden } = folded;
    const view = this.viewOf(state);
    const { organiserId } = view;
    const names = await this.names.of(organiserId === null ? [] : [organiserId]);
    return {
      id: view.id,
      name: view.name,
      game: view.game,
      format: view.format,
      formatVersion: view.formatVersion,
      status: view.status,
      version,
      round: view.round,
      rounds: view.rounds,
      matchesPerPairing: view.matchesPerPairing,
      options: view.options,
      turnSeconds: view.turnSeconds,
      clock: view.clock ?? null,
      visibility: view.visibility,
      organiser:
        organiserId === null
          ? { type: 'operator', id: null, name: null }
          : { type: 'player', id: organiserId, name: names.get(organiserId) ?? '' },
      entrantCount: state.entrants.length,
      createdAt,
      ...(caller.type === 'operator' && { hidden }),
    };
  }

  private async matchOf(state: State, { id }: Caller): Promise<string | null> {
    const awaited = pairingsOf(state).flatMap((pairing) => awaitedMatch(pairing) ?? []);
    const own = awaited.find(({ players }) => players.includes(id));
    if (!own) return null;
    const reasons = own.players.flatMap((playerId) => entrantIn(state, playerId)?.reason ?? []);
    if (state.status === 'playing' && reasons.length === 0) return own.matchId;
    // A withdrawal ends the match. After a cancellation or a removal, only the match can say.
    if (state.status === 'playing' && reasons.includes('withdrawn')) return null;
    const match = await this.matches.findWithoutBoard(own.matchId);
    return match && !isOver(match) ? own.matchId : null;
  }

  private viewOf(state: State): TournamentView {
    const view = this.views.get(state) ?? viewOf(state);
    this.views.set(state, view);
    return view;
  }
}
