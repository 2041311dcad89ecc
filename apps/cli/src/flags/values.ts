import { InvalidArgumentError } from "commander";

type Pairs = Readonly<Record<string, string>>;

/** Reads a flag that may be given again. */
export function listed(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value.normalize("NFC")];
}

/** Reads a flag of the form `A=B`, which may be given again. */
export function paired(form: string): (value: string, earlier?: Pairs) => Pairs {
  return (value, earlier) => {
    const [, from, to] = /^(.+)=(.+)$/s.exec(value.normalize("NFC")) ?? [];
    if (from === undefined || to === undefined) throw new InvalidArgumentError(`Give ${form}.`);
    return { ...earlier, [from]: to };
  };
}

/** Reads a flag's value as a whole number from 1 up. */
export function wholeNumber(text: string): number {
  if (/^\+?\d+$/.test(text.trim()) && Number(text) >= 1) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}
