import { useQueryClient } from "@tanstack/react-query";
import { type ChangeEvent, useState } from "react";
import { errorStatus } from "../errors.js";
import type { FieldLabels } from "../field-names.js";
import { sameValue } from "../same-value.js";
import { useAction } from "../use-action.js";
import { mergeFields, pick } from "./merge-fields.js";
import { useKept } from "./use-kept.js";

export interface EditOptions<Values, Result> {
  /** What the typed work is kept under, such as `member.maya` or `member.new`. */
  name: string;
  /** The fields as the server has them now, from a live query. For something new, the blank form. */
  saved: Values;
  /** The revision that `saved` is of. Left out for something new. */
  revision?: number | undefined;
  labels?: FieldLabels;
  /** The fields as they are compared, and shown in a conflict: without rows' keys, say, or with names for ids. */
  comparable?: (values: Values) => Partial<Record<keyof Values, unknown>>;
  /**
   * Send `revision` with it. Where the server keeps none, send only `changes`. A form that sends nothing has no
   * `save`: it uses `values` itself, and then calls `discard`.
   */
  save?: (values: Values, from: { revision: number; changes: Partial<Values> }) => Promise<Result>;
  /** Runs once all that is on show has been read again. */
  onSaved?: (result: Result) => unknown;
}

export interface FieldConflict {
  readonly field: string;
  readonly mine: unknown;
  readonly theirs: unknown;
  readonly keep: (side: "mine" | "theirs") => void;
}

/** What the frame of a form needs of an edit. */
export interface EditState {
  readonly isChanged: boolean;
  readonly isPending: boolean;
  /** The form opened with work that was typed earlier. */
  readonly isRestored: boolean;
  readonly error: unknown;
  readonly labels: FieldLabels | undefined;
  readonly conflicts: readonly FieldConflict[];
  /** The fields that someone else has changed meanwhile, which the form now shows. */
  readonly takenIn: readonly string[];
  /** Changes when values are replaced from outside. Use it as the `key` of fields that hold text of their own. */
  readonly fieldsKey: number;
  /** Does nothing while a conflict is open. */
  readonly submit: () => void;
  readonly discard: () => void;
}

type Changes<Values> = Partial<Values> | ((current: Values) => Partial<Values>);

export interface Edit<Values> extends EditState {
  readonly values: Values;
  readonly set: (changes: Changes<Values>) => void;
  /** `value` and `onChange` for a text field or a list to choose from. */
  readonly field: <Name extends keyof Values>(
    name: Name,
  ) => { value: Values[Name]; onChange: (next: unknown) => void };
}

const isEvent = (next: unknown): next is ChangeEvent<HTMLInputElement> =>
  typeof next === "object" && next !== null && "nativeEvent" in next;

/**
 * The state of a form. What is typed is kept (see `useKept`) with the values that it started from. When `saved`
 * moves on, other people's changes are taken in, and a field that both changed is a conflict, which
 * `<EditNotices>` shows. A save that is refused as stale reads everything again, and so leads to the same place.
 */
export function useEdit<Values extends object, Result>(options: EditOptions<Values, Result>): Edit<Values> {
  const { name, revision, labels, comparable = (values: Values) => values } = options;
  const queryClient = useQueryClient();
  const [typed, setTyped] = useKept<{ base: Values; mine: Values }>(name);
  const [restored, setRestored] = useState({ name, is: typed !== undefined });
  if (restored.name !== name) setRestored({ name, is: typed !== undefined });

  const [resets, setResets] = useState(0);
  const [shown, setShown] = useState({ saved: options.saved, count: 0 });
  if (!sameValue(comparable(shown.saved), comparable(options.saved)))
    setShown({ saved: options.saved, count: shown.count + 1 });
  const theirs = shown.saved;
  const mergeOf = (work: typeof typed) =>
    mergeFields({ base: theirs, mine: theirs, ...work, theirs }, comparable);
  const { values, changed, conflicts, takenIn } = mergeOf(typed);

  const saving = useAction({
    mutationFn: async (sent: { values: Values; revision: number }) =>
      options.save?.(sent.values, { revision: sent.revision, changes: pick(sent.values, changed) }),
    async onSuccess(result, sent) {
      await queryClient.invalidateQueries();
      // What was typed while the save was under way is the start of the next edit.
      setTyped((work) =>
        work && revision !== undefined && !sameValue(mergeOf(work).values, sent.values)
          ? { base: sent.values, mine: work.mine }
          : undefined,
      );
      setRestored({ name, is: false });
      await options.onSaved?.(result as Result);
    },
    onError: (error) => (errorStatus(error) === 409 ? queryClient.invalidateQueries() : undefined),
  });

  function update(changes: Changes<Values>, settled: Partial<Values> = {}): void {
    setTyped((work) => {
      const merge = mergeOf(work);
      const mine = { ...merge.values, ...(typeof changes === "function" ? changes(merge.values) : changes) };
      const next = { base: { ...merge.base, ...settled }, mine };
      return sameValue(next.mine, theirs) ? undefined : next;
    });
  }

  const wasStale = errorStatus(saving.error) === 409 && saving.variables?.revision !== (revision ?? 0);
  const isExplained = conflicts.length + takenIn.length > 0;
  return {
    values,
    labels,
    isChanged: changed.length > 0,
    isPending: saving.isPending,
    isRestored: restored.is && changed.length > 0,
    error: wasStale ? (isExplained ? null : CHANGED_ELSEWHERE) : saving.error,
    takenIn: saving.isPending ? [] : takenIn,
    fieldsKey: resets + shown.count,
    conflicts: (saving.isPending ? [] : conflicts).map((field) => ({
      field,
      mine: comparable(values)[field],
      theirs: comparable(theirs)[field],
      keep(side) {
        update(side === "theirs" ? pick(theirs, [field]) : {}, pick(theirs, [field]));
        setResets(resets + 1);
        saving.reset();
      },
    })),
    set: (changes) => update(changes),
    field: (field) => ({
      value: values[field],
      onChange: (next) =>
        update({ [field]: isEvent(next) ? next.currentTarget.value : next } as Partial<Values>),
    }),
    submit() {
      if (conflicts.length === 0) saving.mutate({ values, revision: revision ?? 0 });
    },
    discard() {
      setTyped(undefined);
      setRestored({ name, is: false });
      setResets(resets + 1);
      saving.reset();
    },
  };
}

const CHANGED_ELSEWHERE = new Error(
  "Someone else saved this meanwhile. Nothing of theirs clashes with your changes, so you can save again.",
);
