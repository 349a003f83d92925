import type { Rectangle, Size } from 'electron';

/** Every screen is laid out to work on this. It fits half of a 1920x1080 screen at 125%. */
const SMALLEST_PAGE = { width: 680, height: 380 };
const FIRST_WINDOW = { width: 1280, height: 820 };
/** The most of a work area that the first window takes. On Wayland that area includes the panels. */
const FIRST_SHARE = 0.9;
/** A work area lower than this has no room to spare around the window. */
const CRAMPED_HEIGHT = 660;
/** At a scale such as 125% Chromium rounds each edge outwards, several times over (electron#27651). */
const ROUNDING = 6;

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

const clamp = (value: number, lowest: number, highest: number): number =>
  Math.max(lowest, Math.min(highest, value));

export const isCramped = (workArea: Size): boolean => workArea.height < CRAMPED_HEIGHT;

/**
 * The least that the player can drag the window down to: the smallest page and its frame, if the screen has room.
 * @param frame what the window's borders, title bar and menu bar add to its page
 */
export function smallestSize(frame: Size, workArea: Size): Size {
  const least = (side: keyof Size): number => Math.min(workArea[side], SMALLEST_PAGE[side] + frame[side]);
  return { width: least('width'), height: least('height') };
}

/** The measured bounds, but as they were asked for where they differ only by rounding, which would add up. */
export function withoutRounding(measured: Rectangle, asked: Rectangle): Rectangle {
  const steady = (part: keyof Rectangle): number =>
    Math.abs(measured[part] - asked[part]) <= ROUNDING ? asked[part] : measured[part];
  return { x: steady('x'), y: steady('y'), width: steady('width'), height: steady('height') };
}

/** The work area that holds most of a window, if any holds some. */
export function areaUnder(bounds: Rectangle, workAreas: readonly Rectangle[]): Rectangle | undefined {
  return workAreas
    .filter((area) => overlap(bounds, area) > 0)
    .sort((a, b) => overlap(bounds, b) - overlap(bounds, a))[0];
}

/** Saved bounds, moved and shrunk to lie on a display that exists. The primary work area comes first. */
export function fitBounds(saved: Rectangle | null, workAreas: readonly Rectangle[]): Rectangle {
  const home = saved && areaUnder(saved, workAreas);
  const area = home ?? workAreas[0]!;
  const [width, height] = (['width', 'height'] as const).map((side) => {
    const first = Math.min(FIRST_WINDOW[side], Math.round(area[side] * FIRST_SHARE));
    return clamp(saved?.[side] ?? first, Math.min(SMALLEST_PAGE[side], area[side]), area[side]);
  }) as [number, number];
  const centred = {
    x: area.x + Math.round((area.width - width) / 2),
    y: area.y + Math.round((area.height - height) / 2),
  };
  const { x, y } = home && saved ? saved : centred;
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
