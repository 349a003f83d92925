import { expect, onTestFinished, test, vi } from 'vitest';
import { listBackups } from '../../store/profile/backup-files.ts';
import { playing } from '../testing/session.ts';

const HOUR_MS = 3_600_000;

test('a backup is taken soon after the launch, and then in each hour that had play', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { backend, folder, move } = await playing('alaska', '12');
  async function backupsAfter(ms) {
    await vi.advanceTimersByTimeAsync(ms);
    await backend.data.settled();
    return listBackups(folder);
  }

  expect(await backupsAfter(14_000)).toEqual([]);
  expect(await backupsAfter(1000)).toMatchObject([{ kind: 'automatic' }]);
  expect(await backupsAfter(2 * HOUR_MS)).toHaveLength(1);
  move('AC>f');
  expect(await backupsAfter(HOUR_MS)).toHaveLength(2);
});
