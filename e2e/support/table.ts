// The table as a player handles it: real pointer and key events, and what the page shows.
import { expect, type Page } from '@playwright/test';

export class Table {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  card(card: string) {
    return this.page.locator(`[data-card="${card}"]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Waits for the cards to be on the table and at rest. */
  async settled() {
    await this.page.locator('[data-card]').first().waitFor();
    await this.page.waitForFunction(() =>
      document.getAnimations().every((animation) => animation.playState !== 'running'),
    );
  }

  /** Each face-up card and its pile. */
  position() {
    return this.page.$$eval('[data-card]', (cards) =>
      Object.fromEntries(cards.map((card) => [card.dataset.card, card.dataset.at])),
    );
  }

  /** A point on the element's top strip, where it is going to rest. It does not wait for any animation. */
  pointOn(selector: string) {
    return this.page.locator(selector).evaluate((element: HTMLElement) => {
      const board = element.parentElement!.getBoundingClientRect();
      const [x, y = 0] = element.style.translate.split(' ').map(parseFloat);
      return { x: board.left + x + element.offsetWidth * 0.4, y: board.top + y + 8 };
    });
  }

  async click(card: string, aside = 0) {
    const { x, y } = await this.pointOn(`[data-card="${card}"]`);
    await this.page.mouse.click(x + aside, y);
  }

  /** Picks a card up and holds it over a pile, or over the first lit foundation. */
  async carry(card: string, pile: string) {
    const { mouse } = this.page;
    const from = await this.pointOn(`[data-card="${card}"]`);
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x + 9, from.y + 9);
    const lit = pile === 'f' ? '[data-target^="f"] >> nth=0' : `[data-target="${pile}"]`;
    const to = await this.pointOn(
      pile === 'f' || (await this.page.locator(lit).count()) ? lit : `[data-pile="${pile}"]`,
    );
    await mouse.move(to.x, to.y);
  }

  async drag(card: string, pile: string) {
    await this.carry(card, pile);
    await this.page.mouse.up();
  }

  expectAt(card: string, pile: string) {
    return expect(this.card(card)).toHaveAttribute('data-at', pile === 'f' ? /^f/ : pile);
  }

  /** Plays moves in notation, for as long as the game goes on: it may finish itself first. */
  async play(line: string, how: 'drag' | 'click' = 'drag') {
    for (const [index, move] of line.split(' ').entries()) {
      const [card, pile] = move.split('>');
      if ((await this.card(card).getAttribute('data-at'))!.startsWith('f')) return;
      if (how === 'drag') await this.drag(card, pile);
      else {
        // The next card may come to lie just where this one did, and that would make a double click.
        await this.click(card, 8 * (index % 2));
        const choice = `button[data-target^="${pile}"]`;
        if (await this.page.locator('button[data-target]').count()) {
          const { x, y } = await this.pointOn(pile === 'f' ? choice : choice.replace('^', ''));
          await this.page.mouse.click(x + 10, y + 20);
        }
      }
      await this.page.waitForFunction(
        ([card, pile]) => {
          const at = document.querySelector<HTMLElement>(`[data-card="${card}"]`)!.dataset.at!;
          return (at === pile || at.startsWith('f')) && !document.querySelector('.dragged');
        },
        [card, pile],
        { polling: 5, timeout: 10_000 },
      );
    }
  }

  /** Types a card and plays it, choosing by its spoken name among the places that are offered. */
  async playByKeys(card: string, place: string) {
    const { keyboard } = this.page;
    await keyboard.type(card.toLowerCase());
    await keyboard.press('Enter');
    const choice = this.page.getByRole('button', { name: new RegExp(`^(Move|Turn).* to ${place}\\b`) });
    if (!(await choice.count())) return;
    while (!(await choice.evaluate((button) => button === document.activeElement)))
      await keyboard.press('ArrowRight');
    await keyboard.press('Space');
  }

  /** Asks for a hint, as far as its move. */
  async hint() {
    const [arrow, more] = [this.page.locator('[data-move]'), this.button('Show the move')];
    await this.page.keyboard.press('h');
    await arrow.or(more).waitFor();
    if (await more.isVisible()) await this.page.keyboard.press('h');
    return (await arrow.getAttribute('data-move'))!;
  }

  expectMoves(count: number) {
    return expect(this.page.getByRole('navigation').getByText(/^\d+ moves?$/)).toHaveText(
      new RegExp(`^${count} `),
    );
  }

  expectWon() {
    return expect(this.page.getByRole('heading', { name: 'You won!' })).toBeVisible();
  }

  async seconds() {
    const [minutes, seconds] = (await this.page.locator('time').textContent())!.split(':').map(Number);
    return minutes * 60 + seconds;
  }
}
