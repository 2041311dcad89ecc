import type { JSX } from "solid-js";
import { deskOf, pairKey } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { Picker } from "../parts/picker.tsx";
import { percentOf, SideBySide } from "./side-by-side.tsx";

/** The pairs of programs that are much alike, the most alike first. */
export function Similar({ open }: { open: OpenClass }): JSX.Element {
  const none = (
    <div class="panel empty">
      <h2>{open.compared() ? "No two programs are much alike" : "Not compared yet"}</h2>
      <p class="muted">
        Programs are compared once grading is done: by their structure, without names, comments,
        starter code or what most of the class shares.
      </p>
    </div>
  );
  return (
    <Picker
      label="Similar programs"
      items={open.similar()}
      keyOf={({ ids }) => pairKey(ids)}
      place={deskOf(open).pair}
      onUndo={open.undo}
      empty={none}
      line={(pair) => (
        <>
          <bdi>{open.row(pair().ids[0])?.name}</bdi> <strong>{percentOf(pair())}</strong>{" "}
          <bdi>{open.row(pair().ids[1])?.name}</bdi>
        </>
      )}
    >
      {({ item }) => <SideBySide open={open} pair={item()} />}
    </Picker>
  );
}
