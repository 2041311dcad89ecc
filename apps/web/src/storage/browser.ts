import { t } from "@lingui/core/macro";
import { notify } from "../notices.ts";
import { Shelf } from "./shelf.ts";
import { Store, type StoreTrouble } from "./store.ts";

const TROUBLES: Readonly<Record<StoreTrouble, () => string>> = {
  full: () =>
    t`This browser's storage is full, so new picks last only until the tab closes. Download the game, or delete some past ones.`,
  blocked: () =>
    t`This browser blocks storage, so games last only until the tab closes. Download one to keep it.`,
};

let told: StoreTrouble | undefined;

/** What all tabs share. */
export const local = new Store(
  () => localStorage,
  (trouble) => {
    // Every pick is saved, and one warning is enough.
    if (told !== trouble) notify(TROUBLES[trouble]());
    told = trouble;
  },
);

/** What is this tab's alone, and outlives a reload. */
export const session = new Store(() => sessionStorage);

/** The games kept in this browser. */
export const shelf = new Shelf(local);
