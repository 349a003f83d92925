// Launches the real app on a data folder.
import { once } from 'node:events';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { root } from '../../scripts/lib/run.mjs';
import { appEnvironment, installedRuntime } from '../../scripts/lib/runtime.mjs';
import { sandboxFlags } from '../../scripts/lib/sandbox.mjs';
import { Table } from './table.ts';

export const executable = installedRuntime()!.executable;

export function appArguments(folder: string, flags: string[]) {
  return [root, ...sandboxFlags(), `--user-data-dir=${folder}`, '--lang=en-US', ...flags];
}

export class Eider extends Table {
  readonly electron: ElectronApplication;
  /** What the page logged as errors, which includes breaches of its content policy. */
  readonly errors: string[] = [];

  constructor(electron: ElectronApplication, page: Page) {
    super(page);
    this.electron = electron;
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** @param first a script for the main process to run before the app */
  static async launch(
    folder: string,
    flags: string[] = [],
    env: Record<string, string> = {},
    first?: string,
  ) {
    const electron = await _electron.launch({
      executablePath: executable,
      args: [...(first ? ['--require', first] : []), ...appArguments(folder, flags)],
      env: {
        ...appEnvironment(),
        LANG: 'en_US.UTF-8',
        LANGUAGE: '',
        LC_ALL: '',
        LC_TIME: '',
        LC_NUMERIC: '',
        ...env,
      },
      colorScheme: null,
      // Playwright would otherwise turn it off.
      chromiumSandbox: true,
    });
    const eider = new Eider(electron, await electron.firstWindow());
    await eider.page.getByRole('heading', { level: 1 }).waitFor();
    return eider;
  }

  /** Chooses an item of the native menu. */
  menu(id: string) {
    return this.electron.evaluate(
      ({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(),
      id,
    );
  }

  /** Sets the size of the whole window, menu bar included. */
  async resize(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
      { x: 0, y: 0, width, height },
    );
    await this.laidOut();
  }

  async zoom(factor: number) {
    await this.set('zoom', factor);
    await this.laidOut();
  }

  /** Waits for the page to have followed a change in the window's size or zoom. */
  private async laidOut() {
    const inner = await this.electron.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      return window.getContentSize()[0] / window.webContents.getZoomFactor();
    });
    await this.page.waitForFunction((inner) => Math.abs(innerWidth - inner) <= 1, inner);
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Sets the size of the page, whatever the system puts around it. */
  async resizePage(width: number, height: number) {
    await this.electron.evaluate(
      ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
      [width, height],
    );
    await this.page.waitForFunction((size) => `${[innerWidth, innerHeight]}` === size, `${[width, height]}`);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Makes the window as small as a player could, which is known once it has painted. */
  async shrink() {
    const window = await this.electron.browserWindow(this.page);
    await expect.poll(() => window.evaluate((window) => window.getMinimumSize()[0])).toBeGreaterThan(0);
    await window.evaluate((window) => window.setSize(...window.getMinimumSize()));
  }

  /** From now on the page's time passes only by `page.clock.runFor`, so a busy machine cannot stretch a gap. */
  async stopTime() {
    const now = Date.now();
    await this.page.clock.install({ time: now });
    await this.page.clock.pauseAt(now + 60_000);
  }

  /** Calls main as the page does, and returns the whole reply. */
  async call(name: unknown, argument?: unknown) {
    return JSON.parse(
      await this.page.evaluate(
        ([name, argument]) => (window as never as { eider }).eider.call(name, argument),
        [name, argument],
      ),
    );
  }

  async view() {
    return (await this.call('boot')).view;
  }

  set(key: string, value: unknown) {
    return this.call('setSetting', { key, value });
  }

  /** Native file dialogs cannot be driven, so this answers the next ones with a path. */
  answerDialogs(path: string) {
    return this.electron.evaluate(({ dialog }, path) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, path);
  }

  async kill() {
    const pid = await this.electron.evaluate(() => process.pid);
    const exited = once(this.electron.process(), 'exit');
    process.kill(pid, 'SIGKILL');
    await exited;
  }

  quit() {
    return this.electron.close();
  }
}
