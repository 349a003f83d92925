import { INK } from './palette.ts';

/** One `<path>`. Drawings are lists of layers, painted first to last. */
export interface Layer {
  readonly d: string;
  readonly fill: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly opacity?: number;
  readonly transform?: string;
}

export function flat(d: string, fill: string, opacity?: number): Layer {
  return { d, fill, opacity };
}

/** A filled shape with the printer's keyline round it. */
export function inked(d: string, fill: string, width: number = 0.9): Layer {
  return { d, fill, stroke: INK, width };
}

export function line(d: string, stroke: string = INK, width: number = 0.8, opacity?: number): Layer {
  return { d, fill: 'none', stroke, width, opacity };
}

/** A keylined ribbon that follows a curve. */
export function band(d: string, colour: string, width: number): Layer[] {
  return [line(d, INK, width + 1.8), line(d, colour, width)];
}

export function reshape(layers: readonly Layer[], change: (d: string) => string): Layer[] {
  return layers.map((layer) => ({ ...layer, d: change(layer.d) }));
}

/** Scales and moves a drawing by attribute, which costs far less at launch than rewriting its paths. */
export function resize(
  layers: readonly Layer[],
  x: number,
  y: number,
  scale: number,
  mirrored: boolean = false,
): Layer[] {
  const transform: string = `matrix(${mirrored ? -scale : scale} 0 0 ${scale} ${x} ${y})`;
  return layers.map((layer) => ({
    ...layer,
    transform: layer.transform ? `${transform} ${layer.transform}` : transform,
  }));
}
