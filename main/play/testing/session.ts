import { onTestFinished } from 'vitest';
import { testFolder } from '../../store/testing/folders.ts';
import { attemptsIn } from '../../store/testing/profile.ts';
import { openPlay } from './open.ts';

export async function playing(game, deal, folder = testFolder()) {
  const opened = await openPlay(folder);
  onTestFinished(() => opened.play.close());
  if (game) await opened.deal(game, deal);
  return { ...opened, folder, attempts: () => attemptsIn(folder) };
}
