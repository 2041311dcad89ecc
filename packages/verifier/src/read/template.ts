/** What may be typed for each placeholder. */
const VALUES: Readonly<Record<string, string>> = {
  row: "-?\\d{1,4}",
  col: "-?\\d{1,4}",
  card: "-?\\d{1,6}",
  letter: "[a-z]",
  rows: "\\d{1,9}",
  cols: "\\d{1,9}",
  cards: "\\d{1,9}",
  seed: "[+-]?\\d+",
  symbols: "[^\\s:?>]+\\.\\w+",
};

const LONGEST_ANSWER = 200;

/** What was typed at the end of a line, and for each placeholder. */
export interface Filling {
  readonly typed: string;
  readonly values: Readonly<Record<string, string>>;
}

/** The lines of a template that have a placeholder, and so can be told in a log. */
export function tellingLines(template: readonly string[]): string[] {
  return template.filter((line) => /\{\w+\}/.test(line));
}

/** Reads a line that ends as a line of a template would be typed. A comma passes for a space. */
export function fillingOf(template: string): (text: string) => Filling | undefined {
  const names: string[] = [];
  const source = template
    .trim()
    .replace(/\{(\w+)\}|([\s,]+)|\W/g, (found, name?: string, gap?: string) => {
      if (name === undefined)
        return gap ? "[\\s,]{1,4}" : ` ?${found.replace(/[\\^$.*+?()[\]{}|]/, "\\$&")} ?`;
      names.push(name.toLowerCase());
      return `(${VALUES[name.toLowerCase()]})`;
    });
  const pattern = new RegExp(`(?<=^|[\\s:?>=)\\]：？])${source}$`, "i");
  return (text) => {
    const [typed, ...values] = pattern.exec(text.slice(-LONGEST_ANSWER)) ?? [];
    if (typed === undefined) return undefined;
    return {
      typed,
      values: Object.fromEntries(names.map((name, at) => [name, values[at] as string])),
    };
  };
}
