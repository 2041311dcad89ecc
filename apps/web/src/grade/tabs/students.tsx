import { summarise } from "@pelman/gradebook";
import { batch, createMemo, type JSX } from "solid-js";
import { Select } from "../../ui/choices.tsx";
import { deskOf } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { Picker } from "../parts/picker.tsx";
import { Badges, Score } from "../parts/standing.tsx";
import { filtersFor, ORDERS, type Query, rowsFor } from "../query.ts";
import { Sheet } from "../student/sheet.tsx";
import { ClassSummary } from "./class-summary.tsx";

/** Everyone, to search, sort and filter. */
export function Students({ open }: { open: OpenClass }): JSX.Element {
  const summary = createMemo(() => summarise(open.rows()));
  const desk = deskOf(open);
  const [query, setQuery] = desk.query;
  const filters = createMemo(() => filtersFor(summary()));
  const rows = createMemo(() => rowsFor(open.rows(), query(), filters()));
  const ask = (change: Partial<Query>): void =>
    batch(() => {
      setQuery({ ...query(), ...change });
      desk.student[1]({});
    });
  const options = createMemo(() =>
    filters().flatMap(({ key, label, admits }) => {
      const students = open.rows().filter(admits).length;
      return students > 0 || key === query().filter
        ? [[key, `${label} (${students})`] as const]
        : [];
    }),
  );

  const head = (
    <search class="student-query">
      <label class="field">
        <span class="visually-hidden">Search</span>
        <input
          type="search"
          placeholder="Search names, IDs, files  ( / )"
          aria-keyshortcuts="/"
          value={query().search}
          onInput={(event) => ask({ search: event.currentTarget.value })}
        />
      </label>
      <Select
        bare
        label="Show"
        options={options()}
        value={query().filter}
        onChange={(filter) => ask({ filter })}
      />
      <Select
        bare
        label="Sort by"
        options={Object.entries(ORDERS) as [Query["order"], string][]}
        value={query().order}
        onChange={(order) => ask({ order })}
      />
    </search>
  );
  return (
    <>
      <ClassSummary open={open} summary={summary()} />
      <Picker
        label="Students"
        items={rows()}
        keyOf={({ id }) => id}
        place={desk.student}
        head={head}
        onUndo={open.undo}
        empty={<p class="panel empty muted">Nobody matches.</p>}
        line={(row) => (
          <>
            <bdi>{row().name}</bdi> <Score row={row()} /> <Badges row={row()} />
          </>
        )}
      >
        {({ item, next }) => <Sheet open={open} student={item().id} onDone={next} />}
      </Picker>
    </>
  );
}
