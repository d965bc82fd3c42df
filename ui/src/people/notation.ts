// Reads the notation of cast.ts.

/** The attributes of each shape's `<path>`. */
export const pathsOf = (shapes: string, inks: Record<string, string>) =>
  [...shapes.matchAll(/(\w+) (?:([\d.]+) )?(?:([\d.]+) )?(M[^;]+)/g)].map(([, ink, width, dash, d]) => {
    const line = {
      stroke: inks[ink],
      "stroke-width": width,
      "stroke-dasharray": dash,
      "stroke-linecap": dash ? undefined : ("round" as const),
    };
    return width ? { d, fill: "none", ...line } : { d, fill: inks[ink] };
  });
