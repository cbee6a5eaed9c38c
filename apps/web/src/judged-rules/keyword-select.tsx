import { Select, type SelectProps } from "@mantine/core";
import type { ReactNode } from "react";

type Props<Word extends string> = Omit<SelectProps, "data" | "value" | "onChange"> & {
  words: readonly Word[];
  value: Word;
  onChange: (word: Word) => void;
};

/** A choice of exactly one of a few fixed words. */
export function KeywordSelect<Word extends string>({ words, onChange, ...select }: Props<Word>): ReactNode {
  return <Select {...select} data={words as readonly string[]} onChange={(word) => onChange(word as Word)} />;
}
