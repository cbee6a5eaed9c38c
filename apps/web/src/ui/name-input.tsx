import { Combobox, Group, Kbd, Text, TextInput, type TextInputProps, useCombobox } from "@mantine/core";
import { type KeyboardEvent, type ReactNode, useMemo } from "react";

const MOST_SHOWN = 50;

export interface Suggestion {
  readonly name: string;
  /** Tells two of one name apart, such as a tool's pack. */
  readonly note?: string | undefined;
  readonly description?: string | undefined;
}

export interface NameInputProps<Item> extends Omit<TextInputProps, "value" | "onChange"> {
  value: string;
  suggestions: readonly Item[];
  /** `chosen` is there when the name came from the list. */
  onChange: (name: string, chosen?: Item) => void;
}

/** Free text with suggestions. Tab completes what was typed, to the marked suggestion or else the best. */
export function NameInput<Item extends Suggestion>({
  value,
  suggestions,
  onChange,
  ...input
}: NameInputProps<Item>): ReactNode {
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  const shown = useMemo(() => ranked(suggestions, value), [suggestions, value]);
  const opened = combobox.dropdownOpened && shown.length > 0;

  // A whole name that two suggestions share is left as it is: there is nothing to tell them apart by.
  const completion = value === "" || shown[1]?.name === value ? undefined : shown[0];

  function choose(item: Item | undefined): void {
    if (item) onChange(item.name, item);
    combobox.closeDropdown();
  }

  function completeOnTab(event: KeyboardEvent): void {
    if (event.key !== "Tab" || event.shiftKey || !opened) return;
    const marked = shown[combobox.getSelectedOptionIndex()];
    choose(marked ?? completion);
  }

  return (
    <Combobox
      store={combobox}
      onOptionSubmit={(index) => choose(shown[Number(index)])}
      keepMounted={false}
      width="max-content"
      position="bottom-start"
      shadow="md"
    >
      <Combobox.Target withExpandedAttribute>
        <TextInput
          spellCheck={false}
          styles={{ input: { fontFamily: value && "var(--mantine-font-family-monospace)" } }}
          {...input}
          value={value}
          onChange={(event) => {
            onChange(event.currentTarget.value);
            combobox.openDropdown();
            combobox.resetSelectedOption();
          }}
          onClick={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
          onKeyDown={completeOnTab}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={!opened} miw={260} maw="min(440px, 90vw)">
        <Combobox.Options mah={280} style={{ overflowY: "auto" }} tabIndex={-1} aria-label="Suggestions">
          {shown.map((item, index) => (
            <Combobox.Option key={JSON.stringify([item.name, item.note])} value={String(index)}>
              <Group gap="xs" wrap="nowrap">
                <Text span inherit ff="monospace" truncate>
                  {item.name}
                </Text>
                {item === completion && (
                  <Kbd size="xs" py={0} aria-hidden>
                    Tab
                  </Kbd>
                )}
                <Text span size="xs" opacity={0.8} ml="auto">
                  {item.note}
                </Text>
              </Group>
              <Text size="xs" opacity={0.8} truncate>
                {item.description}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}

/** The name itself, then names that start with the text, then names that hold it. */
function ranked<Item extends Suggestion>(suggestions: readonly Item[], text: string): Item[] {
  const wanted = text.trim().toLowerCase();
  const rank = ({ name }: Item): number =>
    name === text ? 0 : name.toLowerCase().startsWith(wanted) ? 1 : 2;
  return suggestions
    .filter(({ name }) => name.toLowerCase().includes(wanted))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_SHOWN);
}
