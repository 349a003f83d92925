// Text that is pasted into the window or dropped on it. Dropped files are heard by the preload script.
import { dealLinkIn } from '../../shared/deal-link.ts';
import { app } from '../state/app.svelte.ts';
import { isTyping } from '../state/commands.ts';

function offerDeal(event: Event, text: string | undefined): void {
  if (!text?.trim()) return;
  event.preventDefault();
  app.dialog = { name: 'enterDeal', text: dealLinkIn(text) ?? text.trim().slice(0, 200) };
}

export function onpaste(event: ClipboardEvent): void {
  if (!isTyping() && !app.dialog) offerDeal(event, event.clipboardData?.getData('text'));
}

/** A text field takes its own drops. */
function takesDrop({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  const isText = !types.includes('Files') && types.some((type) => /^text\/(plain|uri-list)$/.test(type));
  return isText && !app.dialog && !(target instanceof HTMLInputElement && target.type === 'text');
}

/** Allows a drop. It must hear `dragenter` too, or a drop just as the pointer meets another element is lost. */
export function acceptDrag(event: DragEvent): void {
  if (takesDrop(event)) event.preventDefault();
}

/** A dragged link's plain text may be only its label, so its address is read too. */
export function ondrop(event: DragEvent): void {
  if (takesDrop(event))
    offerDeal(event, event.dataTransfer!.getData('url') || event.dataTransfer!.getData('text'));
}
