// The calls about who plays.
import type { PlayerCalls } from '../../../shared/ipc.ts';
import type { Player } from '../../../shared/players.ts';
import type { Household } from '../household.ts';
import type { Handlers } from '../page/ipc.ts';

export function playerHandlers(household: Household): Pick<Handlers, keyof PlayerCalls> {
  const { players } = household;
  const listAfter = (change: Promise<void>): Promise<Player[]> => change.then(() => players.all());
  return {
    switchPlayer: (id) => household.switchTo(players.get(id).id),
    addPlayer: (name) => listAfter(players.add(name)),
    renamePlayer: ({ id, name }) => listAfter(players.rename(id, name)),
    removePlayer: (id) => listAfter(household.remove(id)),
    bringBackPlayer: (id) => listAfter(players.bringBack(id)),
    gamesOfPlayer: (id) =>
      household.current.backend.data.call('countGamesOf', players.folderOf(players.get(id).id)),
  };
}
