import { t } from "@lingui/core/macro";
import type { DeckFace } from "@pelman/deck";
import { createMemo, createSignal, createUniqueId, Index, type JSX, Show } from "solid-js";
import { urlOf } from "../../board/deck/media.ts";
import { Select } from "../../ui/choices.tsx";
import { Icon } from "../../ui/icon.tsx";
import { isBlank, sidesOf } from "../finished.ts";
import { Glyph } from "../glyph.tsx";
import { describeProblem } from "../wording.ts";
import { createDragging } from "./dragging.ts";
import type { Editing } from "./inlet.ts";
import { findWords, type Place, type Row, withFace } from "./rows.ts";
import type { Warning } from "./warnings.ts";

/** How many rows are drawn at once, so that a long deck opens as fast as a short one. */
const PAGE_SIZE = 50;

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** A page of a deck's rows, to type in, to reorder and to delete. */
export function RowList(props: Editing): JSX.Element {
  const { desk, sheet } = props;
  let list: HTMLOListElement | undefined;
  const first = createMemo(() => sheet.current() - (sheet.current() % PAGE_SIZE));
  const sides = createMemo(() => sidesOf(desk.rows()));
  const [drag, beginDrag] = createDragging(
    () => list,
    ({ from, to }) => sheet.move(from, to),
  );
  const help = createUniqueId();

  function RowView(view: { row: number; faces: Row }): JSX.Element {
    const warning = (): Warning | undefined => sheet.warnings()[view.row];
    const words = createMemo(() => describeWarning(warning()));
    const note = createUniqueId();
    const labelled = (label: (number: number) => string): string => label(view.row + 1);
    const landing = (): number => (drag()?.to === view.row ? view.row - (drag()?.from ?? 0) : 0);
    function onHandleKey(event: KeyboardEvent): void {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      sheet.move(view.row, view.row + step);
    }
    return (
      <li
        data-row={view.row}
        classList={{
          lifted: drag()?.from === view.row,
          above: landing() < 0,
          below: landing() > 0,
        }}
        onFocusIn={() => sheet.setCurrent(view.row)}
      >
        <button
          type="button"
          class="row-handle"
          data-control="handle"
          aria-label={labelled((number) => t`Move row ${number}`)}
          aria-describedby={help}
          onPointerDown={(event) => beginDrag(event, view.row)}
          onKeyDown={onHandleKey}
        >
          <Glyph name="grip" />
          {view.row + 1}
        </button>
        <div class="row-faces">
          <Index each={view.faces}>
            {(face, side) => (
              <FaceCell
                {...props}
                place={{ row: view.row, side }}
                face={face()}
                wanting={warning()?.kind === "unfinished" && isBlank(face())}
                note={words() && warning()?.side === side ? note : undefined}
              />
            )}
          </Index>
          <Show when={view.faces.length < sides()}>
            <p class="hint">{t`Matches its twin`}</p>
          </Show>
        </div>
        <button
          type="button"
          class="button quiet bare"
          data-control="delete"
          aria-label={labelled((number) => t`Delete row ${number}`)}
          // The next row slides under the pointer, and a double click would take that too.
          onClick={({ detail }) => detail > 1 || sheet.remove(view.row)}
        >
          <Icon name="trash" />
        </button>
        <Show when={words()}>
          <p id={note} class="row-warning" classList={{ bad: warning()?.kind === "problem" }}>
            {words()}
          </p>
        </Show>
      </li>
    );
  }

  return (
    <>
      <Show when={desk.rows().length > PAGE_SIZE}>
        <div class="row-paging">
          <Finder {...props} />
          <Pager {...props} first={first()} />
        </div>
      </Show>
      <ol ref={list} class="row-list" start={first() + 1}>
        <Index each={desk.rows().slice(first(), first() + PAGE_SIZE)}>
          {(faces, index) => <RowView row={first() + index} faces={faces()} />}
        </Index>
      </ol>
      <Show when={first() + PAGE_SIZE < desk.rows().length}>
        <button
          type="button"
          class="link"
          onClick={() => sheet.focus({ row: first() + PAGE_SIZE, side: 0 }, "handle")}
        >
          {t`Go on to the next rows`}
        </button>
      </Show>
      <p id={help} hidden>
        {t`Drag it, or press the up or down arrow.`}
      </p>
    </>
  );
}

interface FaceCellProps extends Editing {
  readonly place: Place;
  readonly face: DeckFace;
  /** Whether its row waits only for this card. */
  readonly wanting: boolean;
  /** The id of a warning about it. */
  readonly note: string | undefined;
}

function FaceCell(props: FaceCellProps): JSX.Element {
  const { desk, sheet, inlet } = props;
  const labelled = (label: (row: number, card: number) => string): string =>
    label(props.place.row + 1, props.place.side + 1);

  /** Enter goes on to the next card, and makes a row after the last. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const { row, side } = props.place;
    if (desk.rows()[row]?.[side + 1]) sheet.focus({ row, side: side + 1 });
    else if (desk.rows()[row + 1]) sheet.focus({ row: row + 1, side: 0 });
    else sheet.add(row + 1);
  }
  function type(text: string): void {
    const { place } = props;
    desk.change((rows) => withFace(rows, place, { text }), `text ${place.row} ${place.side}`);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its button does all that a drop does
    <div
      class="field face-cell"
      classList={{ wanting: props.wanting }}
      onDrop={() => inlet.aimAt(props.place)}
    >
      <textarea
        dir="auto"
        rows={1}
        data-control="text"
        autocapitalize="off"
        enterkeyhint="next"
        lang={props.face.speak}
        aria-label={labelled((row, card) => t`Row ${row}, card ${card}`)}
        aria-describedby={props.note}
        placeholder={props.wanting ? t`Fill in to play this row` : props.face.description}
        value={props.face.text ?? ""}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onPaste={(event) =>
          event.clipboardData &&
          inlet.paste(props.place, event.clipboardData) &&
          event.preventDefault()
        }
      />
      <button
        type="button"
        class="button quiet bare"
        classList={{ filled: !!(props.face.picture ?? props.face.sound) }}
        data-control="details"
        title={t`Picture, sound and description`}
        aria-label={labelled(
          (row, card) => t`Picture, sound and description of row ${row}, card ${card}`,
        )}
        onClick={() => sheet.setDetailed(props.place)}
      >
        <Show
          when={props.face.picture}
          fallback={<Glyph name={props.face.sound ? "sound" : "picture"} />}
        >
          {(picture) => <img src={urlOf(picture())} alt="" draggable={false} />}
        </Show>
      </button>
    </div>
  );
}

function Pager(props: Editing & { first: number }): JSX.Element {
  const total = createMemo(() => props.desk.rows().length);
  function optionFor(page: number): [number, string] {
    const [from, to] = [page * PAGE_SIZE + 1, Math.min((page + 1) * PAGE_SIZE, total())];
    return [page * PAGE_SIZE, t`Rows ${from} to ${to}`];
  }
  return (
    <Select
      bare
      label={t`Rows on show`}
      options={Array.from({ length: Math.ceil(total() / PAGE_SIZE) }, (_, page) => optionFor(page))}
      value={props.first}
      onChange={props.sheet.setCurrent}
    />
  );
}

function Finder(props: Editing): JSX.Element {
  const [words, setWords] = createSignal("");
  let input: HTMLInputElement | undefined;
  function find(event: Event): void {
    event.preventDefault();
    const place = findWords(props.desk.rows(), words(), props.sheet.current() + 1);
    if (place) props.sheet.focus(place);
    else input?.setCustomValidity(t`No card has that text.`);
    input?.reportValidity();
  }
  function type({ value }: HTMLInputElement): void {
    input?.setCustomValidity("");
    setWords(value);
  }
  return (
    <form class="field row-finder" onSubmit={find}>
      <input
        ref={input}
        type="search"
        dir="auto"
        aria-label={t`Text to find`}
        placeholder={t`Text to find`}
        onInput={(event) => type(event.currentTarget)}
      />
      <button type="submit" class="button">
        {t`Find`}
      </button>
    </form>
  );
}

/** The other warnings show in place, since a line that came and went would move the rows below. */
function describeWarning(warning: Warning | undefined): string | undefined {
  if (warning?.kind === "problem") return describeProblem(warning.problem);
  if (warning?.kind !== "clash") return undefined;
  const other = warning.other + 1;
  return t`Row ${other} has the same card, so the two are never on one board.`;
}
