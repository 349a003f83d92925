import { wordMessage } from '../../../shared/messages/index.ts';
import { ODDS_VERSION } from '../../solver/analysis/version.ts';
import { ReadyDeals } from '../../store/ready-deals.ts';
import { Backend } from '../backend.ts';

const scripts = {
  solver: new URL('../workers/solver-worker.ts', import.meta.url),
  data: new URL('../workers/data-worker.ts', import.meta.url),
};

/** Everything behind the window, on real files and real worker threads. */
export async function openBackend(folder: string) {
  const ready = new ReadyDeals(folder, ODDS_VERSION);
  const backend = new Backend(folder, scripts, ready);
  const notices: string[] = [];
  backend.on('notice', (notice) => notices.push(notice.map(wordMessage).join(' ')));
  await backend.open();
  backend.table.setAbsent('elsewhere', false);
  const view = () => backend.table.view()!;
  const intend = (type, rest = {}) => backend.table.intend(view().revision, { type, ...rest });
  return {
    backend,
    ready,
    notices,
    view,
    intend,
    showWin: () => backend.lobby.showWin(view().revision),
    deal: (game, deal, confirmed = true) => backend.lobby.start(game, { from: 'name', deal }, confirmed),
    /** Stops when the game ends, since it may finish itself. */
    move: (line: string) => line.split(' ').forEach((move) => view().ending || intend('move', { move })),
  };
}
