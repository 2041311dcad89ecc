import { plural, t } from "@lingui/core/macro";
import { pictureOf, printable } from "@pelman/core";
import { createMemo, Index, type JSX, Show } from "solid-js";
import { SymbolArt } from "../board/picture.tsx";
import { FilesButton } from "../files/file-button.tsx";
import { listed } from "../language/format.ts";
import { Alert } from "../ui/alert.tsx";
import { Select } from "../ui/choices.tsx";
import { edits, setEdits, takeSymbolFiles, upload } from "./desk.ts";
import { type DraftEditor, itemsOf } from "./draft.ts";

/** How many symbols are shown: of a built-in set, a taste; of her own, enough to see a slip. */
const SAMPLES = { builtIn: 6, own: 40 };

/** Chooses a built-in set of symbols, or takes the player's own, and shows how they are read. */
export function SymbolFields(props: DraftEditor): JSX.Element {
  const items = createMemo(() => itemsOf(props.draft));
  const isOwn = (): boolean => props.draft.set === "own";
  const shown = (): readonly string[] =>
    // The puzzle's list goes colour by colour, so its first few would all be red.
    props.draft.set === "puzzle"
      ? items().filter((_, index) => index % SAMPLES.builtIn === 0)
      : items().slice(0, SAMPLES[isOwn() ? "own" : "builtIn"]);
  return (
    <div class="stack tight">
      <Select
        label={t`Symbols`}
        options={[
          ["puzzle", t`Coloured shapes`],
          ["fruit", t`Fruit`],
          ["animals", t`Animals`],
          ["abcd", t`A to D (abcd.sym)`],
          ["alphabet", t`A to Z (alphabet.sym)`],
          ["own", t`My own: typed, or from a file`],
        ]}
        value={props.draft.set}
        onChange={(set) => props.onChange({ set })}
      />
      <Show when={isOwn()}>
        <label class="field">
          <span>{t`Your symbols, with commas, spaces or lines between`}</span>
          <textarea
            rows="2"
            dir="auto"
            placeholder={t`sun, moon, shooting star`}
            autocapitalize="off"
            spellcheck={false}
            value={props.draft.own.text}
            onInput={({ currentTarget }) =>
              props.onChange({ set: "own", own: { text: currentTarget.value, spaced: false } })
            }
          />
        </label>
      </Show>
      <div class="sampler">
        <p role="status">{tally(items())}</p>
        <ul aria-hidden={!isOwn()} aria-label={t`As they are read`}>
          <Index each={shown()}>
            {(item) => (
              <li>
                <Show
                  when={pictureOf(item())}
                  fallback={<bdi>{printable(item().slice(0, 80))}</bdi>}
                >
                  <SymbolArt symbol={item()} />
                </Show>
              </li>
            )}
          </Index>
          <Show when={items().length > shown().length}>
            <li class="more">…</li>
          </Show>
        </ul>
      </div>
      <Show when={isOwn()}>
        <div class="row">
          <FilesButton label={t`Upload a symbol file`} multiple onFiles={takeSymbolFiles} />
        </div>
      </Show>
    </div>
  );
}

/** What came of the last symbol files. If they took the place of a list, it can be brought back. */
export function UploadNote(): JSX.Element {
  return (
    <Show when={upload()} keyed>
      {(last) => {
        if ("problem" in last) {
          return <Alert onDismiss={() => setEdits(edits())}>{last.problem}</Alert>;
        }
        const files = listed(last.names);
        const undo = ({ currentTarget }: { currentTarget: HTMLButtonElement }): void => {
          const { form } = currentTarget;
          setEdits(last.before);
          form?.querySelector("select")?.focus();
        };
        return (
          <p class="note row" role="status">
            {t`The symbols were read from ${files}.`}
            <Show when={last.before.own?.text.trim()}>
              <button type="button" class="link" onClick={undo}>
                {t`Bring back the earlier list`}
              </button>
            </Show>
          </p>
        );
      }}
    </Show>
  );
}

function tally(items: readonly string[]): string {
  const [all, different] = [items.length, new Set(items).size];
  return all === different
    ? plural(all, { one: "# symbol", other: "# symbols" })
    : t`${plural(all, { one: "# symbol", other: "# symbols" })}, ${plural(different, { one: "all alike", other: "# different" })}`;
}
