/** The name that a misspelt one was likely meant for. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  return names.find((name) => isSlipFor(typed, name));
}

/** A sentence that helps with a name that is none of these: the likely one, or else all of them. */
export function helpWith(typed: string, names: readonly string[], plural = "names"): string {
  const near = nearestName(typed, names);
  return near ? `Did you mean "${near}"?` : `The ${plural} are ${names.join(", ")}.`;
}

/** Whether leaving out at most a letter of each makes them equal: a swap, a slip or a gap. */
function isSlipFor(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 1) return false;
  const shortened = (word: string): string[] => [
    word,
    ...Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1)),
  ];
  return shortened(typed).some((word) => shortened(name).includes(word));
}
