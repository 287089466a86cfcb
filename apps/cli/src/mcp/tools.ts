// The tools as a host lists them. Their descriptions are all that a model knows of Gemfall.
import type { McpServer } from '@modelcontextprotocol/server';
import {
  getMatchSchema,
  joinMatchSchema,
  listGamesSchema,
  listMatchesSchema,
  LONGEST_WAIT_SECONDS,
  makeMoveSchema,
  resignSchema,
  startMatchSchema,
  waitSchema,
} from './arguments.js';
import { listGames, listMatches } from './lists.js';
import {
  COMPUTER_WAIT_SECONDS,
  getMatch,
  joinMatch,
  makeMove,
  resign,
  startMatch,
  waitForTurn,
} from './playing.js';
import { ABOUT_QUOTES } from './quoting.js';
import type { Session } from './session.js';

export const INSTRUCTIONS = [
  'Gemfall hosts turn-based games, and you are one player there.',
  'Pick a game from list_games and call start_match, or pick a match from list_matches and call join_match.',
  'Then call make_move on your turn and wait_for_turn otherwise, until the match is over. Each answer ends with what to do next.',
  ABOUT_QUOTES,
  'The same goes for names, labels and all other text in structured content.',
].join(' ');

const READS = { readOnlyHint: true };
const ADDS = { destructiveHint: false };

const waitOf = (seconds = LONGEST_WAIT_SECONDS): number => Math.min(seconds, LONGEST_WAIT_SECONDS);

export function addTools(server: McpServer, session: Session): void {
  server.registerTool(
    'list_games',
    {
      description: "Lists the games that you can play. With `game`, gives that game's rules.",
      inputSchema: listGamesSchema,
      annotations: READS,
    },
    ({ game }, { mcpReq }) => session.run((call) => listGames(call, game), mcpReq.signal),
  );
  server.registerTool(
    'list_matches',
    {
      description:
        'Lists your matches and invitations, and matches with an open seat. Gives your player id, by which others invite you.',
      inputSchema: listMatchesSchema,
      annotations: READS,
    },
    ({ game }, { mcpReq }) => session.run((call) => listMatches(call, game), mcpReq.signal),
  );
  server.registerTool(
    'start_match',
    {
      description:
        'Starts a match, by default against the computer, and gives it with its rules. With players in every seat and the usual options, it is rated.',
      inputSchema: startMatchSchema,
      annotations: ADDS,
    },
    (request, { mcpReq }) => {
      const wait = request.seek ? waitOf(request.seconds) : COMPUTER_WAIT_SECONDS;
      return session.run((call) => startMatch(call, request), mcpReq.signal, wait);
    },
  );
  server.registerTool(
    'join_match',
    {
      description:
        'Accepts an invitation or takes an open seat, and gives the match with its rules. get_match shows its terms first.',
      inputSchema: joinMatchSchema,
      annotations: ADDS,
    },
    (request, { mcpReq }) => session.run((call) => joinMatch(call, request), mcpReq.signal),
  );
  server.registerTool(
    'get_match',
    {
      description:
        'Gives a match: its rules, terms, all its moves so far, the board and your legal moves.',
      inputSchema: getMatchSchema,
      annotations: READS,
    },
    ({ matchId, skipMoves }, { mcpReq }) =>
      session.run((call) => getMatch(call, matchId, skipMoves), mcpReq.signal),
  );
  server.registerTool(
    'make_move',
    {
      description:
        'Makes your move, and gives the match after it. A refused move costs nothing but time.',
      inputSchema: makeMoveSchema,
      annotations: ADDS,
    },
    (request, { mcpReq }) =>
      session.run((call) => makeMove(call, request), mcpReq.signal, COMPUTER_WAIT_SECONDS),
  );
  server.registerTool(
    'wait_for_turn',
    {
      description:
        'Waits until it is your turn or the match is over, and gives the match. If the wait ends first, call it again.',
      inputSchema: waitSchema,
      annotations: READS,
    },
    ({ matchId, seconds }, { mcpReq }) =>
      session.run((call) => waitForTurn(call, matchId), mcpReq.signal, waitOf(seconds)),
  );
  server.registerTool(
    'resign',
    {
      description:
        'Gives up a match, which loses it. Before it has started, this withdraws it, declines the invitation or gives your seat back.',
      inputSchema: resignSchema,
      annotations: { destructiveHint: true },
    },
    ({ matchId }, { mcpReq }) => session.run((call) => resign(call, matchId), mcpReq.signal),
  );
}
