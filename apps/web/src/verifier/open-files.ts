import * as z from 'zod/mini';
import {
  explainTournament,
  type FetchRules,
  rulebookWith,
  type TournamentVerdict,
  verifySigned,
  verifySignedTournament,
} from '#games';
import { nameOf } from '#narration';
import type { GameDefinition } from '#own-game';
import { isTournamentExport } from '#tournament';
import type { Held } from '../proof/command.js';
import { type ProofReport, withDetails } from '../proof/report.js';
import { Explained } from '../ui/refusal.js';
import { reportOf, reportOnMatch } from './reports.js';
import { heldIn, jsonIn, textInFile } from './read-files.js';
import { isKeySet, type KeyChoice, chooseKeys } from './key-choice.js';
import { type ReplaySource, replaySourceOf } from './replay-source.js';

/** A match in a file, which is played through only when it is picked. */
export interface Listed {
  readonly label: string;
  readonly source: () => ReplaySource | null;
}

export interface Opened {
  /** Of the export's file. */
  readonly name: string;
  readonly report: ProofReport;
  readonly matches: readonly Listed[];
  /** What the file says that it is of, if that is one match. */
  readonly head?: { readonly matchId: string; readonly game: string } | undefined;
}

const ONE_AT_A_TIME =
  "Give one export at a time, alone or with its server's keys and your receipt. The command gemfall verify takes many.";
const ONLY_KEYS = 'Those are keys. Give them together with an export.';
const ONLY_RULES =
  "That is a game's code, which is for gemfall verify --game. Give this page an export.";
const ONLY_A_RECEIPT = "That is a receipt. Give it together with its match's export.";
const NOT_FOR_A_TOURNAMENT = "A receipt is for one match. Give it with that match's own export.";

const OUR_RULES =
  'It was played again by the rules that this server shares. If it is from another server, that may have other rules under the same name.';

/** What the page may ask of the server that it came from. */
export interface Server {
  readonly keys: () => Promise<unknown>;
  readonly rules: FetchRules;
}

/** The server's rules, with a note of those that it gave, which the replay needs too. */
interface Rules {
  readonly fetchRules: FetchRules;
  readonly fetched: readonly GameDefinition[];
}

function rulesFrom(server: Server): Rules {
  const fetched: GameDefinition[] = [];
  const fetchRules: FetchRules = async (game, rulesVersion) => {
    const definition = await server.rules(game, rulesVersion);
    if (definition) fetched.push(definition);
    return definition;
  };
  return { fetchRules, fetched };
}

/** Judges one export, by the keys that came with it or else by this server's. */
export async function openFiles(files: readonly File[], server: Server): Promise<Opened> {
  // Details saves a game's rules beside the rest. The page runs no code but what its server sends.
  const data = files.filter(({ name }) => !/\.m?[jt]s$/.test(name));
  if (data.length === 0) throw new Explained(ONLY_RULES);
  if (data.length > 3) throw new Explained(ONE_AT_A_TIME);
  const read = await Promise.all(data.map(readFile));
  const receipts = read.filter(({ held }) => held);
  const keySets = read.filter(({ json }) => isKeySet(json));
  const exports = read.filter(({ held, json }) => !held && !isKeySet(json));
  const [[file], [given], [receipt]] = [exports, keySets, receipts];
  if (!file) throw new Explained(receipt ? ONLY_A_RECEIPT : ONLY_KEYS);
  if ([exports, keySets, receipts].some(({ length }) => length > 1))
    throw new Explained(ONE_AT_A_TIME);

  const { name, json } = file;
  const isTournament = isTournamentExport(json);
  const matches = isTournament ? (matchesSchema.safeParse(json).data?.matches ?? []) : [json];
  if (isTournament && receipt) throw new Explained(NOT_FOR_A_TOURNAMENT);
  const keyChoice = await chooseKeys(matches, given, server.keys);
  const rules = rulesFrom(server);
  const opened = await (isTournament
    ? openTournament(json, matches, keyChoice, rules)
    : openMatch(json, keyChoice, rules, receipt?.held));
  const { status } = opened.report;
  const notes = [
    ...keyChoice.notes,
    ...(status === 'broken' && rules.fetched.length > 0 ? [OUR_RULES] : []),
  ];
  const report = status === 'unchecked' ? opened.report : withDetails(opened.report, ...notes);
  return {
    name,
    report: { ...report, summary: `${report.summary} ${keyChoice.warning ?? ''}`.trim() },
    matches: opened.matches,
    head: headOf(json),
  };
}

async function readFile(file: File): Promise<{ name: string; json: unknown; held?: Held }> {
  const { name } = file;
  const text = await textInFile(file);
  const held = heldIn(text);
  return held ? { name, json: undefined, held } : { name, json: jsonIn(name, text) };
}

type Judged = Omit<Opened, 'name'>;

async function openMatch(
  json: unknown,
  { keys }: KeyChoice,
  { fetchRules, fetched }: Rules,
  held?: Held,
): Promise<Judged> {
  const verdict = await verifySigned(json, { ...held, keys, fetchRules, evenWithoutRules: true });
  if (verdict.status === 'unreadable') {
    const names = verdict.rest?.teams.map((_, seat) => `Player ${seat + 1}`);
    return { report: reportOnMatch(verdict, names), matches: [] };
  }
  const source = replaySourceOf(rulebookWith(fetched), json, new Map());
  // The verdict calls the players what the replay under it does.
  const cast = source && { ...source.match, seatNames: fetched[0]?.seatNames ?? null };
  const names = cast?.seats.map((_, seat) => nameOf(cast, seat));
  const report = reportOnMatch(verdict, names);
  return { report, matches: [{ label: '', source: () => source }] };
}

async function openTournament(
  json: unknown,
  files: unknown[],
  { keys }: KeyChoice,
  { fetchRules, fetched }: Rules,
): Promise<Judged> {
  const verdict = await verifySignedTournament(json, { keys, fetchRules, evenWithoutRules: true });
  const { names, labels, details } = describe(verdict);
  const matches = files.map((file, index) => ({
    label: `${index + 1}. ${labels.get(headOf(file)?.matchId ?? '') ?? 'Match'}`,
    source: () => replaySourceOf(rulebookWith(fetched), file, names),
  }));
  const report = reportOf(verdict, explainTournament(verdict, keys !== undefined));
  const lacksAllRules = verdict.status === 'unreadable' && fetched.length === 0;
  return { report: withDetails(report, ...details), matches: lacksAllRules ? [] : matches };
}

/** An export holds no names, so players are numbered by their seeds, as the verdict has them. */
function describe(verdict: TournamentVerdict): {
  names: ReadonlyMap<string, string>;
  labels: ReadonlyMap<string, string>;
  details: string[];
} {
  const found = verdict.status === 'unreadable' ? verdict.rest : verdict;
  if (!found || !('tournament' in found))
    return { names: new Map(), labels: new Map(), details: [] };
  const { name, standings, pairings } = found.tournament;
  const names = new Map(standings.map(({ playerId, seed }) => [playerId, `Entrant ${seed}`]));
  const labels = pairings.flatMap(({ round, players, matchIds }) => {
    const between = players.map((id) => names.get(id ?? '')).join(' against ');
    return matchIds.map((id) => [id, `Round ${round}: ${between}`] as const);
  });
  const unproved = `Never started, by the log alone: ${found.notStarted}.`;
  const details = [
    `${name}. Matches checked: ${found.matches}. ${found.notStarted > 0 ? unproved : ''}`,
    'Its players are numbered here in the order of their seeding.',
  ];
  return { names, labels: new Map(labels), details };
}

const matchesSchema = z.object({ matches: z.array(z.unknown()) });
const headSchema = z.object({
  matchId: z.string(),
  events: z.tuple([z.object({ data: z.object({ game: z.string() }) })], z.unknown()),
});

function headOf(json: unknown): { matchId: string; game: string } | undefined {
  const head = headSchema.safeParse(json).data;
  return head && { matchId: head.matchId, game: head.events[0].data.game };
}
