/** An attachment: gives the element the keyboard as soon as it appears. */
export function takeFocus(element: HTMLElement): void {
  // It waits a microtask, since a dialog that is opening or closing moves the focus too.
  queueMicrotask(() => element.focus({ preventScroll: true }));
}
