import type { Command } from 'commander';
import type { BotFlags } from '../bot.js';
import { collect, wholeNumber } from '../flag-values.js';
import { bankOption, incrementOption } from '../timing-flags.js';

/** `command` already has the flags of one that talks to a server. */
export function describeBot(command: Command): void {
  command
    .description("play all of a player's matches with a bot, and accept their invitations")
    .argument('<contestant>', "exec:COMMAND, the path of a bot's module, or a computer level")
    .option('--only <game>', 'leave matches of other games alone; may be repeated', collect)
    .option('--seek <game>', 'find one rated match after another')
    .option('--seats <n>', "how many seats to seek with (default: the game's fewest)", wholeNumber)
    .option('--turn-seconds <seconds>', 'the time for each turn to seek with', wholeNumber)
    .addOption(bankOption())
    .addOption(incrementOption())
    .option('--tournament <id>', 'enter this tournament; may be repeated', collect)
    .option('--deck <file>', "in gwent-full: a file, a ready deck's id or a saved deck")
    .option('--move-seconds <seconds>', 'a bot that takes longer resigns', wholeNumber, 30)
    .option('--invitations <n>', 'the most to play at once; the others wait', wholeNumber, 32)
    .option('--matches <n>', 'stop when this many have ended', wholeNumber)
    .action(async (contestant: string, flags: BotFlags) =>
      (await import('../bot.js')).bot(contestant, flags),
    );
}
