import { z } from 'zod';
import { Departure, difference, fitsARequest, isRefusal, type Refusal, valid } from '#match';
import { create, decide, type TournamentCommand } from '../decide.js';
import { type TournamentEvent, tournamentEventSchema } from '../events.js';
import { evolve, tournamentFrom } from '../evolve.js';
import type { Tournament } from '../tournament.js';
import type { UncheckedExport } from './export.js';

/** The first thing that is wrong with a tournament's export. */
export interface Forgery {
  readonly kind:
    | 'log'
    | 'broken-match'
    | 'extra-match'
    | 'missing-match'
    | 'wrong-terms'
    | 'wrong-result'
    | 'changed-deck'
    | 'reused-deal'
    | 'standings';
  readonly reason: string;
}

const envelopeSchema = z.object({
  tournamentId: z.string(),
  version: z.int(),
  type: z.string(),
  at: z.iso.datetime({ error: 'must be a time in UTC' }),
  data: z.looseObject({}),
});

/**
 * Runs a tournament again, with the `create` and `decide` that the server uses. Only the commands
 * are taken from the log. Every event is made afresh, and has to equal the recorded one.
 */
export function retrace(file: UncheckedExport): Tournament | Forgery {
  let version = 1;

  const recorded = (): TournamentEvent => valid(tournamentEventSchema, factAt(file, version));
  const confirmed = (answer: readonly TournamentEvent[] | Refusal): readonly TournamentEvent[] => {
    const { type } = recorded();
    if (isRefusal(answer)) throw new Departure(`The rules refuse this ${type}: ${answer.code}.`);
    if (answer.length === 0) throw new Departure(`The rules give no ${type} here.`);
    for (const expected of answer) {
      const found = difference(expected, factAt(file, version));
      if (found !== null)
        throw new Departure(`The rules give ${expected.type} here, whose ${found}.`);
      version++;
    }
    return answer;
  };

  try {
    const first = recorded();
    if (first.type !== 'TournamentCreated')
      throw new Departure('A log begins with TournamentCreated.');
    const plan = { ...first.data, id: file.tournamentId };
    let tournament = tournamentFrom(confirmed(create(plan, file.formatVersion)));
    while (tournament.status === 'open' || tournament.status === 'playing') {
      const events = confirmed(decide(tournament, commandIn(recorded())));
      tournament = events.reduce<Tournament>(evolve, tournament);
    }
    if (version <= file.events.length)
      throw new Departure('The tournament is over, so nothing should follow.');
    return tournament;
  } catch (error) {
    if (!(error instanceof Departure)) throw error;
    return { kind: 'log', reason: `Version ${version}: ${error.message}` };
  }
}

/** The type and data of the event in a version's place, if it has the form of one. */
function factAt({ events, tournamentId }: UncheckedExport, version: number): object {
  if (version > events.length)
    throw new Departure('The log ends here, before the tournament is over.');
  const event = valid(envelopeSchema, events[version - 1]);
  if (event.version !== version) {
    throw new Departure(
      `Version ${event.version} stands in its place: an event is missing, repeated or moved.`,
    );
  }
  if (event.tournamentId !== tournamentId) throw new Departure("It is another tournament's event.");
  if (!fitsARequest(event.data)) throw new Departure('It holds more than any event could.');
  return { type: event.type, data: event.data };
}

/** The command that must have caused an event. */
function commandIn({ type, data }: TournamentEvent): TournamentCommand {
  switch (type) {
    case 'EntrantJoined':
      return { type: 'join', ...data };
    case 'EntrantWithdrew':
      if (data.reason === 'no-show') throw new Departure('The results give no such no-show.');
      return { type: 'withdraw', playerId: data.playerId, reason: data.reason };
    case 'TournamentStarted':
      return { type: 'start' };
    case 'ResultRecorded':
      return { type: 'record', matchId: data.matchId, outcome: data.outcome };
    case 'TournamentCancelled':
      return { type: 'cancel' };
    case 'TournamentCreated':
    case 'RoundPaired':
    case 'MatchScheduled':
    case 'PairingDecided':
    case 'TournamentFinished':
      throw new Departure(`A result or another command should come next, but this is ${type}.`);
  }
}
