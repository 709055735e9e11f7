/** A sign as SVG, for capitals one unit high that stand on y = 0, and how far it moves the next sign along. */
export interface Glyph {
  svg: string;
  advance: number;
}

export type Font = (sign: string) => Glyph;

/** Chooses one of several ways to draw a sign. */
export type Choose = (variants: readonly string[]) => string;

export const firstVariant: Choose = (variants) => variants[0];
