/** An attachment: gives the element the keyboard as soon as it appears. */
export function takeFocus(element: HTMLElement): void {
  // After any dialog that is opening or closing has moved the focus its own way.
  queueMicrotask(() => element.focus({ preventScroll: true }));
}
