import type { BoardPattern } from "@pelman/verifier";
import type { Exchange } from "../conversation.ts";
import { asksForCard, questionIn, type Role, rolesFor } from "./questions.ts";

/** What each of a program's prompts is for, as far as that is known. */
export class Roles {
  /** For each prompt, the roles that it may yet have. The first is taken. */
  readonly #roles = new Map<string, readonly Role[]>();

  /** Whether the program asks for a pick in words. */
  readonly #worded: boolean;

  /** Begins with the prompts of an opening. One from before the board comes back only when a game is over. */
  constructor(opening: readonly Exchange[], pattern?: BoardPattern) {
    this.#worded = asksForCard(questionIn(opening.at(-1)?.output ?? ""));
    let drawn = false;
    for (const [index, { state, output }] of opening.entries()) {
      const answer = opening[index + 1]?.typed;
      drawn ||= (pattern?.boardsIn(output.split("\n")).length ?? 0) > 0;
      if (state.kind !== "waiting") continue;
      if (answer === undefined) this.settle(state.prompt, "pick");
      else
        this.#roles.set(
          state.prompt,
          drawn || answer === "" ? [{ answer }, "closing"] : ["closing", { answer }],
        );
    }
  }

  known(prompt: string): Role | undefined {
    return this.#roles.get(prompt)?.[0];
  }

  /** A prompt's role. That of a new one is guessed from the `output` that ends in it. */
  guess(prompt: string, output: string): Role | undefined {
    if (!this.#roles.has(prompt)) this.#roles.set(prompt, rolesFor(output, this.#worded));
    return this.known(prompt);
  }

  /** The other roles that a prompt may have. */
  rivals(prompt: string): readonly Role[] {
    return this.#roles.get(prompt)?.slice(1) ?? [];
  }

  settle(prompt: string, role: Role): void {
    this.#roles.set(prompt, [role]);
  }

  /** Gives up the answer that a prompt has had for the next, if there is one. */
  nextAnswer(prompt: string): string | undefined {
    const rivals = this.rivals(prompt);
    const next = rivals.find((role) => typeof role === "object");
    if (next) this.#roles.set(prompt, [next, ...rivals.filter((role) => role !== next)]);
    return next?.answer;
  }
}
