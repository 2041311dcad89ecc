import { t } from "@lingui/core/macro";
import { DECK_LIMITS } from "@pelman/deck";
import { createMemo, Index, type JSX, onCleanup, Show } from "solid-js";
import { allVoices, hush, playFace, voiceFor } from "../../board/deck/voice.ts";
import { language } from "../../language/i18n.ts";
import { Action } from "../../ui/action.tsx";
import { Select } from "../../ui/choices.tsx";
import { sidesOf } from "../finished.ts";
import { Tool } from "../glyph.tsx";
import type { Editing } from "./inlet.ts";
import { voiceOf, withNewSide, withoutSide, withVoice } from "./rows.ts";

/** Pupils' phones have voices that the teacher's computer lacks, so these are offered anyway. */
const OFTEN_VOICED =
  `ar bg bn ca cs cy da de el en-GB en-US es-ES es-MX fa fi fr-CA fr-FR he hi hr hu
  id it ja ko ms nb nl pl pt-BR pt-PT ro ru sk sv sw ta th tr uk ur vi zh-CN zh-TW`.split(/\s+/);

/** Where editor.css has room for this beside the rows. Above them, it starts folded. */
const BESIDE_ROWS = "(min-width: 980px)";

/** What holds for a card of every row: that there is one, and the language in which it is spoken. */
export function Sides(props: Editing): JSX.Element {
  const { desk, sheet } = props;
  const sides = createMemo(() => sidesOf(desk.rows()));
  let panel: HTMLDetailsElement | undefined;
  onCleanup(hush);
  const focusLast = (): void => [...(panel?.querySelectorAll("select") ?? [])].at(-1)?.focus();
  function add(): void {
    desk.change(withNewSide);
    focusLast();
  }
  function remove(side: number): void {
    const number = side + 1;
    sheet.announce(t`Card ${number} removed from each row.`, (rows) => withoutSide(rows, side));
    focusLast();
  }
  return (
    <details ref={panel} class="panel" open={matchMedia(BESIDE_ROWS).matches}>
      <summary>{t`Voices, and cards in a row`}</summary>
      <div class="stack">
        <Index each={Array.from({ length: sides() })}>
          {(_, side) => <Side {...props} side={side} onRemove={sides() > 1 ? remove : undefined} />}
        </Index>
        <Show when={sides() === 1}>
          <p class="hint">{t`A card that is alone in its row matches its twin.`}</p>
        </Show>
        <Show when={sides() < DECK_LIMITS.groupSize}>
          <Action icon="plus" label={t`Add a card to each row`} class="" onClick={add} />
        </Show>
      </div>
    </details>
  );
}

function Side(props: Editing & { side: number; onRemove?: (side: number) => void }): JSX.Element {
  const { desk, sheet, side } = props;
  const number = side + 1;
  const speak = createMemo(() => voiceOf(desk.rows(), side));
  const languages = createMemo(() => {
    const voiced = allVoices().map(({ lang }) => lang.split(/[-_]/)[0]);
    const others = voiced.filter((base) => !OFTEN_VOICED.some((tag) => tag.split("-")[0] === base));
    const all = new Set([...OFTEN_VOICED, ...others, speak()].filter((tag) => tag !== undefined));
    return [...all]
      .map((tag) => [tag, nameOf(tag)] as const)
      .sort(([, a], [, b]) => a.localeCompare(b, language()));
  });
  function listen(): void {
    const rows = desk.rows();
    const faces = [rows[sheet.current()], ...rows].map((row) => row?.[side]);
    const face = faces.find((each) => each?.text?.trim() || each?.description?.trim());
    playFace({ speak: speak(), text: face?.text?.trim() || face?.description || "1, 2, 3" });
  }
  const choose = (tag: string): void =>
    desk.change((rows) => withVoice(rows, side, tag || undefined));
  return (
    <div class="deck-side">
      <Select
        label={t`Speak card ${number} in`}
        options={[["", t`Not spoken`], ...languages()]}
        value={speak() ?? ""}
        onChange={choose}
      />
      <Tool
        glyph="sound"
        label={t`Listen to card ${number}`}
        idle={!voiceFor(speak() ?? "")}
        onClick={listen}
      />
      <Show when={props.onRemove}>
        <Action
          icon="trash"
          label={t`Remove card ${number} from each row`}
          class="quiet bare"
          onClick={() => props.onRemove?.(side)}
        />
      </Show>
      <Show when={speak() && !voiceFor(speak() ?? "")}>
        <p class="hint">{t`This device has no voice for it. One that has will speak the cards.`}</p>
      </Show>
    </div>
  );
}

function nameOf(tag: string): string {
  try {
    const options = { type: "language", languageDisplay: "standard" } as const;
    return new Intl.DisplayNames(language(), options).of(tag) ?? tag;
  } catch {
    // A voice, or a deck from elsewhere, may have a tag that is not well formed.
    return tag;
  }
}
