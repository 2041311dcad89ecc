import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { leftToRight } from "../language/direction.ts";
import { Segments } from "../ui/choices.tsx";
import type { DraftEditor, Edits } from "./draft.ts";

/** For each group size, boards that it divides. */
const SIZES: Readonly<Record<number, readonly string[]>> = {
  2: ["2×2", "4×4", "4×6", "6×6", "7×10"],
  3: ["2×3", "3×4", "4×6", "6×6", "6×10"],
  4: ["2×4", "4×4", "4×6", "6×6", "6×10"],
};

/** How many cards match in the picture puzzle, and the usual sizes for that. */
export function PuzzleFields(props: DraftEditor): JSX.Element {
  const size = (): string => `${props.draft.size.rows}×${props.draft.size.cols}`;
  const sizes = (): readonly string[] => SIZES[props.draft.groupSize] ?? [];
  const sides = (name: string): Edits => {
    const [rows = "", cols = ""] = name.split("×");
    return { size: { rows, cols } };
  };
  // A size from the list moves to its neighbour in the new list; one that was typed is left alone.
  const regroup = (groupSize: number): void => {
    const neighbour = SIZES[groupSize]?.[sizes().indexOf(size())];
    props.onChange({ groupSize, ...(neighbour && sides(neighbour)) });
  };
  return (
    <div class="beside">
      <Segments
        label={t({ message: "Match", comment: "Heads the choice of pairs, triples or fours" })}
        options={[
          [2, t`Pairs`],
          [3, t`Triples`],
          [4, t`Fours`],
        ]}
        value={props.draft.groupSize}
        onChange={regroup}
      />
      <Segments
        label={t`Size`}
        options={sizes().map((name) => [name, leftToRight(name)])}
        value={size()}
        onChange={(name) => props.onChange(sides(name))}
      />
    </div>
  );
}

/** The rows, the columns and the seed. */
export function BoardFields(props: DraftEditor): JSX.Element {
  const side = (key: "rows" | "cols", label: () => string): JSX.Element => (
    <label class="field">
      <span>{label()}</span>
      <input
        type="number"
        min="1"
        inputmode="numeric"
        placeholder={
          props.draft.game === "deck"
            ? t({
                message: "To fit",
                comment: "The board's size is chosen to fit the deck. Short.",
              })
            : ""
        }
        value={props.draft.size[key]}
        onInput={({ currentTarget }) =>
          props.onChange({ size: { ...props.draft.size, [key]: currentTarget.value } })
        }
      />
    </label>
  );
  return (
    <div class="beside">
      <div class="pair">
        {side("rows", () => t`Rows`)}
        {side("cols", () => t`Columns`)}
      </div>
      <label class="field">
        <span>{t({ message: "Seed", comment: "The same seed always deals the same board" })}</span>
        <input
          placeholder={t`A number or word (optional)`}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={props.draft.seed}
          onInput={(event) => props.onChange({ seed: event.currentTarget.value })}
        />
      </label>
    </div>
  );
}
