/** One of something for each side of a match. */
export type Both<Each> = [Each, Each];

export const both = <Each>(make: (side: 0 | 1) => Each): Both<Each> => [make(0), make(1)];

export const mapBoth = <From, To>(sides: Both<From>, make: (side: From, at: 0 | 1) => To): Both<To> =>
  both((at) => make(sides[at], at));
