/** The lines that win a board with no miss, from what `pelman deal` prints of its symbols. */
export function winningPicks(answerKey: string) {
  const cards = answerKey
    .trimEnd()
    .split("\n")
    .flatMap((line, row) =>
      line.split(" ").map((symbol, col) => [symbol, `${row + 1} ${col + 1}`]),
    );
  return cards.sort(([a], [b]) => a.localeCompare(b)).map(([, pick]) => pick);
}

export const typed = (picks: string[]) => `${picks.join("\n")}\n`;
