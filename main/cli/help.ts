import { DEAL_CHOICES, GAME_IDS } from '../../shared/games.ts';

export const HELP = `Eider Solitaire's command line. Every answer is one JSON object a line.

Usage: npm run -s cli -- COMMAND

  deal GAME DEALS               print each deal's layout
  replay GAME                   read {"deal":"7","moves":"8C>4 7S>3"} lines ("piles" may stand for "deal"),
                                and print the position, its legal moves and its status
  solve GAME DEALS [--ms N]     print each deal's verdict, searching for at most N ms (default 10000)
  hint GAME                     read {"piles":[...],"foundations":[...]} lines with ?? for face-down cards,
                                and print the advised moves, and the cards that are proved never to go home
  analyse GAME                  read lines as replay does, and print each move's chance of winning, cost and
                                luck, with the game's par, luck, cost and accuracy
  pick GAME LEVEL [--count N]   print deals as New Game would choose them
  puzzle GAME [--rating N] [--count N]
                                print new puzzles of about that rating (600 to 2400, default 1000), each with
                                its goal, turn or win, and a line that meets it
  stats                         print each game's totals, records, accuracy and costliest mistakes
  export                        print every finished attempt, oldest first
  import FILE                   merge an export, or a saved profile, into your data

  GAME    ${GAME_IDS.join(', ')}
  LEVEL   ${DEAL_CHOICES.join(', ')}
  DEALS   deals and ranges, such as: 7 32001..32100 hard-1..20

stats, export and import work on your own data, or on that of --user-data-dir=DIR.
--player NAME chooses among several players; without it they use the first.
Exit status: 0 done, 1 refused file or data, 2 wrong call. The notation is in docs/formats.md.`;
