import fs from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { root } from '../scripts/lib/run.mjs';
import { expect, test } from './support/fixtures.ts';

test('the page is sandboxed, isolated, and served from our own scheme under a strict policy', async ({
  open,
}) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  expect(page.url()).toBe('eider://app/index.html');
  const preferences = await eider.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    webSecurity: true,
  });
  expect(await page.evaluate(() => [typeof require, typeof process, Object.keys(window.eider)])).toEqual([
    'undefined',
    'undefined',
    ['call', 'listen'],
  ]);

  const served = await eider.electron.evaluate(({ net }) =>
    Promise.all(
      ['index.html', '..%2Fmain%2Fmain.cjs', '../../package.json'].map((path) =>
        net.fetch(`eider://app/${path}`).then(
          (response) => response.headers.get('content-security-policy'),
          () => 'refused',
        ),
      ),
    ),
  );
  expect(served).toEqual([
    expect.stringMatching(/^default-src 'none'; script-src 'self'; style-src 'self';/),
    'refused',
    'refused',
  ]);
  const inlineRan = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    return 'ran' in window;
  });
  expect(inlineRan).toBe(false);
  await expect.poll(() => eider.errors.splice(0).join()).toMatch(/Content Security Policy/);
});

test('navigation, new windows, webviews, requests and permissions are denied', async ({ open }) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const eider = await open('alaska', '12');
  // This listener runs after the app's own.
  const navigations = await eider.electron.evaluateHandle(({ BrowserWindow }) => {
    const seen = [];
    BrowserWindow.getAllWindows()[0].webContents.on('will-frame-navigate', (event) =>
      seen.push(event.defaultPrevented ? 'refused' : 'allowed'),
    );
    return seen;
  });

  const outcomes = await eider.page.evaluate(async (url) => {
    const webview = document.body.appendChild(Object.assign(document.createElement('webview'), { src: url }));
    const outcomes = {
      opened: window.open(url),
      webview: 'getURL' in webview,
      fetched: await fetch(url).then(
        () => true,
        () => false,
      ),
      notifications: await Notification.requestPermission(),
      location: (await navigator.permissions.query({ name: 'geolocation' })).state,
    };
    location.href = url;
    return outcomes;
  }, url);
  expect(outcomes).toEqual({
    opened: null,
    webview: false,
    fetched: false,
    notifications: 'denied',
    location: 'denied',
  });
  await expect.poll(() => navigations.jsonValue()).toEqual(['refused']);
  expect(await eider.page.evaluate(() => location.href)).toBe('eider://app/index.html');
  const fromMain = await eider.electron.evaluate(
    async ({ net, webContents }, url) => [
      webContents.getAllWebContents().length,
      await net.fetch(url).then(
        () => 'sent',
        () => 'blocked',
      ),
    ],
    url,
  );
  expect([...fromMain, requests]).toEqual([1, 'blocked', 0]);
  expect(eider.errors.splice(0).join()).toMatch(/Content Security Policy/);
  server.close();
});

test('every call checks its sender and its arguments, and a bad one changes nothing', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.play('AC>f');
  const { revision, piles } = await eider.view();
  for (const [name, argument, cause] of [
    ['constructor', undefined, /no call named “constructor”/],
    ['intend', null, /“intend” must be Object/],
    ['intend', { revision, intent: { type: 'move', move: 'AS>>' } }, /“AS>>”, is not written like 7D>3/],
    ['intend', { revision: revision - 1, intent: { type: 'undo' } }, /table has changed/],
    ['start', { game: 'golf', source: { from: 'restart' }, confirmed: true }, /“start.game” must be/],
    ['setSetting', { key: 'theme', value: 'pink' }, /“theme” must be/],
    ['historyKeys', { sort: 'id; DROP TABLE settings', descending: true }, /“historyKeys.sort” must be/],
    ['chooseBackup', '../eider.db', /no longer exists/],
    ['openFolder', '/', /“openFolder” must be/],
  ]) {
    expect((await eider.call(name, argument)).error.message).toMatch(cause);
  }

  const fromAnotherWindow = await eider.electron.evaluate(
    async ({ BrowserWindow }, [preload, revision]) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('eider://app/index.html');
      const reply = await other.webContents.executeJavaScript(
        `eider.call('intend', { revision: ${revision}, intent: { type: 'undo' } })`,
      );
      other.destroy();
      return reply;
    },
    [join(root, 'out', 'main', 'preload.cjs'), revision],
  );
  expect(fromAnotherWindow).toMatch(/Only Eider’s own window/);
  expect(await eider.view()).toMatchObject({ revision, piles });
});

test('an unexpected error is logged and shown in plain words, and the game is kept', async ({
  open,
  folder,
}) => {
  const eider = await open('alaska', '12');
  const log = join(folder, 'logs', 'eider.log');
  fs.mkdirSync(join(folder, 'logs'), { recursive: true });
  await eider.play('AC>f');
  await eider.electron.evaluate(
    () =>
      void setTimeout(() => {
        throw new Error(`a fault in main ${'.'.repeat(2 ** 20)}`);
      }),
  );
  await expect(eider.page.getByRole('alert')).toHaveText(/Something went wrong in Eider\. Your game is kept/);
  await eider.page.evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('a fault in the page');
      }),
  );
  await expect
    .poll(() => (fs.existsSync(log) ? fs.readFileSync(log, 'utf8').slice(0, 2000) : ''))
    .toMatch(/a fault in the page/);
  expect(fs.readFileSync(join(folder, 'logs', 'eider.old.log'), 'utf8').slice(0, 2000)).toMatch(
    /a fault in main/,
  );
  await expect.poll(() => eider.errors.splice(0)).toHaveLength(1);
  await eider.play('4S>0');
  await eider.expectMoves(2);
});

test('About gives the versions, and the menu opens the data and log folders', async ({ launch, folder }) => {
  const eider = await launch();
  await eider.menu('about');
  await expect(eider.page.getByRole('dialog')).toContainText(
    new RegExp(`Electron\\s*${process.versions.electron}.*SQLite\\s*3\\.`),
  );
  // There is no file manager to open here.
  await eider.electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openPath = async (path) => (globalThis.opened.push(resolved(path)), '');
    const resolved = (path) => process.getBuiltinModule('fs').realpathSync(path);
  });
  await eider.menu('dataFolder');
  await eider.menu('logFolder');
  expect(await eider.electron.evaluate(() => globalThis.opened)).toEqual(
    [folder, join(folder, 'logs')].map((path) => fs.realpathSync(path)),
  );
});

test('a download is refused, and writes no file', async ({ open, folder }) => {
  const eider = await open('alaska', '12');
  const path = join(folder, 'downloaded.txt');
  // This listener runs after the app's own, and would save the file if that had let it through.
  const seen = await eider.electron.evaluateHandle(({ session }, path) => {
    const seen = [];
    session.defaultSession.on('will-download', (event, item) => {
      seen.push(event.defaultPrevented ? 'refused' : 'allowed');
      if (!event.defaultPrevented) item.setSavePath(path);
    });
    return seen;
  }, path);
  await eider.page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['text']));
    Object.assign(document.createElement('a'), { href, download: 'downloaded.txt' }).click();
  });
  await expect.poll(() => seen.jsonValue()).toEqual(['refused']);
  expect(fs.existsSync(path)).toBe(false);
});
