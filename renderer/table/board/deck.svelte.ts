// Whether the table's cards come from the kept picture or are drawn, and keeping a picture for the next launch.
import { untrack } from 'svelte';
import { MOST_SHEET_PIXELS } from '../../../shared/card-sheet.ts';
import { drawSheet } from '../../art/draw-sheet.ts';
import { sheetName, sheetSize, type DeckStyle } from '../../art/sheet.ts';
import { app } from '../../state/app.svelte.ts';
import { call, logQuietly } from '../../state/bridge.ts';
import type { Scene } from '../geometry/scene.ts';

/** A window that is being resized passes through many sizes, none of them worth keeping. */
const STEADY_MS = 2000;

/** The name of the picture that main has, and the picture itself if it was read at launch. */
let kept: { name: string; image?: HTMLImageElement } | undefined;

export async function loadKeptDeck(): Promise<void> {
  const sheet = await call('keptSheet');
  if (!sheet) return;
  const image = Object.assign(new Image(), { src: sheet.file });
  await new Promise((done) => (image.onload = image.onerror = done));
  if (image.naturalWidth > 0) kept = { name: sheet.name, image };
}

/** Waits for a moment when nothing on the table is moving. */
async function lull(): Promise<void> {
  do await new Promise((done) => requestIdleCallback(done));
  while (
    document.querySelector('.dragged') ||
    document.getAnimations().some(({ playState }) => playState === 'running')
  );
}

export class Deck {
  readonly style: DeckStyle;
  /** The picture's address, while it is exactly what would be drawn. */
  readonly picture: string | undefined;

  /** Call it while the board is being set up. */
  constructor(scene: () => Scene) {
    const latest: DeckStyle = $derived.by(() => {
      const { cardWidth, cardHeight, index } = scene().layout;
      const { density = 1 } = scene().space;
      const { back, fourColour } = app.settings;
      return {
        cardWidth,
        cardHeight,
        index,
        back,
        fourColour,
        theme: app.theme,
        density,
      };
    });
    const name: string = $derived(sheetName(latest));
    // It changes only with the name, so that a move does not make every card draw itself again.
    this.style = $derived.by(() => (void name, untrack(() => latest)));
    this.picture = $derived(name === kept?.name ? kept.image?.src : undefined);

    $effect(() => {
      const { style } = this;
      const [width, height] = sheetSize(style);
      // Large print is drawn to fit each card's strip, so no one picture can hold it.
      if (style.index === 'jumbo' || name === kept?.name || width * height > MOST_SHEET_PIXELS) return;
      let wanted = true;
      const timer = setTimeout(async () => {
        const png = await drawSheet(style, () => lull().then(() => wanted)).catch(logQuietly);
        if (!png || !wanted) return;
        kept = { name };
        await call('keepSheet', { name, png });
      }, STEADY_MS);
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }
}
