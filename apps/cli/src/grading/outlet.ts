import { printable } from "@pelman/core";
import type { Change, Concern, Row } from "@pelman/gradebook";
import { beforeExit } from "@pelman/grader/cleanup";
import { print, printNote, tryToPrint } from "../io/output.ts";
import type { Progress } from "../io/progress.ts";
import type { Listener } from "./judging/whole-class.ts";
import type { View } from "./printing/views.ts";
import type { ClassStore } from "./saving/class-store.ts";
import type { Keeper } from "./saving/keeper.ts";

interface Destinations {
  readonly view: View;
  readonly progress: Progress;
  readonly store?: ClassStore;
  readonly keeper?: Keeper;
}

/** Sends each result where it belongs. If the run ends early, it says where the finished ones are. */
export class Outlet implements Listener {
  readonly rows: Row[] = [];
  /** False once the output's reader has gone. */
  printing = true;
  readonly #to: Destinations;
  /** Present if there are files that outlast the run. */
  readonly #release?: () => void;
  #state: "new" | "begun" | "finished" = "new";

  constructor(destinations: Destinations) {
    this.#to = destinations;
    if (destinations.store || destinations.keeper?.interrupted) {
      this.#release = beforeExit(() => this.#sayWhere());
    }
  }

  /** Saves what the class was given, before any of it is graded. */
  begin(changes: readonly Change[]): void {
    this.#to.store?.save(changes, true);
    this.#state = "begun";
    this.#show(this.#to.view.heading());
    this.#to.progress.draw();
  }

  onResult(changes: readonly Change[]): void {
    this.#to.store?.save(changes);
    this.#to.progress.advance();
  }

  onRow(row: Row): Row {
    return this.#to.keeper?.keep(row) ?? row;
  }

  onTurn(row: Row): void {
    this.rows.push(row);
    this.#to.progress.above(() => this.#show(this.#to.view.row(row)));
  }

  /** Writes what needs the whole class, and gives what there is to say of those files. */
  finish(queue: readonly Concern[]): string | undefined {
    this.#show(this.#to.view.summary(this.rows));
    const note = this.#to.keeper?.finish?.(this.rows, queue);
    this.#state = "finished";
    this.#release?.();
    return note;
  }

  /** While there are files to finish, a reader that goes away, as `head` does, stops only the printing. */
  #show(text: string): void {
    if (this.#release) this.printing &&= tryToPrint(text);
    else print(text);
  }

  #sayWhere(): void {
    if (this.#state === "finished") return;
    const { progress, keeper, store } = this.#to;
    progress.erase();
    const rows = keeper?.interrupted?.();
    if (rows) printNote(rows);
    if (store && this.#state === "begun") {
      printNote(`What was graded is kept in ${printable(store.path)}; run this again to go on.`);
    }
  }
}
